title: Interrater agreement
kappa:
  method:
    none: Agreement between {{ x }} and {{ y }} was measured by Cohen's κ [@cohen1960].
    linear: Agreement between {{ x }} and {{ y }} was measured by Cohen's weighted κ [@cohen1968], with linear weights.
    quadratic: Agreement between {{ x }} and {{ y }} was measured by Cohen's weighted κ [@cohen1968], with quadratic weights.
    interval: Its confidence interval and test used large-sample standard errors [@fleiss1969].
  matched: The two ratings were identical in {{ share }} of the {{ n }} cases.
  result:
    above: Agreement was significantly higher than expected by chance, {{ apa(stats) }}.
    below: Agreement was significantly lower than expected by chance, {{ apa(stats) }}.
    none: Agreement did not differ significantly from that expected by chance, {{ apa(stats) }}.
  strength:
    slight: By the conventions of @landis1977, this is slight agreement.
    fair: By the conventions of @landis1977, this is fair agreement.
    moderate: By the conventions of @landis1977, this is moderate agreement.
    substantial: By the conventions of @landis1977, this is substantial agreement.
    almost_perfect: By the conventions of @landis1977, this is almost perfect agreement.
  dominant: Most ratings fall in the category “{{ level }}”. Chance agreement is then high, and κ can be low although the ratings nearly always match [@feinstein1990].
  few: With fewer than {{ size }} cases, the interval and the *p* value of κ are only rough.
  conflict: The interval and the test of κ use different standard errors, and here they disagree about zero. The conclusion follows the test.
  mention: "@tbl-self-counts sets the two ratings against each other."
  table: Ratings of {{ x }} against those of {{ y }}
  note: Identical ratings lie on the diagonal. {{ apa(stats) }}.
  figure: How often each rater used each category
  alt: A bar chart of the two raters' categories. Their ratings match in {{ share }} of cases, {{ apa(kappa) }}.
icc:
  method: The reliability of the ratings ({{ raters }}) was measured by the intraclass correlation {{ form }} of @shrout1979.
  form:
    single: ICC({{ case }},1)
    average: ICC({{ case }},*k*)
  model:
    agreement: It rests on a two-way random-effects model and measures the absolute agreement of {% if average %}the raters' mean{% else %}single ratings{% endif %}.
    consistency: It rests on a two-way mixed-effects model and measures the consistency of {% if average %}the raters' mean{% else %}single ratings{% endif %}, ignoring constant differences between raters.
    oneway: It rests on a one-way random-effects model and measures the absolute agreement of {% if average %}the raters' mean{% else %}single ratings{% endif %}.
  result:
    some: The intraclass correlation for {% if average %}mean{% else %}single{% endif %} ratings was significantly above zero, {{ apa(stats) }}.
    none: The intraclass correlation for {% if average %}mean{% else %}single{% endif %} ratings was not significantly above zero, {{ apa(stats) }}.
  grade:
    one: By the guidelines of @koo2016, the confidence interval indicates {{ low }} reliability.
    range: By the guidelines of @koo2016, the confidence interval indicates {{ low }} to {{ high }} reliability.
  grades: {poor: poor, moderate: moderate, good: good, excellent: excellent}
  few: With fewer than {{ size }} cases, the ICC is estimated imprecisely [@koo2016].
  mention: "@tbl-self-icc gives the coefficients."
  table: Intraclass correlations
  heads:
    unit: Unit
    form: Form
    single: Single rating
    average: Mean of the raters
  notes:
    agreement: Two-way model, absolute agreement; the default in SPSS is consistency.
    consistency: Two-way model, consistency.
    oneway: One-way model.
    test: "Test against zero: {{ apa(test) }}."
  figure:
    title: Each rating against the mean rating of its case
    x: Mean rating of the case
    y: Rating
    alt: A scatter plot of ratings against each case's mean rating, {{ apa(icc) }}.
    note: Under perfect agreement, every point would lie on the dashed line.
code:
  kappa: Observed agreement, chance agreement and kappa
  test: Standard errors (Fleiss, Cohen and Everitt, 1969), interval and test
  squares: Mean squares and the F test
  icc: The ICC of single and of mean ratings, with confidence intervals
