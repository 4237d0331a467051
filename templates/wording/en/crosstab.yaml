title:
  independence: Association between {{ x }} and {{ y }}
  symmetry: Comparison of {{ x }} and {{ y }}
method:
  chi2: The association between {{ x }} and {{ y }} was tested by Pearson's χ² test of independence, without a continuity correction [@agresti2013].
  fisher: The association between {{ x }} and {{ y }} was tested by Fisher's exact test [@agresti2013].
  freeman: The association between {{ x }} and {{ y }} was tested by Fisher's exact test, as extended to larger tables [@freeman1951].
  simulated: Its *p* value was estimated from {{ n }} random tables with the same margins.
  one_sided: "The test was one-sided: the category “{{ level }}” was expected to be more common in the group “{{ high }}” than in the group “{{ low }}”."
  size: The effect size was Cramér's *V*{% if interval %}, with an interval from the noncentral χ² distribution{% endif %}.
checks:
  enough: No expected count was below 5 (the smallest was {{ least }}).
  few: Expected counts were below 5 in {{ share }} of the cells and the smallest was {{ least }}, which is within the limits for the χ² test [@cochran1954].
  sparse: Expected counts were below 5 in {{ share }} of the cells and the smallest was {{ least }}, which is too low for the χ² test [@cochran1954].
  reaches_zero: The interval of *V* is two-sided while the χ² test uses one tail, so it can reach zero although the test is significant.
doubts:
  sparse: Some expected counts are small. The conclusion therefore rests on Fisher's test, and the residuals and the interval of *V* are only rough.
  bowker: Few cases moved between some pairs of categories, so the *p* value may be inaccurate. Merging categories would help.
result:
  some: '{% if fisher %}Fisher’s exact test showed{% else %}There was{% endif %} a significant association between {{ x }} and {{ y }}, {{ apa(stats) }}.'
  none: The association between {{ x }} and {{ y }} was not significant{% if fisher %} by Fisher's exact test{% endif %}, {{ apa(stats) }}.
  not_as_expected: Fisher's exact test showed no significant association between {{ x }} and {{ y }} in the expected direction, {{ apa(stats) }}.
  contrast:
    two: The category “{{ level }}” of {{ y }} was more common in the {{ x }} group “{{ high }}” ({{ most }}) than in the group “{{ low }}” ({{ least }}).
    several: The category “{{ level }}” of {{ y }} was most common in the {{ x }} group “{{ high }}” ({{ most }}) and least common in the group “{{ low }}” ({{ least }}).
mention:
  counts: "@tbl-self-counts gives the counts, and @fig-self-bars shows the percentages."
  residuals: The adjusted residuals in @tbl-self-residuals show which cells depart most from independence.
tables:
  counts: Counts and percentages of {{ y }} by {{ x }}
  residuals: Adjusted standardised residuals for {{ y }} by {{ x }}
  paired: Counts of {{ x }} by {{ y }}
notes:
  percent: Columns are the categories of {{ y }}; percentages are within rows.
  chi2: "{{ apa(stats) }}.{% if two %} Yates's correction, which R applies by default, was not used.{% endif %}"
  fisher: Fisher's exact test{% if one_sided %} (one-sided){% endif %}, {{ apa(stats) }}.
  residuals: A positive residual means more cases than expected under independence. Those beyond ±{{ bound }} are in bold, with no adjustment for multiple testing.
figures:
  shares: Distribution of {{ y }} by {{ x }}
  alt: A bar chart. {{ result }}
  note: Percentages add up to 100 in each group on the horizontal axis.
  paired: Distributions of {{ x }} and {{ y }}
paired:
  method:
    mcnemar: The paired proportions in {{ x }} and {{ y }} were compared by McNemar's test [@mcnemar1947], with a continuity correction.
    exact: The paired proportions in {{ x }} and {{ y }} were compared by the exact (binomial) form of McNemar's test [@mcnemar1947], based on {{ n }} discordant {{ n | plural("pair", "pairs") }}.
    bowker: The paired categories in {{ x }} and {{ y }} were compared by the McNemar–Bowker test of symmetry [@bowker1948].
    one_sided: "The test was one-sided: the category “{{ level }}” was expected to be more common in {{ high }} than in {{ low }}."
    size: The effect size was Cohen's *g* [@cohen1988].
  result:
    higher: The category “{{ level }}” was significantly more common in {{ first }} ({{ in_first }}) than in {{ second }} ({{ in_second }}), {{ apa(stats) }}.
    not_higher: The category “{{ level }}” was not significantly more common in {{ first }} ({{ in_first }}) than in {{ second }} ({{ in_second }}), {{ apa(stats) }}.
    same: The share of the category “{{ level }}” did not differ significantly between {{ first }} ({{ in_first }}) and {{ second }} ({{ in_second }}), {{ apa(stats) }}.
    asymmetric: Changes of category between {{ x }} and {{ y }} were significantly asymmetric, {{ apa(stats) }}.
    symmetric: Changes of category between {{ x }} and {{ y }} did not depart significantly from symmetry, {{ apa(stats) }}.
  mention: "@tbl-self-counts gives the counts, and @fig-self-bars shows both distributions."
  notes:
    mcnemar: McNemar's test with a continuity correction, {{ apa(stats) }}.
    exact: McNemar's exact test, {{ apa(stats) }}. R's default is the χ² approximation.
    bowker: McNemar–Bowker test, {{ apa(stats) }}. Pairs of categories with no changes add no degree of freedom.
code:
  percent: Percentages within rows
  chi2: The χ² test without Yates's correction, expected counts and adjusted residuals
  fisher: Fisher's exact test
  simulated: Fisher's test, with p estimated from random tables
  effect: Effect size
  mcnemar: McNemar's test with a continuity correction
  exact: McNemar's exact test
  bowker: The McNemar–Bowker test of symmetry
  g: Cohen's g
