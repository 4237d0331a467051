title: T
analyses:
  model: {kind: logistic, formula: y ~ x}
