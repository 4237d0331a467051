name: Wilcoxon signed-rank test
method: >-
  The values of {{ names }} were compared with the Wilcoxon signed-rank test [@wilcoxon1945], which leaves out differences of zero.
  The effect size is the rank-biserial correlation for matched pairs.
p:
  exact: The *p* value is exact.
  normal: The normal approximation was used, corrected for continuity and for any ties.
signs: >-
  The value of {{ first }} was higher than that of {{ second }} in {{ n_positive }} {{ n_positive | plural(one="pair", other="pairs") }},
  lower in {{ n_negative }} and equal in {{ n_zero }}.
skewed: The differences are skewed ({{ apa(skewness) }}), whereas the test assumes that they are symmetric, so the result should not be read as a statement about their median.
note: >-
  *V* = sum of the ranks of the positive differences (first measurement minus second). *z* has a continuity correction, as in R; SPSS makes no correction.
  {{ symbol("rank_biserial") }} = rank-biserial correlation; CI = its confidence interval.
code:
  signs: Signs and skewness of the differences
  test: Signed-rank test, exact for a small sample without ties or zeros
