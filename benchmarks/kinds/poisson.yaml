title: Poisson regression
data:
  simulate:
    seed: 1
    n: 300
    columns:
      a: rnorm(n)
      b: rnorm(n)
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      t: runif(n, 1, 3)
      y: rpois(n, t * exp(0.5 * a - 0.4 * b))
analyses:
  model: {kind: poisson, formula: y ~ a + b + g, exposure: t}
