title: Factor analysis
data:
  simulate:
    seed: 1
    n: 300
    columns:
      f: rnorm(n)
      g: rnorm(n)
      h: rnorm(n)
      q1: f + rnorm(n)
      q2: g + rnorm(n)
      q3: h + rnorm(n)
      q4: f + rnorm(n)
      q5: g + rnorm(n)
      q6: h + rnorm(n)
      q7: f + rnorm(n)
      q8: g + rnorm(n)
      q9: h + rnorm(n)
      q10: f + rnorm(n)
      q11: g + rnorm(n)
      q12: h + rnorm(n)
      q13: f + rnorm(n)
      q14: g + rnorm(n)
      q15: h + rnorm(n)
      q16: f + rnorm(n)
      q17: g + rnorm(n)
      q18: h + rnorm(n)
analyses:
  model: {kind: factor_analysis, items: q1..q18}
