title: Poisson regression
data: {file: ../../datasets/ships.csv}
analyses:
  rates:
    kind: poisson
    formula: incidents ~ type + year + factor(period)
    exposure: service / 12
    filter: service > 0
    predict:
      old: {type: A, year: 60, period: 60}
      new: {type: E, year: 70, period: 75}
  counts: {kind: poisson, formula: incidents ~ year}
