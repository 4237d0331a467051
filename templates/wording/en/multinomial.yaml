title: Multinomial logistic regression
method: >-
  A multinomial logistic regression [@hosmer2013] was fitted by maximum likelihood, with {{ outcome }}
  as the outcome ("{{ reference }}" being the baseline category) and {{ predictors }} as
  {{ predictors | length | plural("the predictor", "predictors") }}.
few_rows: The category "{{ level }}" has fewer than ten observations for each of its coefficients, so the estimates may be biased and unstable.
terms:
  title: Likelihood-ratio tests of the predictors
  mention: These likelihood-ratio tests are listed in @tbl-self-terms.
  note: Each test compares the model with one that lacks this term. A term that is part of an interaction is not tested.
versus: '"{{ category }}" versus "{{ baseline }}"'
compared: The following odds are those of "{{ category }}" against "{{ baseline }}".
effect:
  number:
    positive: Higher values of {{ name }} were associated with higher odds of "{{ category }}", {{ apa(stats) }}.
    negative: Higher values of {{ name }} were associated with lower odds of "{{ category }}", {{ apa(stats) }}.
  level:
    positive: For {{ name }}, the odds of "{{ category }}" were higher in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
    negative: For {{ name }}, the odds of "{{ category }}" were lower in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Coefficients of the multinomial logistic regression
  note: '*N* = {{ n }}. Outcome: {{ outcome }}; baseline category: "{{ reference }}". *OR* = odds ratio; CI = Wald confidence interval for *OR*.'
code:
  fit: Fit the model on uncorrelated columns, where the search is stable, and convert back
  terms: Likelihood-ratio test of each term
