title: Descriptive statistics
method:
  numeric: Numeric variables are described by their mean, standard deviation, quartiles, range, skewness and kurtosis [@joanes1998].
  normality: Normality was checked with the Shapiro–Wilk test [@shapiro1965].
  categorical: Categorical variables are described by counts and percentages.
  by: The statistics are given for each group of {{ by }} and for the groups together.
  missing: Each variable is described in the observations that have a value for it.
mention:
  numeric: "@tbl-self-numeric describes the numeric variables."
  numeric_and_figure: "@tbl-self-numeric gives the descriptive statistics, and @fig-self-distributions shows the distributions."
  categorical: "@tbl-self-categorical gives the counts and percentages."
  categorical_and_figure: "@tbl-self-categorical and @fig-self-counts show how often each category occurred."
mean: The mean of {{ name }} was {{ mean }} ({{ apa(sd) }}), and its values ranged from {{ min }} to {{ max }}.
mean_by: The mean of {{ name }} was {{ groups }}.
in_group: "{{ stats[0] }}{% if stats | length > 1 %} ({{ apa(stats[1]) }}){% endif %} in the “{{ name }}” group"
constant: The only value of {{ name }} was {{ mean }}.
level: “{{ name }}”
mode: The most frequent category of {{ name }} was {{ levels }} ({{ apa(n, share) }}).
modes: The most frequent categories of {{ name }} were {{ levels }} ({{ apa(n, share) }} each).
not_normal:
  all: The Shapiro–Wilk test showed a significant departure from normality for {{ names }}.
  groups: The Shapiro–Wilk test showed a significant departure from normality in at least one group for {{ names }}.
normal:
  all: The Shapiro–Wilk test showed no significant departure from normality in any distribution tested.
  rest: No other distribution tested departed significantly from it.
total: Total
category: Variable and category
missing: Missing
tables:
  numeric: Descriptive statistics{% if by %} by {{ by }}{% endif %}
  categorical: Counts and percentages{% if by %} by {{ by }}{% endif %}
notes:
  shape: '{{ symbol("skewness") }} = skewness and {{ symbol("kurtosis") }} = excess kurtosis, both as in SPSS.'
  shapiro: "*W* and *p* are of the Shapiro–Wilk test."
  empty: A cell is empty where the number of values, or their lack of variation, does not allow the statistic.
  shares: Percentages are of the observations that have a value.
  shares_by: Percentages are within each group, of the observations that have a value.
figures:
  histograms: {title: "{% if several %}Histograms{% else %}Histogram{% endif %}", alt: "Histogram. {{ result }}"}
  boxes: {title: Distributions in each group, alt: "Box plot. {{ result }}"}
  bars: {title: Number of observations in each category, alt: "Bar chart. {{ result }}"}
code:
  rows: Keep the rows whose group is known
  numeric: Describe the numeric variables
  categorical: Count the categories
