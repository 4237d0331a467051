title: Linear regression
data: {file: ../../datasets/survey.csv}
datasets:
  cars: {file: ../../datasets/mtcars.csv}
variables:
  Clap: {reference: Right}
analyses:
  factors:
    kind: linear
    formula: Height ~ scale(Wr.Hnd) * Sex + Clap
    predict:
      small: {Wr.Hnd: 16, Sex: Female, Clap: Left}
      large: {Wr.Hnd: 22, Sex: Male, Clap: Right}
  robust:
    kind: linear
    data: cars
    formula: log(mpg) ~ poly(wt, 2) + factor(cyl)
    robust: true
    confidence: 0.9
    predict: {light: {wt: 2, cyl: 4}}
  simple: {kind: linear, data: cars, formula: mpg ~ wt, robust: true}
  single_rows: {kind: linear, data: cars, formula: mpg ~ factor(carb)}
