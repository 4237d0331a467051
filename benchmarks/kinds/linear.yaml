title: Linear regression
data:
  simulate:
    seed: 1
    n: 300
    columns:
      x: rnorm(n)
      w: rnorm(n)
      g: sample(c("a", "b", "c"), n, replace = TRUE)
      y: 0.5 * x - 0.4 * w + rnorm(n)
analyses:
  model: {kind: linear, formula: y ~ x + w + g}
