title: Wilcoxon tests
data:
  simulate:
    seed: 11
    n: 45
    columns:
      arm: rep(c("control", "therapy", "waiting"), each = 15)
      before: rnorm(n, 50, 10)
      after: before + rnorm(n, 3, 4) + 12 * (arm == "therapy")
      later: ifelse(runif(n) < 0.1, NA, round(after + rnorm(n, 2, 5)))
      first: sample(1:5, n, replace = TRUE)
      second: sample(1:5, n, replace = TRUE)
analyses:
  exact: {kind: wilcoxon, paired: [after, before], alternative: greater}
  ties: {kind: wilcoxon, paired: [first, second]}
