title: T
data:
  simulate:
    seed: 1
    n: 80
    columns:
      x: rnorm(n)
      y: rbinom(n, 1, plogis(x))
  derive: {z: 2 * x}
analyses:
  model: {kind: logistic, formula: y ~ x + z}
