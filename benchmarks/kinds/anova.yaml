title: Analysis of variance
data:
  simulate:
    seed: 1
    n: 300
    columns:
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      person: rnorm(n)
      t1: person + rnorm(n)
      t2: person + rnorm(n) + 0.5 * (g == "x")
      t3: person + rnorm(n) + 0.8 * (g == "x")
analyses:
  model: {kind: anova, repeated: [t1, t2, t3], between: g}
