title: Reliability analysis
method:
  alpha: The internal consistency of {% if several %}each{% else %}the{% endif %} scale was estimated by Cronbach's α [@cronbach1951], with a confidence interval based on the *F* distribution [@feldt1987].
  omega: McDonald's ω [@mcdonald1999] was computed from a one-factor model fitted by maximum likelihood.
  no_omega: No ω is given{% if names %} for {{ names }}{% endif %}, because a one-factor model had no proper solution.
  reversed: '{{ names | length | plural("Item", "Items") }} {{ names }} {{ names | length | plural("was", "were") }} reverse-scored.'
  listwise: Each scale was analysed on the observations that had an answer to all of its items.
result:
  acceptable: The internal consistency of the {% if name %}{{ name }} {% endif %}scale ({{ k }} items) was satisfactory, {{ apa(stats) }}.
  low: The internal consistency of the {% if name %}{{ name }} {% endif %}scale ({{ k }} items) was low, {{ apa(stats) }}.
  range: Across the scales, Cronbach's α ranged from {{ least }} to {{ most }}.
weak: '{% if name %}In the {{ name }} scale, the{% else %}The{% endif %} correlation with the sum of the other items was below {{ bound }} for {{ items }}.'
mention:
  scales: "@tbl-self-scales gives the coefficients."
  items: "@tbl-self-scales gives the coefficients, and @tbl-self-items the statistics of each item."
doubts:
  negative: >-
    {{ items | length | plural("Item", "Items") }} {{ items }} {{ items | length | plural("correlates", "correlate") }} negatively with the rest of the
    {% if name %}{{ name }} {% endif %}scale. Check the scoring key for items that should be reversed.
  low: >-
    Cronbach's α is below the conventional {{ bound }} [@nunnally1994]{% if names %} for {{ names }}{% endif %},
    so results based on these scores call for caution.
heads:
  all: All items
  scale: Scale
  n_items: Items
  mean_r: Mean *r*
  item_rest: Item–rest *r*
  alpha_if_dropped: α if dropped
  reversed: "{{ name | capital }} (R)"
tables:
  scales: Internal consistency of the scale{% if several %}s{% endif %}
  items: Item statistics
notes:
  scales: α = Cronbach's alpha; CI = its confidence interval; {% if omega %}ω = McDonald's omega; {% endif %}mean *r* = the mean correlation between items.
  listwise: Observations with an unanswered item were left out, as in SPSS; R's psych deletes them pairwise.
  items: Item–rest *r* is the correlation of an item with the sum of the other items (the corrected item–total correlation).
  reversed: (R) marks a reversed item, whose statistics are given after reversal.
figures:
  title: Cronbach's α with {{ level }} confidence intervals
  axis: Cronbach's α
  alt: A plot of Cronbach's α. {{ found | capital }}.
  note: The dashed line marks the conventional {{ bound }}.
code:
  function: Reliability coefficients and item statistics of one scale
  scales: Each scale, with its reversed items
