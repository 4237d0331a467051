title: Ordinal logistic regression
method: >-
  An ordinal logistic regression with proportional odds [@mccullagh1980] was fitted by maximum
  likelihood, with {{ outcome }} as the outcome and {{ predictors }} as
  {{ predictors | length | plural("the predictor", "predictors") }}. From lowest to highest, the outcome's
  categories were {% for level in levels %}"{{ level }}"{% if not loop.last %}, {% endif %}{% endfor %}.
brant:
  passed: The test of @brant1990 gave no evidence against the assumption of proportional odds, {{ test }}.
  failed: >-
    The test of @brant1990 indicates that the odds are not proportional, {{ test }}{% if names %},
    notably for {{ names }}{% endif %}. One odds ratio may not describe every threshold; a multinomial
    model does not make this assumption.
  untested: The assumption of proportional odds could not be checked by the test of @brant1990, because some categories are too sparse.
  title: Brant test of proportional odds
  all: All predictors
  note: A significant result means that the coefficient differs between thresholds.
effect:
  number:
    positive: Higher values of {{ name }} were associated with higher odds of a higher category of {{ outcome }}, {{ apa(stats) }}.
    negative: Higher values of {{ name }} were associated with lower odds of a higher category of {{ outcome }}, {{ apa(stats) }}.
  level:
    positive: For {{ name }}, the odds of a higher category of {{ outcome }} were higher in "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    negative: For {{ name }}, the odds of a higher category of {{ outcome }} were lower in "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Coefficients and thresholds of the ordinal logistic regression
  note: "*N* = {{ n }}. Outcome: {{ outcome }}. *OR* = odds ratio of a higher category; CI = Wald confidence interval for *OR*."
thresholds:
  heading: Thresholds
  between: "{{ below }} | {{ above }}"
code:
  uncorrelated: Fit the model on uncorrelated columns, where the search is stable
  natural: Coefficients and thresholds in the predictors' own units
  brant: "Brant test: a binary model for each threshold, and the differences of their slopes"
