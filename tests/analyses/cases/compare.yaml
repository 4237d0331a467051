title: Comparisons of models
data: {file: ../../datasets/titanic.csv}
datasets:
  cars: {file: ../../datasets/mtcars.csv}
analyses:
  sex: {kind: logistic, formula: survived ~ sex}
  age: {kind: logistic, formula: survived ~ sex * scale(age), filter: passengerClass != "2nd"}
  survival: {kind: compare, models: [sex, age]}
  line: {kind: linear, data: cars, formula: mpg ~ wt}
  curve: {kind: linear, data: cars, formula: "mpg ~ poly(wt, 2) + factor(cyl)"}
  logged: {kind: linear, data: cars, formula: log10(mpg + 1) ~ wt}
  scaled: {kind: linear, data: cars, formula: scale(mpg) ~ wt}
  fuel: {kind: compare, models: [line, curve, logged, scaled], filter: hp < 300}
