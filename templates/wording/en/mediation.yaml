title: Mediation analysis
method:
  model: >-
    A mediation model [@hayes2022] was fitted by ordinary least squares, with {{ predictor }} as the
    predictor, {{ outcome }} as the outcome, and {{ mediators }} as
    {{ mediators | length | plural("the mediator", "parallel mediators") }}.{% if covariates %} Every
    equation was adjusted for {{ covariates }}.{% endif %}
  bootstrap: >-
    An indirect effect was taken as statistically significant if its {{ level }} percentile bootstrap
    confidence interval excluded zero [@preacher2008]. The bootstrap drew {{ resamples }} samples (seed {{ seed }}).
mention:
  checks: The assumptions were checked in the equation for the outcome.
  paths: "@tbl-self-regressions gives the regressions, and @fig-self-paths the paths."
  effects: "@tbl-self-effects gives the effects."
a:
  none: The association between {{ name }} and {{ outcome }} was not statistically significant, {{ apa(stats) }}.
b:
  positive: With the other variables held constant, higher values of {{ name }} were associated with higher values of {{ outcome }}, {{ apa(stats) }}.
  negative: With the other variables held constant, higher values of {{ name }} were associated with lower values of {{ outcome }}, {{ apa(stats) }}.
  none: With the other variables held constant, the association between {{ name }} and {{ outcome }} was not statistically significant, {{ apa(stats) }}.
indirect:
  positive: The indirect effect of {{ predictor }} on {{ outcome }} through {{ mediator }} was positive and statistically significant, {{ apa(stats) }}.
  negative: The indirect effect of {{ predictor }} on {{ outcome }} through {{ mediator }} was negative and statistically significant, {{ apa(stats) }}.
  none: The indirect effect of {{ predictor }} on {{ outcome }} through {{ mediator }} was not statistically significant, {{ apa(stats) }}.
sum:
  positive: The sum of the indirect effects was positive and statistically significant, {{ apa(stats) }}.
  negative: The sum of the indirect effects was negative and statistically significant, {{ apa(stats) }}.
  none: The sum of the indirect effects was not statistically significant, {{ apa(stats) }}.
direct:
  positive: The direct effect was positive and statistically significant, {{ apa(stats) }}.
  negative: The direct effect was negative and statistically significant, {{ apa(stats) }}.
  none: The direct effect was not statistically significant, {{ apa(stats) }}.
total:
  positive: The total effect was positive and statistically significant, {{ apa(stats) }}.
  negative: The total effect was negative and statistically significant, {{ apa(stats) }}.
  none: The total effect was not statistically significant, {{ apa(stats) }}.
causality: "\"Effect\" is meant statistically: the model assumes the causal order of the variables, and does not test it."
dropped: In {{ n }} of the {{ of }} bootstrap samples a path could not be estimated. They were left out, so the intervals may be inaccurate.
binary: The mediator {{ name }} has only two values, so its linear model is only an approximation.
beta: "β = standardised coefficient.{% if binary %} As {{ name }} has two values, its β is standardised by the outcome of its equation alone.{% endif %}"
regressions:
  title: Regressions of the mediation model
  mediator: "Mediator: {{ name }} ({{ apa(r2, test) }})"
  outcome: "Outcome: {{ name }} ({{ apa(r2, test) }})"
  total: "Outcome, without mediators ({{ apa(r2, test) }})"
  note: "*N* = {{ n }}. CI = confidence interval for *b*.{% if robust %} Standard errors and *F* tests are robust (HC3).{% endif %}"
effects:
  title: Total, direct and indirect effects
  effect: Effect
  total: Total (*c*)
  direct: Direct (*c*′)
  indirect: "{% if several %}Indirect, summed{% else %}Indirect (*ab*){% endif %}"
  through: Through {{ name }}
  note: >-
    Predictor: {{ predictor }}; outcome: {{ outcome }}. For indirect effects, the *SE* and the
    percentile confidence interval (CI) come from {{ resamples }} bootstrap samples.
diagram:
  title: Path diagram of the mediation model
  alt: A path diagram.{% for result in results %} {{ result }}{% endfor %}
  starred: "{{ value }}{{ stars }}"
  path: "*{{ letter }}*{{ index }} = {{ value }}"
  direct: "*c*′ = {{ direct }} (*c* = {{ total }})"
  note: >-
    Coefficients are unstandardised; *c*′ is the direct and *c* the total effect. A dashed path is not
    statistically significant.{% if covariates %} Covariates are not shown.{% endif %}
    \*{{ symbol("p") }} < {{ 0.05 | stat("alpha") }}. \*\*{{ symbol("p") }} < {{ 0.01 | stat("alpha") }}.
    \*\*\*{{ symbol("p") }} < {{ 0.001 | stat("alpha") }}.
code:
  fit: Fit each equation on the same rows
  paths: Paths, from the columns x and m of the design matrix
  bootstrap: Indirect effects with percentile bootstrap intervals
  bootstrap_python: Indirect effects; Python draws other samples than R, so the limits differ slightly
