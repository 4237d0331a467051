title: T
data:
  simulate:
    seed: 1
    n: 80
    columns:
      x: rnorm(n)
      y: rbinom(n, 1, plogis(x))
  derive:
    z: ifelse(y == 1, "left", "stayed")
analyses:
  model: {kind: logistic, formula: z ~ x}
