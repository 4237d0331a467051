title: T
analyses:
  model:
    kind: logistic
    formula: `my y` ~ x
