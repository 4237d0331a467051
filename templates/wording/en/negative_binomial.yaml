title: Negative binomial regression
method: >-
  A negative binomial regression with a log link and the variance μ + μ²/θ [@cameron2013] was fitted
  by maximum likelihood, with {{ outcome }} as the outcome and {{ predictors }} as
  {{ predictors | length | plural("the predictor", "predictors") }}.
dispersion:
  some: The counts were overdispersed, {{ apa(theta, se) }}, and the model fitted significantly better than a Poisson model, {{ test }} (one-sided).
  none: The model, with {{ apa(theta, se) }}, did not fit significantly better than a Poisson model, {{ test }} (one-sided).
coefficients:
  title: Coefficients of the negative binomial regression
code:
  fit: Fit the model at the θ with the highest likelihood
  dispersion: θ, and the comparison with a Poisson model
