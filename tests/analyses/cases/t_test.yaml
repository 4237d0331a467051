title: t tests
data:
  simulate:
    seed: 11
    n: 45
    columns:
      arm: rep(c("control", "therapy", "waiting"), each = 15)
      sex: rbinom(n, 1, 0.5)
      before: rnorm(n, 50, 10)
      after: before + rnorm(n, 3, 4) + 12 * (arm == "therapy")
      later: ifelse(runif(n) < 0.1, NA, round(after + rnorm(n, 2, 5)))
analyses:
  welch: {kind: t_test, formula: later ~ sex}
  student:
    kind: t_test
    outcomes: [before, after, later]
    by: arm
    filter: arm != "waiting"
    equal_variances: true
    alternative: less
    confidence: 0.9
  paired: {kind: t_test, paired: [later, before]}
  one: {kind: t_test, formula: before ~ 1, mu: 50, alternative: greater}
