title: Moderation
data: {file: ../../datasets/survey.csv}
datasets:
  cars: {file: ../../datasets/mtcars.csv}
analyses:
  numeric: {kind: moderation, data: cars, formula: mpg ~ hp * wt + qsec, moderator: wt}
  categories:
    kind: moderation
    formula: Height ~ Clap * scale(Wr.Hnd) + Sex
    moderator: Clap
    robust: true
    predict: {one: {Clap: Left, Wr.Hnd: 19, Sex: Male}}
  groups:
    kind: moderation
    data: cars
    formula: mpg ~ factor(am) * log(wt)
    moderator: wt
    at: [0.7, 1.2]
    confidence: 0.9
