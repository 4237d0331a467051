title: "{{ test | capital }}: {{ subject }}"
variable: "{{ name }}"
group_with: the “{{ name }}” group ({{ apa(stats) }})
one_tailed: one-tailed
subject:
  one: "{{ outcome }} by {{ by }}"
  many: outcomes by {{ by }}
  columns: "{{ names }}"
one_sided:
  greater: The test was one-tailed, with the mean expected to be above that value.
  less: The test was one-tailed, with the mean expected to be below that value.
  intervals: Confidence intervals are two-sided.
  groups: The test was one-tailed, with higher values expected in the “{{ high }}” group than in the “{{ low }}” group.
  paired: The test was one-tailed, with higher values expected for {{ high }} than for {{ low }}.
rows_by_outcome: >-
    The analysis used {{ n }} observations{% if dropped > 0 %} and left out {{ dropped }} with missing values{% endif %};
    each outcome was tested on the observations that had a value for it.
adjust:
  with:
    holm: with the correction of @holm1979
    bonferroni: with the Bonferroni correction
    fdr: with the correction of @benjamini1995
    none: with no correction for multiple testing
  method:
    holm: The *p* values of the {{ tests }} outcomes were corrected by the method of @holm1979.
    bonferroni: The *p* values of the {{ tests }} outcomes were corrected by the Bonferroni method.
    fdr: The *p* values of the {{ tests }} outcomes were corrected to control the false discovery rate [@benjamini1995].
    none: The *p* values of the {{ tests }} outcomes were not corrected for multiple testing.
  note:
    holm: '{{ symbol("p_holm") }} = *p* with the Holm correction.'
    bonferroni: '{{ symbol("p_bonferroni") }} = *p* with the Bonferroni correction.'
    fdr: '{{ symbol("p_fdr") }} = *p* with the Benjamini–Hochberg correction.'
    none: The *p* values are not corrected for multiple testing.
checks:
  normal: The Shapiro–Wilk test [@shapiro1965] showed no significant departure from normality in the groups tested (smallest {{ apa(p) }}).
  not_normal: The Shapiro–Wilk test [@shapiro1965] showed a significant departure from normality in {{ groups }}.
  equal: Levene’s test, centred on medians [@brown1974], showed no significant difference between the variances, {{ apa(test) }}.
  unequal: Levene’s test, centred on medians [@brown1974], showed that the variances differed significantly, {{ apa(test) }}.
  untested: Normality was not tested where there were fewer than three values, more than {{ most }}, or no variation.
  many:
    normal: Shapiro–Wilk tests [@shapiro1965] showed no significant departure from normality in the groups tested.
    not_normal: Shapiro–Wilk tests [@shapiro1965] showed a significant departure from normality in at least one group for {{ outcomes }}.
    equal: Levene’s tests, centred on medians [@brown1974], showed no significant difference between the groups’ variances.
    unequal: Levene’s tests, centred on medians [@brown1974], showed significantly different variances for {{ outcomes }}.
doubts:
  normality: >-
    The distribution of {{ outcomes }} departs from normality in a group of fewer than {{ size }} observations,
    so the *p* value may be inaccurate. It is worth confirming the result with {{ instead }}.
  spread: >-
    The groups differ in the spread of {{ outcomes }}, so the rank test should not be read as a comparison of medians,
    and its *p* value may be inaccurate.
result:
  one:
    differ_above: The mean of {{ outcome }} ({{ apa(about) }}) was significantly higher than {{ mu }}, {{ apa(stats) }}.
    differ_below: The mean of {{ outcome }} ({{ apa(about) }}) was significantly lower than {{ mu }}, {{ apa(stats) }}.
    same: The mean of {{ outcome }} ({{ apa(about) }}) did not differ significantly from {{ mu }}, {{ apa(stats) }}.
    not_higher_above: The mean of {{ outcome }} ({{ apa(about) }}) was not significantly higher than {{ mu }}, {{ apa(stats) }}.
    not_higher_below: The mean of {{ outcome }} ({{ apa(about) }}) was not significantly lower than {{ mu }}, {{ apa(stats) }}.
  two:
    means:
      differ: The mean of {{ outcome }} was significantly higher in the “{{ first }}” group ({{ apa(about_first) }}) than in the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: The mean of {{ outcome }} did not differ significantly between the “{{ first }}” group ({{ apa(about_first) }}) and the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
      not_higher: The mean of {{ outcome }} was not significantly higher in the “{{ first }}” group ({{ apa(about_first) }}) than in the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
    ranks:
      differ: Values of {{ outcome }} were significantly higher in the “{{ first }}” group ({{ apa(about_first) }}) than in the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Values of {{ outcome }} did not differ significantly between the “{{ first }}” group ({{ apa(about_first) }}) and the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
      not_higher: Values of {{ outcome }} were not significantly higher in the “{{ first }}” group ({{ apa(about_first) }}) than in the “{{ second }}” group ({{ apa(about_second) }}), {{ apa(stats) }}.
  paired:
    means:
      differ: The mean was significantly higher for {{ first }} ({{ apa(about_first) }}) than for {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: The mean did not differ significantly between {{ first }} ({{ apa(about_first) }}) and {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
      not_higher: The mean was not significantly higher for {{ first }} ({{ apa(about_first) }}) than for {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
    ranks:
      differ: Values were significantly higher for {{ first }} ({{ apa(about_first) }}) than for {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Values did not differ significantly between {{ first }} ({{ apa(about_first) }}) and {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
      not_higher: Values were not significantly higher for {{ first }} ({{ apa(about_first) }}) than for {{ second }} ({{ apa(about_second) }}), {{ apa(stats) }}.
  several:
    means:
      differ: The mean of {{ outcome }} differed significantly by {{ by }}, {{ apa(stats) }}.
      same: The mean of {{ outcome }} did not differ significantly by {{ by }}, {{ apa(stats) }}.
    ranks:
      differ: Values of {{ outcome }} differed significantly by {{ by }}, {{ apa(stats) }}.
      same: Values of {{ outcome }} did not differ significantly by {{ by }}, {{ apa(stats) }}.
  repeated:
    ranks:
      differ: Values differed significantly between the measurements, {{ apa(stats) }}.
      same: Values did not differ significantly between the measurements, {{ apa(stats) }}.
  rest:
    two_sided: No significant difference by {{ by }} was found for {{ outcomes }} ({% if outcomes | length > 1 %}smallest {% endif %}{{ apa(p) }}).
    one_sided: No significant difference in the expected direction was found for {{ outcomes }} ({% if outcomes | length > 1 %}smallest {% endif %}{{ apa(p) }}).
pairs:
  name: "{{ first | capital }} – {{ second }}"
  head: Comparison
  groups: Values were significantly higher in the “{{ high }}” group than in the “{{ low }}” group, {{ apa(stats) }}.
  repeated: Values were significantly higher for {{ high }} than for {{ low }}, {{ apa(stats) }}.
  none: No single pair differed significantly.
  counted: Of the {{ n }} pairs, {{ found }} differed significantly.
  rest: '{{ n | plural(one="The remaining pair", other="The remaining pairs") }} did not differ significantly.'
mention:
  test: "@tbl-self-test gives the descriptive statistics and the tests."
  test_and_means: "@tbl-self-test gives the statistics, and @fig-self-means shows each mean with its confidence interval."
  test_and_box: "@tbl-self-test gives the statistics, and @fig-self-box shows the distributions."
  groups_and_means: "@tbl-self-groups gives the descriptive statistics, and @fig-self-means shows the means."
  groups_and_box: "@tbl-self-groups gives the descriptive statistics, and @fig-self-box shows the distributions."
  pairwise: "@tbl-self-pairwise gives the pairwise comparisons."
tables:
  test: "{{ subject | capital }}: {{ test }}"
  groups: "{{ subject | capital }}: descriptive statistics"
  pairwise: "{{ subject | capital }}: pairwise comparisons"
  checks: Tests of normality and of equal variances
heads:
  variable: Variable
  variable_and_group: Variable and group
  sized: "{{ name | capital }} ({{ apa(n) }})"
  all: All measurements
  higher_than: Higher than
  shapiro: Shapiro–Wilk
  levene: Levene
notes:
  mean_rank: '{{ symbol("mean_rank") }} = mean rank.'
  mean_interval: CI = confidence interval of the mean.
  quartiles: Quartiles are interpolated as in R (type 7), and can differ from those of SPSS.
  higher_than: The last column names the groups with significantly lower values in the post hoc tests, which follow only a significant overall test.
  levene: Levene’s test is centred on medians; SPSS centres it on means by default.
figures:
  value: Value
  box: "{{ subject | capital }}: box plot"
  box_alt: Box plot. {{ result }}
  means: "{{ subject | capital }}: means and confidence intervals"
  means_alt: Plot of means. {{ result }}
  means_note: Error bars show the {{ level }} confidence interval of each mean.
code:
  rank_biserial: Rank-biserial correlation and its confidence interval
  scores: Turn the ordered categories into numbers
  split: Keep the complete rows and split the outcome by group
  complete: Keep the complete rows
  describe: Descriptive statistics
  checks: Shapiro–Wilk and Levene tests
  loop: "For each outcome: descriptive statistics, assumptions, the test and its effect size"
  adjust:
    holm: Holm correction across the outcomes
    bonferroni: Bonferroni correction across the outcomes
    fdr: Benjamini–Hochberg correction across the outcomes
    none: The p values, without correction
