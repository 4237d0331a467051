title: Logistic regression
data: {file: ../../datasets/titanic.csv}
datasets:
  small: {file: ../../datasets/sex2.csv}
variables:
  passengerClass: {reference: 3rd}
analyses:
  factors:
    kind: logistic
    formula: survived ~ scale(age) * sex + passengerClass
    predict:
      girl: {age: 8, sex: female, passengerClass: 2nd}
      man: {age: 40, sex: male, passengerClass: 3rd}
  curved:
    kind: logistic
    formula: survived ~ poly(age, 2) + I(age > 60)
    event: "no"
    filter: passengerClass != "2nd" & !is.na(age)
    confidence: 0.9
    predict: {old: {age: 70}}
  penalised:
    kind: logistic
    data: small
    formula: case ~ age + dia
    method: firth
    predict: {one: {age: 1, dia: 0}}
  separated: {kind: logistic, data: small, formula: case ~ age + dia, expect_problem: separation}
