title: T
data: {simulate: {seed: 1, n: 20, columns: {x: rnorm(n)}}}
analyses:
  test: {kind: t_test, formula: x ~ 1, mu: 0, alpha: 0.95, confidence: 0.05}
