title:
  pearson: Pearson correlation{% if several %}s{% endif %}
  spearman: Spearman rank correlation{% if several %}s{% endif %}
  kendall: Kendall rank correlation{% if several %}s{% endif %}
method:
  pearson: >-
    {% if several %}Linear associations were{% else %}The linear association was{% endif %} measured
    by Pearson's *r*, with a confidence interval from Fisher's *z* transformation.
  spearman: >-
    {% if several %}Monotonic associations were{% else %}The monotonic association was{% endif %} measured
    by Spearman's rank correlation ({{ symbol("rho") }}), with an approximate confidence interval [@fieller1957].
  kendall: >-
    {% if several %}Monotonic associations were{% else %}The monotonic association was{% endif %} measured
    by Kendall's rank correlation ({{ symbol("tau") }}), with an approximate confidence interval [@fieller1957].
  pairwise: Each coefficient rests on the observations that had a value for both of its variables.
  greater: "Tests and intervals were one-sided: a positive correlation was expected."
  less: "Tests and intervals were one-sided: a negative correlation was expected."
  plain_intervals: The confidence intervals were not adjusted.
  adjust:
    holm: The {{ n }} *p* values were adjusted by Holm's method [@holm1979].
    bonferroni: The {{ n }} *p* values were adjusted by Bonferroni's method.
    fdr: The {{ n }} *p* values were adjusted to control the false discovery rate [@benjamini1995].
    none: The *p* values were not adjusted for multiple testing.
checks:
  variable: "{{ name }} ({{ apa(test) }})"
  normal: >-
    Shapiro–Wilk tests [@shapiro1965] showed no significant departure from normality{% if not every %}
    for {{ names }}{% endif %} ({% if names | length > 1 %}smallest {% endif %}{{ apa(p) }}).
  not_normal: Shapiro–Wilk tests [@shapiro1965] showed a significant departure from normality for {{ names }}.
  large_sample: In a sample of this size, the test of *r* is little affected by such departures, though outliers can still distort the coefficient and its interval.
doubts:
  normality: >-
    With fewer than {{ size }} observations and a departure from normality in {{ names }}, the *p* value
    and the interval of Pearson's *r* may be inaccurate. Spearman's correlation makes no such assumption.
plain:
  positive: "There was a significant positive correlation between {{ x }} and {{ y }}, {{ apa(stats) }}: higher values of one tended to go with higher values of the other."
  negative: "There was a significant negative correlation between {{ x }} and {{ y }}, {{ apa(stats) }}: higher values of one tended to go with lower values of the other."
brief:
  positive: The correlation between {{ x }} and {{ y }} was positive and significant, {{ apa(stats) }}.
  negative: The correlation between {{ x }} and {{ y }} was negative and significant, {{ apa(stats) }}.
  none: The correlation between {{ x }} and {{ y }} was not significant, {{ apa(stats) }}.
  not_positive: The correlation between {{ x }} and {{ y }} was not significantly above zero, {{ apa(stats) }}.
  not_negative: The correlation between {{ x }} and {{ y }} was not significantly below zero, {{ apa(stats) }}.
strength:
  negligible: By the conventions of @cohen1988, the correlation is negligible.
  small: By the conventions of @cohen1988, the correlation is weak.
  medium: By the conventions of @cohen1988, the correlation is moderate.
  large: By the conventions of @cohen1988, the correlation is strong.
result:
  none: None of the {{ n }} correlations was significant.
  counted: Of the {{ n }} correlations, {{ found }} {{ found | plural("was", "were") }} significant ({{ positive }} positive, {{ negative }} negative).
  listed: between {{ x }} and {{ y }} ({{ apa(stats) }})
  strongest: '{% if pairs | length > 1 %}The strongest of them were{% else %}It was the one{% endif %} {{ pairs }}.'
mention:
  scatter: "@fig-self-scatter shows the observations."
  pairs: "@tbl-self-pairs lists the coefficients."
  both: "@tbl-self-matrix gives the correlation matrix, and @tbl-self-pairs the confidence intervals and *p* values."
  heat_map: "@tbl-self-matrix gives the correlation matrix, and @fig-self-heat_map shows its pattern."
heads:
  pair: Variables
  numbered: '{{ number }}\. {{ name | capital }}'
tables:
  pairs: "{{ title }} with confidence intervals"
notes:
  size: "{{ apa(n) }}."
  sizes: Missing values were excluded pairwise, so *n* ranges from {{ least }} to {{ most }}.
  stars: '\**p* < {{ 0.05 | stat("alpha") }}. \*\**p* < {{ 0.01 | stat("alpha") }}. \*\*\**p* < {{ 0.001 | stat("alpha") }}.'
  interval: CI = confidence interval.
  one_sided: Tests are one-sided.
  exact: Without tied ranks, *p* comes from the permutation distribution of the coefficient, as in R; SPSS uses a large-sample approximation.
  adjusted: Asterisks follow {{ p }}.
figures:
  heat_map: "{{ title }} as a heat map"
  heat_map_alt: A heat map of the correlations. The strongest is between {{ x }} and {{ y }}, {{ apa(r) }}.
code:
  describe: The rows that can be used, and a summary of each variable
  normality: Shapiro–Wilk tests
  untied: Upper tail of Spearman's S without ties (Best and Roberts, 1975), as R uses it
  fit: Coefficients, confidence intervals and tests
