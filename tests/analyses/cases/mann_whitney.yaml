title: Mann–Whitney tests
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
      mood: sample(1:5, n, replace = TRUE)
      pain: sample(c("none", "mild", "severe"), n, replace = TRUE)
variables:
  pain: {levels: [none, mild, severe]}
  mood: {type: ordinal}
analyses:
  exact: {kind: mann_whitney, formula: after ~ arm, filter: arm != "waiting", alternative: less}
  many: {kind: mann_whitney, outcomes: [before, later, mood, pain], by: sex, adjust: fdr}
