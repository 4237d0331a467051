title: Linear mixed model
method:
  model: >-
    A linear mixed model of {{ outcome }} was fitted by {% if reml %}restricted maximum likelihood
    (REML){% else %}maximum likelihood (ML){% endif %}, with {% if predictors %}{{ predictors }} as
    {{ predictors | length | plural("the fixed effect", "fixed effects") }}{% else %}the intercept as its
    only fixed effect{% endif %}.
  random: >-
    For {{ name }} ({{ size }} groups), the model had {% if intercept %}a random intercept{% endif %}{% if intercept and slopes %}
    and {% endif %}{% if slopes %}{{ slopes | length | plural("a random slope", "random slopes") }} of
    {{ slopes }}{% endif %}{% if uncorrelated %}, assumed to be uncorrelated{% endif %}.
  inference: >-
    Degrees of freedom follow @satterthwaite1946, and the marginal and conditional *R*² follow
    @nakagawa2013 and @johnson2014.
singular: >-
  The fit is singular: among the random effects of {{ names }}, a variance is estimated at zero or
  the effects are perfectly correlated. The data do not support so complex a random part, and its
  estimates should not be interpreted.
few_groups: The variance between groups of {{ name }} rests on only {{ size }} groups, so it is estimated very imprecisely.
binary: The outcome, {{ outcome }}, has only two values, while a linear mixed model assumes a continuous one.
diagnostics: Residuals against the values predicted for each group. {{ shape }}
shares:
  all: >-
    The fixed effects accounted for {{ marginal | percent }} of the variance of {{ outcome }}
    ({{ apa(marginal) }}), and together with the random effects for {{ conditional | percent }}
    ({{ apa(conditional) }}). Given the fixed effects, the intraclass correlation was {{ apa(icc) }}.
  icc: Differences between groups accounted for {{ icc | percent }} of the variance of {{ outcome }}, {{ apa(icc) }}.
random:
  title: Variance components of the mixed model
  mention: "@tbl-self-random gives the variance components."
  effect: Random effect
  variance: Variance
  group: "{{ name }} ({{ size }} groups)"
  pair: "{{ first }} with {{ second }} (correlation)"
  residual: Residual
  note: "{{ method }} estimates. {{ apa(icc) }}; marginal {{ apa(marginal) }}; conditional {{ apa(conditional) }}."
coefficients:
  title: Fixed effects of the mixed model
  note: "*N* = {{ n }}. Outcome: {{ outcome }}. *df* = Satterthwaite's degrees of freedom; CI = confidence interval for *b*."
predicted: Predicted mean
code:
  search: An optimiser without bounds (lmer's own can stop at a variance of 0, short of the maximum)
  deviance: Minimise the model's deviance (statsmodels gives no degrees of freedom for it)
  intervals: Fixed effects, with intervals from Satterthwaite's degrees of freedom
  terms: F tests of terms with several coefficients
  shares: Intraclass correlation, marginal and conditional R²
  normality: Normality of the residuals
