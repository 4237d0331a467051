title: Mixed models
datasets:
  chicks: {file: ../../datasets/chickweight.csv}
  pastes: {file: ../../datasets/pastes.csv}
  few:  # lmer's own optimisers stop here at an intercept variance of 0, 0.78 below the maximum
    simulate:
      seed: 25
      n: 40
      columns:
        g: rep(1:8, each = 5)
        x: rep(0:4, 8)
        y: rnorm(8, 0, 0.3)[g] * (x - 1) + rnorm(n)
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
  singular: {kind: mixed, data: few, formula: y ~ x + (x | g)}
