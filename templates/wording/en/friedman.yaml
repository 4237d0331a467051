name: Friedman test
method: >-
  The values of {{ names }} were compared with the Friedman test [@friedman1937], corrected for ties.
  The effect size is Kendall’s *W* [@kendall1939].
pairs: After a significant result, pairs are compared with the Wilcoxon signed-rank test [@wilcoxon1945], {{ how }}.
few: With fewer than {{ size }} complete observations, the *p* value, which comes from the χ² distribution, is only a rough approximation.
note: "*W* = Kendall’s coefficient of concordance."
pair_note: >-
  Wilcoxon signed-rank tests, exact for a small sample without ties or zeros; SPSS uses Dunn’s tests instead. A positive *z* means
  higher values in the first measurement. {{ symbol("rank_biserial") }} = rank-biserial correlation; CI = its confidence interval, uncorrected.
code:
  test: Friedman test and Kendall’s W
  pairs: Signed-rank test and the rank-biserial correlation for each pair
