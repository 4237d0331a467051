count: Count
function: "{{ name }}({{ of }})"
level: "{{ of }}: {{ level }}"
cell: "{{ first }} / {{ second }}"
dropped: >-
  {{ n }} {{ n | plural("observation with missing data is", "observations with missing data are") }}
  left out.
thinned: >-
  For legibility, {{ shown }} of the {{ n }} points are drawn: the most extreme ones, and a random
  sample of the rest. All of them enter the calculations.
scatter:
  title: "Scatter plot of {{ y }} against {{ x }}{% if by %}, by {{ by }}{% endif %}"
  alt: Scatter plot of {{ y }} against {{ x }} for {{ n }} observations, with the correlation {{ apa(r) }}.
  alt_constant: Scatter plot of {{ y }} against {{ x }}. One of them has the same value in every observation.
  trend: >-
    {% if several %}The lines are fitted by least squares within each group, and the bands are their
    {{ level }} confidence intervals.{% else %}The line is fitted by least squares, and the band is
    its {{ level }} confidence interval.{% endif %}
  no_trend: No line is drawn for fewer than three points, or for points with one horizontal position.
histogram:
  title: "Distribution of {{ x }}{% if by %}, by {{ by }}{% endif %}"
  alt: Histogram of {{ x }}. The {{ n }} values run from {{ low }} to {{ high }}, with a median of {{ median }}.
box:
  title: "Distribution of {{ y }}{% if x %}, by {{ x }}{% endif %}{% if by %} and {{ by }}{% endif %}"
  alt: "Box plot of {{ y }}. {% if x %}The medians are {{ cells }}.{% else %}The median is {{ cells }}.{% endif %}"
  note: >-
    A box spans the quartiles, and its line is the median. Whiskers reach the furthest values within
    {{ 1.5 | digits(1) }} interquartile ranges of the box; points are values beyond them.
counts:
  title: "Number of observations by {{ x }}{% if by %} and {{ by }}{% endif %}"
  alt: Bar chart of {{ x }}. The counts are {{ cells }}.
means:
  title: "Mean of {{ y }} by {{ x }}{% if by %} and {{ by }}{% endif %}"
  alt: Bar chart of {{ y }}. The means are {{ cells }}.
  note: Error bars are {{ level }} confidence intervals of the means.
curve:
  title: Graph of {{ functions }}
  alt: Graph of {{ functions }}, for x from {{ low }} to {{ high }}.
