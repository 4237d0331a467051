title: Mediation
data:
  simulate:
    seed: 1
    n: 300
    columns:
      x: rnorm(n)
      w: rnorm(n)
      g: sample(c("a", "b", "c"), n, replace = TRUE)
      m: 0.5 * x + rnorm(n)
      y: 0.2 * x + 0.4 * m + rnorm(n)
analyses:
  model: {kind: mediation, x: x, m: [m, w], y: y, covariates: g}
