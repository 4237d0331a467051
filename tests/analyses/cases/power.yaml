title: Power
analyses:
  two_groups: {kind: power, test: t_test, effect: 0.5, power: 0.8}
  paired: {kind: power, test: paired_t_test, n: 30, power: 0.9, alternative: less}
  three_groups: {kind: power, test: anova, groups: 3, effect: 0.25, n: 30}
  correlation: {kind: power, test: correlation, effect: 0.3, power: 0.8, alpha: 0.01}
  table: {kind: power, test: chi_square, df: 2, n: 200, power: 0.8}
  gain: {kind: power, test: regression, predictors: 5, tested: 2, effect: 0.15, power: 0.95}
  shares: {kind: power, test: two_proportions, proportions: [0.5, 0.65], power: 0.8}
