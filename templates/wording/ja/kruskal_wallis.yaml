name: Kruskal–Wallis検定
method: "{{ by }}で分けた群の間で、{{ names }}を、同順位を補正したKruskal–Wallis検定[@kruskal1952]により比較した。効果量にはε²[@tomczak2014]を用いた。"
dunn: 有意であった場合はDunnの検定[@dunn1964]で多重比較を行うこととし、その*p*値は{{ how }}。
small: "{{ size }}件未満の群があるため、χ²分布から求めた*p*値は粗い近似にとどまる。"
note: ε² = *H* / (*N* − 1)。
pair_note: 'Dunnの検定による（SPSSの既定の調整はBonferroni法である）。*z*が正であれば、対の左側の群のほうが平均順位が高い。{{ symbol("rank_biserial") }}はその2群についての順位双列相関、CIはその信頼区間（調整なし）を表す。'
code:
  test: Kruskal–Wallis検定と効果量
  dunn: 各対のDunnの検定と順位双列相関
