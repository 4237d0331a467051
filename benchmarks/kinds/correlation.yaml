title: Correlations
data:
  simulate:
    seed: 1
    n: 300
    columns:
      f: rnorm(n)
      g: rnorm(n)
      q1: f + rnorm(n)
      q2: g + rnorm(n)
      q3: f + rnorm(n)
      q4: g + rnorm(n)
      q5: f + rnorm(n)
      q6: g + rnorm(n)
      q7: f + rnorm(n)
      q8: g + rnorm(n)
analyses:
  model: {kind: correlation, variables: q1..q8}
