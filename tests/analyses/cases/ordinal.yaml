title: Ordinal regression
data: {file: ../../datasets/survey.csv}
variables:
  Exer: {levels: [None, Some, Freq]}
  Fold: {reference: R on L}
analyses:
  words:
    kind: ordinal
    formula: Exer ~ Fold + Sex + log(Pulse)
    predict:
      slow: {Fold: L on R, Sex: Male, Pulse: 60}
      fast: {Fold: R on L, Sex: Female, Pulse: 90}
  numbers: {kind: ordinal, formula: round(Height / 15) ~ Sex, confidence: 0.9}
