title: Moderation analysis
method:
  model: >-
    To test whether {{ moderator }} moderates the association between {{ predictor }} and
    {{ outcome }}, a linear regression with their interaction was fitted by ordinary least
    squares{% if covariates %}, adjusting for {{ covariates }}{% endif %}.
  probing: >-
    The association was described by simple slopes [@aiken1991]{% if regions %} and by the
    Johnson–Neyman technique [@johnson1936; @bauer2005]{% endif %}.
interaction:
  some: "The interaction was statistically significant, {{ apa(stats) }}: the association between {{ predictor }} and {{ outcome }} varied with {{ moderator }}."
  none: The interaction was not statistically significant, {{ apa(stats) }}, so the data do not show that the association between {{ predictor }} and {{ outcome }} varies with {{ moderator }}.
at:
  low: "*M* − 1 *SD* = {{ value }}"
  mean: "*M* = {{ value }}"
  high: "*M* + 1 *SD* = {{ value }}"
  low_end: Min = {{ value }}
  high_end: Max = {{ value }}
where:
  low: At a low value of {{ moderator }} ({{ at }})
  mean: At the mean of {{ moderator }} ({{ at }})
  high: At a high value of {{ moderator }} ({{ at }})
  value: Where {{ moderator }} was {{ at }}
  category: Where {{ moderator }} was "{{ at }}"
effect:
  number:
    positive: "{{ where }}, the association was positive, {{ apa(stats) }}."
    negative: "{{ where }}, the association was negative, {{ apa(stats) }}."
    none: "{{ where }}, the association was not statistically significant, {{ apa(stats) }}."
  level:
    positive: '{{ where }}, the outcome was higher for "{{ level }}" than for "{{ reference }}", {{ apa(stats) }}.'
    negative: '{{ where }}, the outcome was lower for "{{ level }}" than for "{{ reference }}", {{ apa(stats) }}.'
    none: '{{ where }}, the difference between "{{ level }}" and "{{ reference }}" was not statistically significant, {{ apa(stats) }}.'
regions:
  throughout:
    positive: By the Johnson–Neyman technique, the slope of {{ predictor }} was significantly positive over the whole observed range of {{ moderator }}.
    negative: By the Johnson–Neyman technique, the slope of {{ predictor }} was significantly negative over the whole observed range of {{ moderator }}.
    none: By the Johnson–Neyman technique, the slope of {{ predictor }} was not statistically significant anywhere in the observed range of {{ moderator }}.
  some: >-
    By the Johnson–Neyman technique, within the observed range of {{ moderator }} the slope of
    {{ predictor }} was significantly {{ stretches }} ({{ share }} of the observations).
  below: "{{ 'positive' if positive else 'negative' }} at values below {{ high }}"
  above: "{{ 'positive' if positive else 'negative' }} at values above {{ low }}"
  between: "{{ 'positive' if positive else 'negative' }} at values from {{ low }} to {{ high }}"
mention:
  some: "@tbl-self-slopes and @fig-self-slopes show the simple slopes."
  none: "@tbl-self-slopes and @fig-self-slopes show the simple slopes as a description only: they do not differ significantly from each other."
  regions: "@fig-self-johnson_neyman shows how the slope changes."
beyond: The observed range of {{ moderator }} does not include {{ at }}, so the slope there is an extrapolation.
slope: Simple slope
slopes:
  title: Simple slopes of {{ predictor }} by {{ moderator }}
  note: "Outcome: {{ outcome }}. CI = confidence interval; {{ apa(df) }}. The *p* values are not adjusted for multiple tests.{% if robust %} Standard errors are robust (HC3).{% endif %}"
  difference: Each *b* is the difference of "{{ level }}" from "{{ reference }}".
figures:
  slopes:
    title: Predicted values of {{ outcome }} by {{ predictor }} and {{ moderator }}
    alt: A line of {{ outcome }} against {{ predictor }} for each value of {{ moderator }}. The slopes are {{ slopes }}.
    note: "{% if bars %}Error bars{% else %}Bands{% endif %} are {{ level }} confidence intervals.{% if covariates %} Covariates are averaged over the sample.{% endif %}"
  regions:
    title: Johnson–Neyman plot of the slope of {{ predictor }} against {{ moderator }}
    note: >-
      The band is the {{ level }} confidence interval; the slope is significant where it excludes
      zero.{% if bounds %} Vertical lines mark the limits of significance: {{ bounds }}.{% endif %}
code:
  interaction: Test the interaction, and find its share of the variance
  slopes: Simple slopes, as weighted sums of the coefficients
  regions: "Johnson–Neyman: where the slope's t equals its critical value"
