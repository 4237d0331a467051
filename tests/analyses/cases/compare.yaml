title: Comparisons of models
data: {file: ../../datasets/titanic.csv}
datasets:
  cars: {file: ../../datasets/mtcars.csv}
  survey: {file: ../../datasets/survey.csv}
  ships: {file: ../../datasets/ships.csv}
  sleep: {file: ../../datasets/sleepstudy.csv}
variables:
  Exer: {levels: [None, Some, Freq]}
analyses:
  sex: {kind: logistic, formula: survived ~ sex}
  age: {kind: logistic, formula: survived ~ sex * scale(age), filter: passengerClass != "2nd"}
  survival: {kind: compare, models: [sex, age]}
  line: {kind: linear, data: cars, formula: mpg ~ wt}
  curve: {kind: linear, data: cars, formula: "mpg ~ poly(wt, 2) + factor(cyl)"}
  logged: {kind: linear, data: cars, formula: log10(mpg + 1) ~ wt}
  scaled: {kind: linear, data: cars, formula: scale(mpg) ~ wt}
  fuel: {kind: compare, models: [line, curve, logged, scaled], filter: hp < 300}
  by_sex: {kind: ordinal, data: survey, formula: Exer ~ Sex}
  pulse: {kind: ordinal, data: survey, formula: Exer ~ Sex + Pulse}
  unordered: {kind: multinomial, data: survey, formula: Exer ~ Sex + Pulse}
  exercise: {kind: compare, models: [by_sex, pulse, unordered]}
  year: {kind: poisson, data: ships, formula: incidents ~ year, exposure: service, filter: service > 0}
  type: {kind: poisson, data: ships, formula: incidents ~ year + type, exposure: service, filter: service > 0}
  spread: {kind: negative_binomial, data: ships, formula: incidents ~ year}
  damage: {kind: compare, models: [year, type, spread]}
  empty: {kind: mixed, data: sleep, formula: Reaction ~ (1 | Subject)}
  slopes: {kind: mixed, data: sleep, formula: Reaction ~ Days + (Days | Subject)}
  growth: {kind: compare, models: [empty, slopes]}
