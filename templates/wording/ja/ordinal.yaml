title: 順序ロジスティック回帰分析
method: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする比例オッズモデル[@mccullagh1980]を最尤法で推定した。目的変数のカテゴリは、低い順に{% for level in levels %}「{{ level }}」{% endfor %}である。"
brant:
  passed: "Brant検定[@brant1990]では、比例オッズの仮定からの有意な逸脱は認められなかった（{{ test }}）。"
  failed: "Brant検定[@brant1990]では、比例オッズの仮定からの有意な逸脱が認められた（{{ test }}）。{% if names %}説明変数別では、{{ names }}で逸脱が認められた。{% endif %}オッズ比は閾値によって異なる可能性がある。多項ロジスティック回帰分析であれば、この仮定は不要である。"
  untested: 度数の少ないカテゴリがあるため、Brant検定[@brant1990]で比例オッズの仮定を確認することはできなかった。
  title: 比例オッズの仮定に関するBrant検定
  all: 説明変数全体
  note: 有意な結果は、係数が閾値によって異なることを示唆する。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、{{ outcome }}が上位のカテゴリとなるオッズは有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、{{ outcome }}が上位のカテゴリとなるオッズは有意に低かった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より、{{ outcome }}が上位のカテゴリとなるオッズが有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より、{{ outcome }}が上位のカテゴリとなるオッズが有意に低かった（{{ apa(stats) }}）。"
coefficients:
  title: 順序ロジスティック回帰分析の係数と閾値
  note: "*N* = {{ n }}。目的変数は{{ outcome }}。*OR*は上位のカテゴリとなるオッズの比、CIはそのWald信頼区間を表す。"
thresholds:
  heading: 閾値
  between: "{{ below }} | {{ above }}"
code:
  uncorrelated: 計算を安定させるため、無相関な列に変換して推定
  natural: 説明変数の元の単位での係数と閾値
  brant: Brant検定（閾値ごとの二項モデルの係数を比較）
