title: Reliability
data:
  simulate:
    seed: 1
    n: 300
    columns:
      f: rnorm(n)
      q1: f + rnorm(n)
      q2: f + rnorm(n)
      q3: f + rnorm(n)
      q4: f + rnorm(n)
      q5: f + rnorm(n)
      q6: f + rnorm(n)
      q7: f + rnorm(n)
      q8: f + rnorm(n)
      q9: f + rnorm(n)
      q10: f + rnorm(n)
analyses:
  model: {kind: reliability, items: q1..q10}
