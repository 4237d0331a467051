title: Bayesian regression
data:
  file: ../../datasets/birthwt.csv
  rename: {lwt: mother's weight, ftv: alpha}
  derive:
    weight: ifelse(low == 1, "light", "normal")
    years: ifelse(age > 33, NA, age)
datasets:
  looms: {file: ../../datasets/warpbreaks.csv}
variables:
  race: {reference: white}
analyses:
  robust:
    kind: bayes
    family: student
    formula: bwt ~ scale(years) + race * smoke + log(`mother's weight`)
    priors: {b: "normal(0, 500)", raceblack: "uniform(-900, 100)", sigma: "normal(600, 100)"}
    confidence: 0.9
    predict: {young: {years: 18, race: other, smoke: 1, mother's weight: 120}}
  binary:
    kind: bayes
    family: bernoulli
    formula: weight ~ poly(age, 2) + alpha
    event: light
    filter: race != "black"
    predict: {one: {age: 25, alpha: 0}, two: {age: 35, alpha: 2}}
  counts: {kind: bayes, family: negbinomial, data: looms, formula: breaks ~ 0 + tension}
  rate: {kind: bayes, family: poisson, formula: alpha ~ 1}
  plain: {kind: bayes, formula: bwt ~ years, draws: 2000}
  root: {kind: bayes, formula: sqrt(bwt) ~ smoke, draws: 2000}
  scales: {kind: compare, models: [plain, root]}
