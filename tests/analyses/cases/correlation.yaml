title: Correlations
data: {file: ../../datasets/survey.csv}
datasets:
  untied: {file: ../../datasets/lifecyclesavings.csv}
variables:
  Exer: {levels: [None, Some, Freq]}
analyses:
  matrix: {kind: correlation, variables: [Height, Pulse, Wr.Hnd, Sex], adjust: holm}
  pair: {kind: correlation, variables: [Height, Wr.Hnd], alternative: greater, confidence: 0.9}
  ordinal: {kind: correlation, variables: [Pulse, Height], with: Exer, method: kendall, alternative: less}
  ranks: {kind: correlation, data: untied, variables: pop15..ddpi, method: spearman}
  few: {kind: correlation, data: untied, variables: [pop15, dpi], method: spearman, filter: sr > 13.5}
