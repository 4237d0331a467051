title: Mixed model
data:
  simulate:
    seed: 1
    n: 300
    columns:
      a: rnorm(n)
      b: rnorm(n)
      g: sample(c("x", "y", "z"), n, replace = TRUE)
      person: rep(1:(n / 10), each = 10)
      y: rnorm(n / 10)[person] + a * rnorm(n / 10, 0.5, 0.4)[person] + rnorm(n)
analyses:
  model: {kind: mixed, formula: y ~ a + b + g + (a | person)}
