title: Power analysis
analyses:
  model:
    kind: power
    test: anova
    groups: 3
    effect: 0.1
    n: 300
