title: Analysis of variance
data: {file: ../../datasets/survey.csv}
datasets:
  moore: {file: ../../datasets/moore.csv}
  study: {file: ../../datasets/obrien_kaiser.csv}
analyses:
  one_way: {kind: anova, formula: Height ~ Clap}
  welch: {kind: anova, outcomes: [Pulse, Height], by: Clap, equal_variances: false}
  factorial: {kind: anova, data: moore, formula: conformity ~ fcategory * partner.status}
  ancova: {kind: anova, formula: Height ~ Wr.Hnd + Clap, confidence: 0.9}
  repeated: {kind: anova, data: study, repeated: [pre.1, post.1, fup.1], correction: never, adjust: none}
  mixed: {kind: anova, data: study, repeated: [pre.3, post.3, fup.3], between: treatment}
