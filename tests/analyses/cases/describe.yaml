title: Descriptive statistics
data:
  simulate:
    seed: 11
    n: 45
    columns:
      arm: rep(c("control", "therapy", "waiting"), each = 15)
      before: rnorm(n, 50, 10)
      after: before + rnorm(n, 3, 4) + 12 * (arm == "therapy")
      later: ifelse(runif(n) < 0.1, NA, round(after + rnorm(n, 2, 5)))
      mood: sample(1:5, n, replace = TRUE)
      wave: rep(1, n)
variables:
  mood: {type: ordinal}
analyses:
  all: {kind: describe, variables: [before, later, wave, arm, mood]}
  by_arm: {kind: describe, variables: [after, later, wave, mood], by: arm}
