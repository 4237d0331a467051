title: Contingency tables
data: {file: ../../datasets/survey.csv}
datasets:
  births: {file: ../../datasets/birthwt.csv}
  status: {file: ../../datasets/occupationalstatus.csv}
  wives: {file: ../../datasets/mroz.csv}
analyses:
  sparse: {kind: crosstab, variables: [Exer, Smoke]}
  simulated: {kind: crosstab, data: status, variables: [origin, destination], weights: Freq, filter: Freq < 12}
  one_sided: {kind: crosstab, data: births, variables: [smoke, low], alternative: greater}
  mcnemar: {kind: crosstab, data: wives, paired: [wc, hc]}
  exact: {kind: crosstab, data: births, paired: [ht, ui], alternative: less}
  bowker: {kind: crosstab, data: status, paired: [origin, destination], weights: Freq}
