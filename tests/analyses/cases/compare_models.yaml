title: Comparisons of ordinal, count and mixed models
datasets:
  survey: {file: ../../datasets/survey.csv}
  ships: {file: ../../datasets/ships.csv}
  sleep: {file: ../../datasets/sleepstudy.csv}
variables:
  Exer: {levels: [None, Some, Freq]}
analyses:
  sex: {kind: ordinal, data: survey, formula: Exer ~ Sex}
  pulse: {kind: ordinal, data: survey, formula: Exer ~ Sex + Pulse}
  unordered: {kind: multinomial, data: survey, formula: Exer ~ Sex + Pulse}
  exercise: {kind: compare, models: [sex, pulse, unordered]}
  year: {kind: poisson, data: ships, formula: incidents ~ year, exposure: service, filter: service > 0}
  type: {kind: poisson, data: ships, formula: incidents ~ year + type, exposure: service, filter: service > 0}
  spread: {kind: negative_binomial, data: ships, formula: incidents ~ year}
  damage: {kind: compare, models: [year, type, spread]}
  empty: {kind: mixed, data: sleep, formula: Reaction ~ (1 | Subject)}
  slopes: {kind: mixed, data: sleep, formula: Reaction ~ Days + (Days | Subject)}
  growth: {kind: compare, models: [empty, slopes]}
