name: Mann–Whitney *U* test
method: >-
  The two groups of {{ by }} were compared on {{ names }} with the Mann–Whitney *U* test [@mann1947].
  The effect size is the rank-biserial correlation [@cureton1956].
p:
  exact: Exact *p* values were computed.
  normal: The normal approximation was used, corrected for continuity and for any ties.
  mixed: The *p* values are exact for outcomes with small groups and no ties; otherwise the normal approximation was used, corrected for continuity and for any ties.
note: >-
  *U* is that of the first group and *z* has a continuity correction, as in R; SPSS gives the smaller *U* and makes no correction.
  {{ symbol("rank_biserial") }} = rank-biserial correlation, positive when the first group is higher; CI = its confidence interval.
code: Mann–Whitney test, exact for small groups without ties
