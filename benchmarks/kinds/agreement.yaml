title: Agreement
data:
  simulate:
    seed: 1
    n: 300
    columns:
      f: rnorm(n)
      a: (f > 0) + (f > 1)
      b: (f + rnorm(n) > 0) + (f > 1)
analyses:
  model: {kind: agreement, raters: [a, b], weights: linear}
