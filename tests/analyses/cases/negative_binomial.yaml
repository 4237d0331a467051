title: Negative binomial regression
data: {file: ../../datasets/ships.csv}
analyses:
  rates: {kind: negative_binomial, formula: incidents ~ year, exposure: service, filter: service > 0}
  counts:
    kind: negative_binomial
    formula: incidents ~ type + period
    predict:
      early: {type: B, period: 60}
