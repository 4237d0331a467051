title: Negative binomial regression
data:
  simulate:
    seed: 1
    n: 300
    columns:
      a: rnorm(n)
      b: rnorm(n)
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      y: rpois(n, exp(1 + 0.5 * a - 0.4 * b + rnorm(n, 0, 0.7)))
analyses:
  model: {kind: negative_binomial, formula: y ~ a + b + g}
