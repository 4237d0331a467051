title: Logistic regression
method:
  ml: >-
    A binary logistic regression [@hosmer2013] was fitted by maximum likelihood, with {{ outcome }}
    as the outcome ("{{ event }}" being the event) and {{ predictors }} as
    {{ predictors | length | plural("the predictor", "predictors") }}.
  firth: >-
    A binary logistic regression was fitted by Firth's penalised likelihood [@firth1993; @heinze2002],
    with {{ outcome }} as the outcome ("{{ event }}" being the event) and {{ predictors }} as
    {{ predictors | length | plural("the predictor", "predictors") }}.
  events: The event occurred in {{ events }} observations ({{ rate }}).
  measures:
    ml: >-
      Fit is described by the indices of @mcfadden1974, @cox1989, @nagelkerke1991 and @tjur2009,
      and discrimination by the area under the ROC curve with the interval of @delong1988.
    firth: >-
      Discrimination is described by the coefficient of @tjur2009, and by the area under the ROC
      curve with the interval of @delong1988.
few_events: The rarer outcome occurs fewer than ten times for each coefficient, so the estimates may be biased and unstable [@peduzzi1996].
several_peaks: The penalised likelihood of this model, or its profile, has several peaks, as can happen when a few observations decide the result. The values are for the highest peak found; other software may stop at a lower one and give other values.
hosmer_lemeshow:
  passed: The Hosmer–Lemeshow test gave no evidence of poor calibration, {{ test }}.
  failed: The Hosmer–Lemeshow test indicates that the predicted probabilities depart from the observed rates, {{ test }}. The model may lack a term.
firth:
  some: By the penalised likelihood-ratio test, the model for {{ outcome }} (event "{{ event }}") fitted the data significantly better than the null model, {{ test }}, Tjur's *R*² = {{ r2 }}.
  none: By the penalised likelihood-ratio test, the model for {{ outcome }} (event "{{ event }}") did not fit the data significantly better than the null model, {{ test }}, Tjur's *R*² = {{ r2 }}.
effect:
  number:
    positive: Higher values of {{ name }} were associated with higher odds of the event, {{ apa(stats) }}.
    negative: Higher values of {{ name }} were associated with lower odds of the event, {{ apa(stats) }}.
  level:
    positive: For {{ name }}, the odds of the event were higher in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    negative: For {{ name }}, the odds of the event were lower in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
auc: The area under the ROC curve was {{ auc }}, {{ apa(ci) }} (@fig-self-roc).
axes:
  probability: Probability of the event
  predicted: Predicted probability
  observed: Observed share of events
  sensitivity: Sensitivity
  false_positive_rate: 1 − specificity
  count: Count
  coefficient: Coefficient
coefficients:
  title: Coefficients of the logistic regression
  note:
    ml: '*N* = {{ n }}. Outcome: {{ outcome }}; event: "{{ event }}". *OR* = odds ratio; CI = Wald confidence interval for *OR*.'
    firth: >-
      *N* = {{ n }}. Outcome: {{ outcome }}; event: "{{ event }}". *OR* = odds ratio. Tests (1 *df*) and
      confidence intervals (CI) for *OR* come from the profile of the penalised likelihood.
classification:
  title: Observed and predicted outcomes
  observed: Observed
  predicted: Predicted
  correct: Correct
  overall: Overall
  note: '"{{ event }}" is predicted where its probability is at least {{ cutoff }}. The figures come from the data that the model was fitted to, so they may be optimistic.'
roc:
  area: Area under the ROC curve
  title: ROC curve of the model
  alt: Sensitivity against 1 − specificity. The area under the curve is {{ auc }}.
  note: "{{ apa(auc) }}. The dashed line marks classification by chance."
calibration:
  title: Calibration of the model
  alt:
    passed: Observed shares of events against predicted probabilities. They do not depart significantly from the diagonal.
    failed: Observed shares of events against predicted probabilities. They depart significantly from the diagonal.
    untested: Observed shares of events against predicted probabilities, in too few groups for a test.
  note: Each point is a group between deciles of the predicted probability. The dashed line marks perfect calibration.
discrimination:
  title: Predicted probabilities by observed outcome
  panel: "{{ level | capital }}"
  alt: Two histograms of the predicted probability, one for each outcome. Their means differ by {{ tjur }}.
  note: The probability is that of "{{ event }}". Dashed lines mark the means; their difference is Tjur's *R*² = {{ tjur }}.
probabilities: 'Predicted probability of the event ({{ outcome }}: "{{ event }}")'
separation:
  method: A binary logistic regression of {{ outcome }} ("{{ event }}" being the event) was attempted by maximum likelihood.
  found: The outcome is separated by {{ names }}, so no finite maximum-likelihood estimate exists [@albert1984].
  mention: "@tbl-self-steps shows how the estimate grows in magnitude for as long as the algorithm runs."
  title: 'The coefficient of "{{ name }}" by the number of iterations'
  steps: Iterations
  alt: The coefficient moves further from zero with each iteration, and does not settle.
  invalid: None of these values is a valid estimate.
code:
  firth: Fit the model by Firth's method, with profile intervals
  penalised: The penalised likelihood and its maximum (logistf may fail on these data)
  starts: Starting values near the highest peaks
  roc: Area under the ROC curve, with DeLong's interval
  hosmer_lemeshow: Hosmer–Lemeshow test
  classification: Classification table
  steps: Stop the fit after more and more iterations
