title: T
data:
  simulate:
    seed: 1
    n: 80
    columns:
      x: rnorm(n)
      y: rbinom(n, 1, plogis(x))
analyses:
  model: {kind: logistic, formula: y ~ x}
body: |
  The index is {{ model.r2.nagelkerk }},
  and the size {{ modle.n }}.
