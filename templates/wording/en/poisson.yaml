title: Poisson regression
method: >-
  A Poisson regression with a log link [@cameron2013] was fitted by maximum likelihood, with
  {{ outcome }} as the outcome and {{ predictors }} as {{ predictors | length | plural("the predictor", "predictors") }}.
dispersion:
  passed: Pearson's statistic gave no evidence of overdispersion, {{ test }}, {{ apa(ratio) }}.
  under: The counts varied less than a Poisson model assumes ({{ apa(ratio) }}), so the tests are conservative.
  failed: >-
    The counts vary more than a Poisson model assumes, {{ test }}, {{ apa(ratio) }}. The standard errors
    and *p* values are therefore too small; a negative binomial model allows for this overdispersion.
coefficients:
  title: Coefficients of the Poisson regression
code:
  dispersion: Overdispersion, by Pearson's statistic
