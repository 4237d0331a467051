title: Moderation
data:
  simulate:
    seed: 1
    n: 300
    columns:
      x: rnorm(n)
      w: rnorm(n)
      g: sample(c("a", "b", "c"), n, replace = TRUE)
      y: 0.3 * x + 0.3 * x * w + rnorm(n)
analyses:
  model: {kind: moderation, formula: y ~ x * w + g, moderator: w}
