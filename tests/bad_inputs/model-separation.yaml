title: T
data:
  simulate:
    seed: 1
    n: 80
    columns:
      x: rnorm(n)
      y: rbinom(n, 1, plogis(x))
  derive: {z: x > 0}
analyses:
  model: {kind: logistic, formula: z ~ x}
