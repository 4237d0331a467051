title: Bayesian regression
parameter: {sigma: σ (residual scale), nu: ν (degrees of freedom), shape: Shape}
prior:
  chosen: "{{ name }} ~ {{ prior }}"
  flat: flat
  named: "{{ name }}({{ apa(arguments) }})"
  cut: "{{ prior }}, above {{ floor }}"
method:
  both: "{{ model }} {{ predictors }}"
  gaussian: A Bayesian linear regression with normal errors was fitted to {{ outcome }}.
  student: A Bayesian linear regression with Student's *t* errors was fitted to {{ outcome }}.
  bernoulli: A Bayesian logistic regression was fitted to {{ outcome }}, with "{{ event }}" as the event.
  poisson: A Bayesian Poisson regression with a log link was fitted to {{ outcome }}.
  negbinomial: A Bayesian negative binomial regression with a log link was fitted to {{ outcome }}.
  predictors: The {{ predictors | length | plural("predictor was", "predictors were") }} {{ predictors }}.
  priors:
    default: The priors were the defaults of brms [@software-brms].
    mixed: The priors chosen were {{ chosen }}; the others were the defaults of brms [@software-brms].
    own: The priors were {{ chosen }}.
  metropolis: The posterior was sampled by the Metropolis–Hastings algorithm [@tierney1994], with {{ chains }} chains and {{ draws }} draws in all after warm-up.
  hamiltonian: The posterior was sampled by Hamiltonian Monte Carlo [@neal2011], with {{ chains }} chains and {{ draws }} draws in all after warm-up.
  summaries: >-
    Estimates are posterior means, with equal-tailed credible intervals.
    {% if r2 %}Fit is described by Bayesian *R*² [@gelman2019]. {% endif %}Prediction was assessed by
    Pareto smoothed leave-one-out cross-validation [@vehtari2017; @vehtari2024].
convergence:
  good: "The chains showed no sign of failing to converge (@fig-self-trace): the largest {{ symbol('rhat') }} was {{ rhat }}, and the smallest effective sample sizes were {{ ess_bulk }} in the bulk and {{ ess_tail }} in the tails [@vehtari2021]."
  poor: "The chains mixed slowly (@fig-self-trace): the largest {{ symbol('rhat') }} was {{ rhat }}, and the smallest effective sample sizes were {{ ess_bulk }} in the bulk and {{ ess_tail }} in the tails [@vehtari2021]."
check:
  skewness:
    within: The skewness of the residuals, {{ observed }}, was within the range of {{ level }} of the simulated samples, {{ replicated }}.
    outside: The skewness of the residuals, {{ observed }}, was outside the range of {{ level }} of the simulated samples, {{ replicated }}, so the model does not fully reproduce the shape of the data.
  sd:
    within: The standard deviation of the residuals, {{ observed }}, was within the range of {{ level }} of the simulated samples, {{ replicated }}.
    outside: The standard deviation of the residuals, {{ observed }}, was outside the range of {{ level }} of the simulated samples, {{ replicated }}, so the model does not fully reproduce the spread of the data.
effect:
  intercept: The intercept was estimated as {{ apa(stats) }}.
  number:
    positive: Higher values of {{ name }} went with {% if odds %}higher odds of the event{% else %}a higher expected outcome{% endif %}, {{ apa(stats) }}.
    negative: Higher values of {{ name }} went with {% if odds %}lower odds of the event{% else %}a lower expected outcome{% endif %}, {{ apa(stats) }}.
    unclear: The direction of the association with {{ name }} remained uncertain, {{ apa(stats) }}.
  level:
    positive: For {{ name }}, {% if odds %}the odds of the event were{% else %}the expected outcome was{% endif %} higher in "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    negative: For {{ name }}, {% if odds %}the odds of the event were{% else %}the expected outcome was{% endif %} lower in "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    unclear: For {{ name }}, the direction of the difference between "{{ level }}" and "{{ reference }}" remained uncertain, {{ apa(stats) }}.
  term:
    positive: The coefficient of {{ name }} was credibly positive, {{ apa(stats) }}.
    negative: The coefficient of {{ name }} was credibly negative, {{ apa(stats) }}.
    unclear: The sign of the coefficient of {{ name }} remained uncertain, {{ apa(stats) }}.
    bounded: The coefficient of {{ name }}, whose sign was fixed by its prior, was estimated as {{ apa(stats) }}.
r2: Bayesian *R*² was {{ bayes }}, {{ apa(bayes.ci) }}, and its cross-validated counterpart was {{ loo }}, {{ apa(loo.ci) }}.
loo: The expected log predictive density was {{ elpd }} ({{ apa(elpd_se) }}).
mention:
  priors: "@tbl-self-priors gives the prior of each parameter."
  check: "@fig-self-predictive_check compares the data with samples simulated from the model."
  coefficients: "@tbl-self-coefficients summarises the posterior."
  fit: "@tbl-self-r2 and @tbl-self-loo give these measures in full."
  loo: "@tbl-self-loo gives the details."
doubt:
  mixing: The chains mixed slowly ({{ symbol("rhat") }} above {{ 1.01 }} or an effective sample size below {{ 400 }}), so the estimates are imprecise. More draws are needed.
  divergences: The sampler had {{ n }} divergent {{ n | plural("transition", "transitions") }}, so it may have missed part of the posterior. Firmer priors usually help.
  peaks: The posterior has several peaks, as when a prior or a few outliers are at odds with the rest of the data. A mean and an interval describe it poorly.
  pareto_k: Pareto *k* is too high for {{ n }} {{ n | plural("observation", "observations") }}, so the leave-one-out estimates are unreliable, and single observations may strongly influence the fit.
  heavy_tail: "The posterior has so heavy a tail that its mean and standard deviation are unstable for: {{ names }}. Read the interval instead."
  skewness: The residuals are far more skewed than the model expects, so its predictive intervals cannot be trusted. Consider transforming the outcome.
  dispersion: The counts vary far more than the model expects, so its intervals are too narrow.{% if poisson %} Consider the negative binomial family.{% endif %}
tables:
  parameter: Parameter
  prior: Prior
  source: Source
  measure: Measure
  estimate: Estimate
  mean: Expected value
  bulk: Bulk
  tail: Tail
  priors:
    title: Prior distributions
    own: Chosen
    default: Default in brms
    note: Distributions are written as in Stan.
    centred: The intercept's prior applies with every predictor at its mean.
  coefficients:
    title: Summary of the posterior distribution
    identity: "*N* = {{ n }}. Outcome: {{ outcome }}."
    logit: '*N* = {{ n }}. Outcome: {{ outcome }}; event: "{{ event }}". Coefficients are on the scale of the log odds.'
    log: "*N* = {{ n }}. Outcome: {{ outcome }}. Coefficients are on the scale of the log of the expected count."
    note: Estimate = posterior mean; CrI = equal-tailed credible interval; ESS = effective sample size.
  loo:
    title: Leave-one-out cross-validation
    elpd: Expected log predictive density (elpd)
    p_loo: Effective number of parameters (*p*~loo~)
    looic: Information criterion (LOOIC)
    note: The Monte Carlo standard error of elpd is {{ mcse }}. The largest Pareto *k* is {{ max_k }}; the limit for a reliable estimate is {{ k_threshold | stat("pareto_k") }}.
  r2:
    title: Explained variance
    bayes: Bayesian *R*²
    loo: LOO-*R*²
    residual: "*R*² from the residuals"
    note: LOO-*R*² uses predictions made without each observation; its interval is from a Bayesian bootstrap. It is negative if they are worse than the mean.
  predictions:
    title: Predictions of {{ outcome }}
    new: "{{ level }} predictive interval"
    note: The credible interval (CrI) is for the expected value, and the predictive interval for one new observation.
axes:
  density: Density
  draw: Draw
  draws: Draws
  chain: Chain {{ n }}
  coefficient: Coefficient
  observation: Observation
  pareto_k: Pareto *k*
  probability: Probability of "{{ event }}"
  observed: Observed
  simulated: Simulated
  fitted: Fitted value
  residual: Residual
figures:
  value: "{{ name }} = {{ value }}"
  held: "Predictors are held at: {{ values }}."
  restored: Predictions are transformed back, so they describe the median, not the mean.
  trace:
    title: Posterior densities and traces of the chains
    alt: Density and trace of each parameter, by chain. The largest R-hat is {{ rhat }}.
    note: >-
      Each colour is one chain, after warm-up.{% if stride > 1 %} The traces show one draw in {{ stride }}.{% endif %}{% if some %}
      Only the parameters with the smallest effective sample sizes are shown.{% endif %}
  posterior:
    title: Coefficients with their {{ level }} credible intervals
    alt: Posterior means and credible intervals of the coefficients. {% if names %}The interval excludes zero for {{ names }}.{% else %}Every interval includes zero.{% endif %}
    note: Points are posterior means.
  pareto_k:
    title: Pareto *k* of each observation
    alt: Pareto k by observation. The largest is {{ largest }}, and the number above {{ threshold }} is {{ high }}.
    note: Above the dashed line, at {{ threshold }}, an observation's leave-one-out estimate is unreliable.
  fit:
    title: The model's prediction of {{ outcome }} by {{ x }}
    alt: The prediction of {{ outcome }} across {{ x }}.{% if group %} For "{{ group }}", it{% else %} It{% endif %} runs from {{ first }} at the left to {{ last }} at the right.
    note: "{% if draws > 0 %}A thick line is the posterior mean, and the thin lines are {{ draws }} posterior draws.{% else %}The posterior mean is shown with its {{ level }} credible interval.{% endif %}"
  predictive:
    title: "{% if binary %}Posterior distribution of the event's probability{% else %}Posterior predictive distribution of {{ outcome }}{% endif %} for one case"
    alt: Histogram of the draws. The central {{ level }} lie between {{ lower }} and {{ upper }}.
    note: The dashed lines enclose the central {{ level }} of the draws.
  overlay:
    title: Posterior predictive check of {{ outcome }}
    alt: Observed density of {{ outcome }} over those of simulated samples. It lies within their {{ level }} range along {{ within }} of the axis.
    note: The thick line is the density of the data, and the thin lines are those of {{ draws }} samples simulated from the model.
  frequencies:
    title: Posterior predictive check of {{ outcome }}
    alt: Observed frequencies of {{ outcome }} beside simulated ones. {{ within }} of the bars lie within the simulated {{ level }} range.
    note: Bars are the data. Points and lines are the median and the {{ level }} range of {{ draws }} samples simulated from the model, whose values beyond the axis count in the end bars.
  residuals:
    title: Residuals of the model of {{ outcome }}
    alt: Residuals of the model of {{ outcome }}. They run from {{ low }} to {{ high }}.
    note: A residual is the observed value less the posterior mean of its prediction.{% if binary %} Each point is the mean of a group of neighbouring observations.{% endif %}
code:
  fit: Set the priors and draw from the posterior
  summary: The posterior, and the probability of a positive sign
  predict: Predictions, of the expected value and of a new observation
  check: The residuals against those of simulated samples
  r2: R² from the residuals, Bayesian R² and LOO-R²
  loo: Leave-one-out cross-validation
