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
overall:
  some: The model for {{ outcome }}{% if event %} (event "{{ event }}"){% endif %} fitted the data significantly better than the null model, {{ test }}, {{ index }} = {{ r2 }}.
  none: The model for {{ outcome }}{% if event %} (event "{{ event }}"){% endif %} did not fit the data significantly better than the null model, {{ test }}, {{ index }} = {{ r2 }}.
whole_term:
  some: The overall test of {{ name }} was statistically significant, {{ test }}.
  none: The overall test of {{ name }} was not statistically significant, {{ test }}.
forest:
  odds_ratio:
    title: Odds ratios with {{ level }} confidence intervals
    axis: Odds ratio (logarithmic scale)
  rate_ratio:
    title: Incidence rate ratios with {{ level }} confidence intervals
    axis: Incidence rate ratio (logarithmic scale)
  coefficient:
    title: Coefficients with {{ level }} confidence intervals
    axis: Unstandardised coefficient
  alt: "The estimates with their intervals. {% if names %}The association is statistically significant for {{ names }}.{% else %}No association is statistically significant.{% endif %}"
  note: The dashed line marks no association.
predicted:
  title: "{{ name }} ({{ outcome }})"
  alt: "{{ title }}, plotted against {{ names }}."
  intervals: Predictions are shown with {{ level }} confidence intervals.
  held: The other predictors are held at their mean or, if categorical or binary, at their reference level.
probabilities:
  title: Predicted probabilities of the categories of {{ outcome }}
  axis: Predicted probability
  mention: "@fig-self-probabilities shows the predicted probability of each category."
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
  r2: "*R*²"
  adjusted_r2: Adjusted *R*²
  sigma: Residual standard deviation
  durbin_watson: Durbin–Watson statistic
code:
  prepare: Prepare the model's variables
  fit: Fit the model
  odds_ratios: Odds ratios with their intervals
  test: Compare the model with the null model
  r2: Pseudo-R², from the formulas
  vif: Collinearity
  predict: Predictions
