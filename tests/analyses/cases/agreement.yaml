title: Agreement between raters
data: {file: ../../datasets/bfi300.csv}
datasets:
  wives: {file: ../../datasets/mroz.csv}
analyses:
  kappa: {kind: agreement, data: wives, raters: [wc, hc]}
  weighted: {kind: agreement, raters: [A2, A3], weights: quadratic, filter: A2 != 2 & A3 != 2}
  absolute: {kind: agreement, raters: A2..A5, method: icc}
  oneway: {kind: agreement, raters: [C1, C2], method: icc, form: oneway, unit: average, confidence: 0.9}
