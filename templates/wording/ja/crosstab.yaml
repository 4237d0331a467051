title:
  independence: "{{ x }}と{{ y }}の関連"
  symmetry: "{{ x }}と{{ y }}の比較"
method:
  chi2: "{{ x }}と{{ y }}の関連を、連続性の補正を行わないPearsonのχ²検定[@agresti2013]で検討した。"
  fisher: "{{ x }}と{{ y }}の関連を、Fisherの正確確率検定[@agresti2013]で検討した。"
  freeman: "{{ x }}と{{ y }}の関連を、Fisherの正確確率検定を一般の分割表に拡張した方法[@freeman1951]で検討した。"
  simulated: "*p*値は、周辺度数を固定して無作為に生成した{{ n }}個の表から推定した。"
  one_sided: 「{{ level }}」の割合が「{{ high }}」群で「{{ low }}」群より高いことを対立仮説とする片側検定とした。
  size: 効果量にはCramérの*V*を用い{% if interval %}、信頼区間は非心χ²分布から求め{% endif %}た。
checks:
  enough: 期待度数が5未満のセルはなかった（最小値は{{ least }}）。
  few: 期待度数が5未満のセルの割合は{{ share }}、期待度数の最小値は{{ least }}であり、χ²検定の適用条件[@cochran1954]を満たしていた。
  sparse: 期待度数が5未満のセルの割合は{{ share }}、期待度数の最小値は{{ least }}であり、χ²検定の適用条件[@cochran1954]を満たさなかった。
  reaches_zero: χ²検定は分布の上側のみを用いるのに対し、*V*の信頼区間は両側であるため、検定が有意でも下限が0になることがある。
doubts:
  sparse: 期待度数の小さいセルがあるため、結論はFisherの正確確率検定に基づく。残差と*V*の信頼区間は目安にとどまる。
  bowker: 変化したケースの少ないカテゴリの組があるため、*p*値は正確でない可能性がある。カテゴリの併合を検討することが望ましい。
result:
  some: "{% if fisher %}Fisherの正確確率検定の結果、{% endif %}{{ x }}と{{ y }}の間に有意な関連が認められた（{{ apa(stats) }}）。"
  none: "{% if fisher %}Fisherの正確確率検定の結果、{% endif %}{{ x }}と{{ y }}の関連は有意ではなかった（{{ apa(stats) }}）。"
  not_as_expected: Fisherの正確確率検定の結果、{{ x }}と{{ y }}の間に、予測した方向の有意な関連は認められなかった（{{ apa(stats) }}）。
  contrast:
    two: "{{ y }}が「{{ level }}」である割合は、{{ x }}が「{{ high }}」の群（{{ most }}）で「{{ low }}」の群（{{ least }}）より高かった。"
    several: "{{ y }}が「{{ level }}」である割合は、{{ x }}が「{{ high }}」の群（{{ most }}）で最も高く、「{{ low }}」の群（{{ least }}）で最も低かった。"
mention:
  counts: 度数を@tbl-self-countsに、割合を@fig-self-barsに示す。
  residuals: 期待度数からのずれが大きいセルは、@tbl-self-residualsの調整済み標準化残差から確認できる。
tables:
  counts: "{{ x }}と{{ y }}のクロス集計表"
  residuals: "{{ x }}と{{ y }}の調整済み標準化残差"
  paired: "{{ x }}と{{ y }}のクロス集計表"
notes:
  percent: 列は{{ y }}のカテゴリであり、割合は行ごとに計算した。
  chi2: "{{ apa(stats) }}。{% if two %}Rの既定であるYatesの補正は行っていない。{% endif %}"
  fisher: Fisherの正確確率検定{% if one_sided %}（片側）{% endif %}で{{ apa(stats) }}。
  residuals: 正の残差は、観測度数が期待度数より多いことを表す。絶対値が{{ bound }}を超える値を太字で示す（多重性の調整なし）。
figures:
  shares: "{{ x }}別にみた{{ y }}の分布"
  alt: 棒グラフ。{{ result }}
  note: 割合の合計は、横軸の各群で100%となる。
  paired: "{{ x }}と{{ y }}の分布"
paired:
  method:
    mcnemar: "{{ x }}と{{ y }}の対応のある割合を、連続性の補正を行ったMcNemar検定[@mcnemar1947]で比較した。"
    exact: "{{ x }}と{{ y }}の対応のある割合を、不一致の{{ n }}組に基づく正確なMcNemar検定[@mcnemar1947]で比較した。"
    bowker: "{{ x }}と{{ y }}を、McNemar–Bowkerの対称性の検定[@bowker1948]で比較した。"
    one_sided: 「{{ level }}」の割合が{{ high }}で{{ low }}より高いことを対立仮説とする片側検定とした。
    size: 効果量にはCohenの*g*[@cohen1988]を用いた。
  result:
    higher: 「{{ level }}」の割合は、{{ first }}（{{ in_first }}）で{{ second }}（{{ in_second }}）より有意に高かった（{{ apa(stats) }}）。
    not_higher: 「{{ level }}」の割合は、{{ first }}（{{ in_first }}）で{{ second }}（{{ in_second }}）より有意に高いとはいえなかった（{{ apa(stats) }}）。
    same: 「{{ level }}」の割合に、{{ first }}（{{ in_first }}）と{{ second }}（{{ in_second }}）の間で有意な差は認められなかった（{{ apa(stats) }}）。
    asymmetric: "{{ x }}と{{ y }}の間のカテゴリの変化には、有意な非対称性が認められた（{{ apa(stats) }}）。"
    symmetric: "{{ x }}と{{ y }}の間のカテゴリの変化に、有意な非対称性は認められなかった（{{ apa(stats) }}）。"
  mention: 度数を@tbl-self-countsに、それぞれの分布を@fig-self-barsに示す。
  notes:
    mcnemar: 連続性の補正を行ったMcNemar検定で{{ apa(stats) }}。
    exact: 正確なMcNemar検定で{{ apa(stats) }}。Rの既定はχ²近似である。
    bowker: McNemar–Bowker検定で{{ apa(stats) }}。変化のなかったカテゴリの組は自由度に数えない。
code:
  percent: 行ごとの割合
  chi2: χ²検定（Yatesの補正なし）、期待度数、調整済み標準化残差
  fisher: Fisherの正確確率検定
  simulated: Fisherの正確確率検定（p値は無作為に生成した表から推定）
  effect: 効果量
  mcnemar: 連続性の補正を行ったMcNemar検定
  exact: 正確なMcNemar検定
  bowker: McNemar–Bowkerの対称性の検定
  g: Cohenのg
