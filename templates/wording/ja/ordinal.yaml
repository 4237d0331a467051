title: 順序ロジスティック回帰分析
method: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする順序ロジスティック回帰の比例オッズモデル[@mccullagh1980]を最尤法で推定した。目的変数のカテゴリは、低い順に{% for level in levels %}「{{ level }}」{% endfor %}である。"
brant:
  passed: "@brant1990の検定では、比例オッズの仮定に反する結果は得られなかった（{{ test }}）。"
  failed: "@brant1990の検定は、比例オッズの仮定が成り立たないことを示している（{{ test }}）。{% if names %}とくに{{ names }}で逸脱がみられる。{% endif %}1つのオッズ比ではすべての閾値を表せない可能性がある。多項ロジスティック回帰はこの仮定を必要としない。"
  untested: 度数の少ないカテゴリがあるため、@brant1990の検定で比例オッズの仮定を確認することはできなかった。
  title: 比例オッズの仮定に関するBrant検定
  all: 説明変数全体
  note: 有意な結果は、係数が閾値によって異なることを意味する。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、{{ outcome }}がより上位のカテゴリとなるオッズは高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、{{ outcome }}がより上位のカテゴリとなるオッズは低かった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より、{{ outcome }}が上位のカテゴリとなるオッズが高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より、{{ outcome }}が上位のカテゴリとなるオッズが低かった（{{ apa(stats) }}）。"
coefficients:
  title: 順序ロジスティック回帰の係数と閾値
  note: "*N* = {{ n }}。目的変数は{{ outcome }}。*OR*はより上位のカテゴリとなるオッズ比、CIはそのWald信頼区間を表す。"
thresholds:
  heading: 閾値
  between: "{{ below }} | {{ above }}"
code:
  standardised: 計算を安定させるため、説明変数を標準化して推定
  natural: 説明変数の元の単位での係数と閾値
  brant: Brant検定（閾値ごとの二項モデルの係数を比較）
