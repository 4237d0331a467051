title: Comparison of models
data:
  simulate:
    seed: 1
    n: 300
    columns:
      a: rnorm(n)
      b: rnorm(n)
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      y: rnorm(n, 0.5 * a - 0.4 * b)
analyses:
  small: {kind: linear, formula: y ~ a}
  large: {kind: linear, formula: y ~ a * b + g}
  model: {kind: compare, models: [small, large]}
