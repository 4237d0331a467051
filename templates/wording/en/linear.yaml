title: Linear regression
method:
  model: >-
    A linear regression [@cohen2003] was fitted by ordinary least squares, with {{ outcome }} as the
    outcome and {{ predictors }} as {{ predictors | length | plural("the predictor", "predictors") }}.
  robust: Tests and intervals of the coefficients rest on heteroscedasticity-consistent (HC3) standard errors [@mackinnon1985].
checks:
  mention: "@fig-self-diagnostics shows the residuals."
  spread:
    passed: The studentised Breusch–Pagan test [@koenker1981] gave no evidence of unequal residual variance, {{ test }}.
    robust: The studentised Breusch–Pagan test [@koenker1981] indicated unequal residual variance, {{ test }}, which the robust standard errors allow for.
    failed: >-
      The studentised Breusch–Pagan test [@koenker1981] indicates unequal residual variance, {{ test }}.
      The standard errors may be biased, so the tests should be confirmed with robust (HC3) ones.
  normality:
    passed: The Shapiro–Wilk test gave no evidence of non-normal residuals, {{ test }}.
    large: The Shapiro–Wilk test indicated non-normal residuals, {{ test }}; in a sample of this size that usually has little bearing on the tests of coefficients.
    failed: The Shapiro–Wilk test indicates non-normal residuals, {{ test }}. In so small a sample, the *p* values and intervals may be inaccurate.
    untested: The sample was too large for the Shapiro–Wilk test, so normality has to be judged from the Q–Q plot.
  influence:
    passed: No observation had a Cook's distance above 1 (largest {{ apa(d) }}).
    failed: >-
      Cook's distance exceeds 1 for {{ n }} {{ n | plural("observation", "observations") }} (largest
      {{ apa(d) }}), so the estimates depend heavily on {{ n | plural("it", "them") }} [@cook1982].
    alone: At least one coefficient rests on a single observation, as happens with a category that has only one.
  order:
    passed: The Durbin–Watson statistic was {{ dw }}.
    failed: The Durbin–Watson statistic is far from 2 ({{ apa(dw) }}). Unless the rows were merely sorted, the observations may not be independent.
  binary: The outcome {{ name }} has only two values; logistic regression usually suits such data better.
overall:
  some: The model was statistically significant, {{ f_test }}, and accounted for {{ r2 | percent }} of the variance in {{ outcome }} ({{ apa(r2, adjusted_r2) }}).
  none: The model was not statistically significant, {{ apa(f_test, r2, adjusted_r2) }}.
effect:
  number:
    positive: Higher values of {{ name }} were associated with higher values of {{ outcome }}, {{ apa(stats) }}.
    negative: Higher values of {{ name }} were associated with lower values of {{ outcome }}, {{ apa(stats) }}.
  level:
    positive: For {{ name }}, the predicted value of {{ outcome }} was higher in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    negative: For {{ name }}, the predicted value of {{ outcome }} was lower in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Coefficients of the linear regression
  note: >-
    *N* = {{ n }}. Outcome: {{ outcome }}. {{ apa(r2, adjusted_r2, f_test) }}. CI = confidence interval
    for *b*{% if beta %}; β = standardised coefficient{% endif %}.{% if robust %} Standard
    errors and the *F* test are robust (HC3).{% endif %}
fit:
  note: "*N* = {{ n }}. Test of the model: {{ f_test }}. AIC and BIC count the residual variance as a parameter, as R does."
predictions:
  title: Predicted values of {{ outcome }}
  ci: CI = confidence interval for the mean.
  pi: PI = prediction interval for a single observation.
axes:
  fitted: Predicted value
  residual: Residual
  standardised: Standardised residual
  quantile: Normal quantile
  leverage: Leverage
  cook: Cook's distance
figures:
  fit:
    mention: "@fig-self-fit shows the fitted relation."
    alt: The predicted value of {{ outcome }} against {{ predictors }}. The model accounts for {{ r2 | percent }} of its variance.
  residuals:
    title: Residuals against predicted values
    alt:
      passed: Residuals against predicted values. Their spread does not vary significantly with the predictors.
      failed: Residuals against predicted values. Their spread varies significantly with the predictors.
      untested: Residuals against predicted values. All are equally far from zero.
  qq:
    title: Normal Q–Q plot of the residuals
    alt:
      passed: Standardised residuals against normal quantiles. They do not depart significantly from normality.
      failed: Standardised residuals against normal quantiles. They depart significantly from normality.
      untested: Standardised residuals against normal quantiles. Normal residuals would follow the diagonal.
  diagnostics:
    title: Residuals against predicted values, and their normal Q–Q plot
    alt: "{{ spread }} {{ shape }}"
  influence:
    title: Influence of each observation
    alt: Cook's distance against leverage. The largest distance is {{ d }}.
code:
  robust_r: Wald's F test with the HC3 covariance, which is the cross-product of dfbeta()
  robust_python: Wald's F test with the robust covariance
  coefficients: Confidence intervals and standardised coefficients
  r2: R² and adjusted R², from the sums of squares
  criteria: AIC and BIC, counting the residual variance as R does
  checks: Check the residuals
