title: Mixed models
datasets:
  chicks: {file: ../../datasets/chickweight.csv}
  pastes: {file: ../../datasets/pastes.csv}
variables:
  Diet: {type: nominal}
analyses:
  slopes:
    kind: mixed
    data: chicks
    formula: weight ~ Time * Diet + (Time | Chick)
    predict:
      early: {Time: 2, Diet: 1}
      late: {Time: 20, Diet: 3}
  nested: {kind: mixed, data: pastes, formula: strength ~ (1 | batch/cask) + (1 | cask), method: ml}
