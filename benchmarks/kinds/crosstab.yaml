title: A contingency table
data:
  simulate:
    seed: 1
    n: 300
    columns:
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      y: rbinom(n, 2, ifelse(g == "x", 0.6, 0.4))
analyses:
  model: {kind: crosstab, variables: [g, y]}
