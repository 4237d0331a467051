predictor: Predictor
term:
  intercept: Intercept
  level: "{{ name }}: {{ level }}"
  interaction: "{% for part in parts %}{{ part }}{% if not loop.last %} × {% endif %}{% endfor %}"
  log: "{{ name }} (ln)"
  log2: "{{ name }} (log₂)"
  log10: "{{ name }} (log₁₀)"
  sqrt: "{{ name }} (square root)"
  scale: "{{ name }} (standardised)"
  square: "{{ name }} (squared)"
  poly: "{{ name }} (polynomial)"
  degree: "{{ name }} (degree {{ degree }})"
limits: {of_b: "{{ interval }} for *b*", lower: Lower, upper: Upper}
reference:
  one: '"{{ level }}" for {{ name }}'
  all: The reference {{ levels | length | plural("level was", "levels were") }} {{ levels }}.
effect:
  number:
    none: The association with {{ name }} was not statistically significant, {{ apa(stats) }}.
  level:
    none: For {{ name }}, the difference between "{{ level }}" and "{{ reference }}" was not statistically significant, {{ apa(stats) }}.
  interaction:
    some: The interaction {{ name }} was statistically significant, {{ apa(stats) }}.
    none: The interaction {{ name }} was not statistically significant, {{ apa(stats) }}.
  conditional:
    some: The conditional coefficient of {{ name }} was statistically significant, {{ apa(stats) }}.
    none: The conditional coefficient of {{ name }} was not statistically significant, {{ apa(stats) }}.
    caution: A conditional coefficient holds where the variables that it interacts with are zero or at their reference level.
  term:
    some: The coefficient of {{ name }} was statistically significant, {{ apa(stats) }}.
    none: The coefficient of {{ name }} was not statistically significant, {{ apa(stats) }}.
mention: "@tbl-self-coefficients gives the coefficients."
predictions: "@tbl-self-predictions gives the model's predictions for chosen values of the predictors."
held: >-
  Predictions are shown with {{ level }} confidence intervals.{% if several %} The other predictors are held
  at their mean or, if categorical or binary, at their reference level.{% endif %}
vif:
  low: The predictors showed no strong collinearity (largest {{ apa(vif) }}).
  high: The predictor {{ name }} is strongly collinear with the others ({{ apa(vif) }}), so its coefficient is estimated imprecisely.
fit:
  title: Fit of the model
  mention: "@tbl-self-fit gives the measures of fit."
  measure: Measure
  value: Value
  note: "*N* = {{ n }}. Test against the null model: {{ test }}. A pseudo-*R*² is not a share of explained variance."
  null_log_likelihood: Log-likelihood, null model
  log_likelihood: Log-likelihood, fitted model
  aic: AIC
  bic: BIC
  mcfadden: McFadden's *R*²
  cox_snell: Cox–Snell *R*²
  nagelkerke: Nagelkerke's *R*²
  tjur: Tjur's *R*²
  auc: Area under the ROC curve
code:
  prepare: Prepare the model's variables
  test: Compare the model with the null model
  r2: Pseudo-R², from the formulas
  vif: Collinearity
  predict: Predictions
