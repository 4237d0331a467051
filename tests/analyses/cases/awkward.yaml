title: Scales, names and levels that libraries trip over
data:
  file: ../../datasets/survey.csv
  derive:
    how often: Exer
    income: Height * 1e3
    small: Wr.Hnd / 1e4
    tiny: Wr.Hnd / 1e7
    year: 1980 + Age
    tall: ifelse(Height > 170, "yes", "no")
    skewed: round(exp((Age - 17) / 7))
datasets:
  cars: {file: ../../datasets/mtcars.csv}
variables:
  how often: {levels: [None, Some, Freq]}
analyses:
  robust: {kind: linear, formula: Pulse ~ income + small + Sex, robust: true}
  moderated: {kind: moderation, formula: tiny ~ income * Sex, moderator: Sex, robust: true}
  mediated:
    kind: mediation
    x: income
    m: small
    y: Pulse
    robust: true
    confidence: 0.999
    resamples: 1000
  firth_cases:
    kind: logistic
    method: firth
    formula: tall ~ scale(Pulse) + Clap
    predict: {one: {Pulse: 70, Clap: Left}}
  firth_year: {kind: logistic, method: firth, formula: tall ~ year + Sex}
  firth_common: {kind: logistic, method: firth, formula: Fold == "Neither" ~ Sex}
  firth_peaks: {kind: logistic, method: firth, data: cars, formula: vs ~ qsec + factor(am) + cyl}
  overflow: {kind: logistic, formula: tall ~ tiny}
  ordered:
    kind: ordinal
    formula: "`how often` ~ year * Sex"
    predict: {one: {year: 2000, Sex: Male}}
  unordered: {kind: multinomial, formula: Exer ~ tiny}
  counts: {kind: negative_binomial, formula: skewed ~ Wr.Hnd + Sex}
  line: {kind: linear, formula: Height ~ Pulse}
  curve: {kind: linear, formula: "Height ~ poly(Pulse, 2, raw = TRUE)"}
  steps: {kind: compare, models: [line, curve]}
  strict_anova: {kind: power, test: anova, groups: 3, effect: 0.25, power: 0.8, alpha: 1e-14}
  strict_t: {kind: power, test: t_test, effect: 0.5, n: 500, alpha: 1e-20}
