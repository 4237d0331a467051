title: Comparison of models
model: "{{ name }} ({{ formula }})"
doubt: "Model {{ name }}: {{ doubt }}"
not_robust: This comparison assumes equal variances; it does not use the robust standard errors.
mention: "@tbl-self-comparison and @fig-self-comparison set the models side by side."
method:
  loo: The models {{ models }} were compared by their expected log predictive density (elpd), estimated by Pareto smoothed leave-one-out cross-validation [@vehtari2017].
  aic: The models {{ models }} were compared by AIC [@akaike1974] and BIC.
  rows: All were fitted to the same observations.
  jacobian: The Jacobian of each transformation was included, so that every model is scored on the scale of {{ outcome }}.
  nested: Nested neighbours were also compared by {% if f %}the *F* test of the change in *R*²{% else %}the likelihood ratio test{% endif %}.
table:
  title: Comparison of the models of {{ outcome }}
  model: Model
  formula: Formula
  parameters: "*k*"
  uncorrected: Uncorrected
  term: Jacobian
  se_diff: "*SE*(Δ)"
  n: "*N* = {{ n }}."
  jacobian: With the Jacobian term added, every model is scored on the scale of {{ outcome }}.
loo:
  rule: A difference was taken as clear if it was at least 4 and more than twice its standard error.
  clear: Model {{ best }} predicted clearly better than model {{ other }}, {{ apa(elpd_diff, se_diff) }}.
  unclear: There was no clear difference in prediction between models {{ best }} and {{ other }}, {{ apa(elpd_diff, se_diff) }}.
  few_rows: With fewer than {{ 100 }} observations, the standard error of a difference in elpd tends to be too small.
  note: elpd = expected log predictive density, by leave-one-out cross-validation; higher is better. Δ = difference from the best model.
  figure: Differences in elpd from the best model
  axis: Difference in elpd
  alt: Each model's difference in elpd from model {{ best }}, which has the highest. {% if clear %}At least one difference is clear.{% else %}No difference is clear.{% endif %}
  bars: Bars reach two standard errors of the difference to either side.
aic:
  ahead: Model {{ best }} had the lowest AIC, ahead of model {{ second }} by {{ gap }}.
  close: Model {{ best }} had the lowest AIC, but model {{ second }} was only {{ gap }} behind, too little to prefer either.
  note:
    r2: "*k* = number of parameters, including the residual variance. Lower AIC and BIC are better. Each *R*² is on its own model's scale."
    r2_marginal: "*k* = number of parameters; *R*²~m~ = marginal *R*². The models were refitted by maximum likelihood (ML). Lower AIC and BIC are better."
    r2_nagelkerke: "*k* = number of parameters; *R*²~N~ = Nagelkerke's pseudo-*R*². Lower AIC and BIC are better."
  figure: Differences in AIC from the best model
  axis: Difference in AIC
  alt: Each model's difference in AIC from model {{ best }}, which has the lowest.
  line: Models to the left of the dashed line are about as well supported as the best.
steps:
  some: Model {{ larger }} fitted significantly better than model {{ smaller }}, {% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}.
  none: Model {{ larger }} did not fit significantly better than model {{ smaller }}, {% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}.
  mention: "@tbl-self-steps gives the tests."
  title: Tests of nested models
  smaller: Smaller model
  larger: Larger model
  note: "{% if f %}Each *F* uses the residual variance of the larger model of its pair.{% else %}Likelihood ratio tests. Δ*R*² is the change in Nagelkerke's pseudo-*R*².{% endif %}"
  mixed: Likelihood ratio tests. Δ*R*² is the change in the marginal *R*². A test of added random effects is conservative.
code:
  rows: Keep the rows that all the models can use
  fit: Fit the models
  loo: Each observation's elpd under each model
  jacobian: Add the Jacobian of each transformed outcome
  differences: Differences from the best model, with their standard errors
  criteria: Likelihoods and information criteria
  steps: Tests of nested models
