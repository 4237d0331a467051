name: Kruskal–Wallis test
method: >-
  The groups of {{ by }} were compared on {{ names }} with the Kruskal–Wallis test [@kruskal1952], corrected for ties.
  The effect size is ε² [@tomczak2014].
dunn: After a significant result, pairs of groups are compared with Dunn’s test [@dunn1964], {{ how }}.
small: A group has fewer than {{ size }} observations, so the *p* value, which comes from the χ² distribution, is only a rough approximation.
note: ε² = *H* / (*N* − 1).
pair_note: >-
  Dunn’s tests; SPSS corrects them by the Bonferroni method by default. A positive *z* means higher ranks in the first group.
  {{ symbol("rank_biserial") }} = rank-biserial correlation within the pair; CI = its confidence interval, uncorrected.
code:
  test: Kruskal–Wallis test and its effect size
  dunn: Dunn’s test and the rank-biserial correlation for each pair
