title: "{{ test }}：{{ subject }}"
variable: "{{ name }}"
group_with: 「{{ name }}」群（{{ apa(stats) }}）
one_tailed: 片側検定
subject:
  one: "{{ by }}による{{ outcome }}の比較"
  many: "{{ by }}による各変数の比較"
  columns: "{{ names }}"
one_sided:
  greater: 平均値がこの値より高いことを対立仮説とする片側検定とした。
  less: 平均値がこの値より低いことを対立仮説とする片側検定とした。
  intervals: 信頼区間は両側とした。
  groups: 「{{ high }}」群の値が「{{ low }}」群より高いことを対立仮説とする片側検定とした。
  paired: "{{ high }}の値が{{ low }}より高いことを対立仮説とする片側検定とした。"
rows_by_outcome: "{% if dropped > 0 %}欠測のある{{ dropped }}件を除き、{% endif %}{{ n }}件を分析に用いた。各変数の検定には、その変数に欠測のないケースを用いた。"
adjust:
  with:
    holm: Holm法[@holm1979]で調整した
    bonferroni: Bonferroni法で調整した
    fdr: Benjamini–Hochberg法[@benjamini1995]で調整した
    none: 調整しなかった
  method:
    holm: "変数ごとに行った{{ tests }}回の検定の*p*値はHolm法[@holm1979]で調整した。"
    bonferroni: "変数ごとに行った{{ tests }}回の検定の*p*値はBonferroni法で調整した。"
    fdr: "変数ごとに行った{{ tests }}回の検定の*p*値は、偽発見率を制御するBenjamini–Hochberg法[@benjamini1995]で調整した。"
    none: "変数ごとに行った{{ tests }}回の検定の*p*値に多重性の調整は行わなかった。"
  note:
    holm: '{{ symbol("p_holm") }}はHolm法で調整した*p*値である。'
    bonferroni: '{{ symbol("p_bonferroni") }}はBonferroni法で調整した*p*値である。'
    fdr: '{{ symbol("p_fdr") }}はBenjamini–Hochberg法で調整した*p*値である。'
    none: "*p*値に多重性の調整は行っていない。"
checks:
  normal: Shapiro–Wilk検定[@shapiro1965]では、検定したいずれの群でも正規分布からの有意な逸脱は認められなかった（最小の{{ apa(p) }}）。
  not_normal: Shapiro–Wilk検定[@shapiro1965]では、{{ groups }}で正規分布からの有意な逸脱が認められた。
  equal: 中央値に基づくLevene検定[@brown1974]では、群間の分散に有意な差は認められなかった（{{ apa(test) }}）。
  unequal: 中央値に基づくLevene検定[@brown1974]では、群間の分散に有意な差が認められた（{{ apa(test) }}）。
  untested: 値が3件未満か{{ most }}件を超える場合と、すべて等しい場合には、正規性の検定を行わなかった。
  many:
    normal: Shapiro–Wilk検定[@shapiro1965]では、検定したいずれの群でも正規分布からの有意な逸脱は認められなかった。
    not_normal: Shapiro–Wilk検定[@shapiro1965]では、{{ outcomes }}について、少なくとも1つの群で正規分布からの有意な逸脱が認められた。
    equal: 中央値に基づくLevene検定[@brown1974]では、群間の分散に有意な差は認められなかった。
    unequal: 中央値に基づくLevene検定[@brown1974]では、{{ outcomes }}の分散に有意な差が認められた。
doubts:
  normality: "{{ size }}件未満の群で{{ outcomes }}の分布が正規分布から逸脱しているため、*p*値は正確でない可能性がある。{{ instead }}でも結果を確認することが望ましい。"
  spread: "{{ outcomes }}の散らばりが群間で異なるため、順位に基づく検定の結果を中央値の比較として解釈すべきではなく、*p*値も正確でない可能性がある。"
result:
  one:
    differ_above: "{{ outcome }}の平均値（{{ apa(about) }}）は、{{ mu }}より有意に高かった（{{ apa(stats) }}）。"
    differ_below: "{{ outcome }}の平均値（{{ apa(about) }}）は、{{ mu }}より有意に低かった（{{ apa(stats) }}）。"
    same: "{{ outcome }}の平均値（{{ apa(about) }}）と{{ mu }}の間に有意な差は認められなかった（{{ apa(stats) }}）。"
    not_higher_above: "{{ outcome }}の平均値（{{ apa(about) }}）は、{{ mu }}より有意に高いとはいえなかった（{{ apa(stats) }}）。"
    not_higher_below: "{{ outcome }}の平均値（{{ apa(about) }}）は、{{ mu }}より有意に低いとはいえなかった（{{ apa(stats) }}）。"
  two:
    means:
      differ: "{{ outcome }}の平均値は、「{{ first }}」群（{{ apa(about_first) }}）のほうが「{{ second }}」群（{{ apa(about_second) }}）より有意に高かった（{{ apa(stats) }}）。"
      same: "{{ outcome }}の平均値には、「{{ first }}」群（{{ apa(about_first) }}）と「{{ second }}」群（{{ apa(about_second) }}）の間で有意な差は認められなかった（{{ apa(stats) }}）。"
      not_higher: "{{ outcome }}の平均値は、「{{ first }}」群（{{ apa(about_first) }}）のほうが「{{ second }}」群（{{ apa(about_second) }}）より有意に高いとはいえなかった（{{ apa(stats) }}）。"
    ranks:
      differ: "{{ outcome }}の値は、「{{ first }}」群（{{ apa(about_first) }}）のほうが「{{ second }}」群（{{ apa(about_second) }}）より有意に高かった（{{ apa(stats) }}）。"
      same: "{{ outcome }}の値には、「{{ first }}」群（{{ apa(about_first) }}）と「{{ second }}」群（{{ apa(about_second) }}）の間で有意な差は認められなかった（{{ apa(stats) }}）。"
      not_higher: "{{ outcome }}の値は、「{{ first }}」群（{{ apa(about_first) }}）のほうが「{{ second }}」群（{{ apa(about_second) }}）より有意に高いとはいえなかった（{{ apa(stats) }}）。"
  paired:
    means:
      differ: 平均値は、{{ first }}（{{ apa(about_first) }}）のほうが{{ second }}（{{ apa(about_second) }}）より有意に高かった（{{ apa(stats) }}）。
      same: "{{ first }}（{{ apa(about_first) }}）と{{ second }}（{{ apa(about_second) }}）の平均値に有意な差は認められなかった（{{ apa(stats) }}）。"
      not_higher: 平均値は、{{ first }}（{{ apa(about_first) }}）のほうが{{ second }}（{{ apa(about_second) }}）より有意に高いとはいえなかった（{{ apa(stats) }}）。
    ranks:
      differ: "{{ first }}（{{ apa(about_first) }}）の値は、{{ second }}（{{ apa(about_second) }}）より有意に高かった（{{ apa(stats) }}）。"
      same: "{{ first }}（{{ apa(about_first) }}）と{{ second }}（{{ apa(about_second) }}）の値に有意な差は認められなかった（{{ apa(stats) }}）。"
      not_higher: "{{ first }}（{{ apa(about_first) }}）の値は、{{ second }}（{{ apa(about_second) }}）より有意に高いとはいえなかった（{{ apa(stats) }}）。"
  several:
    means:
      differ: "{{ outcome }}の平均値には、{{ by }}による有意な差が認められた（{{ apa(stats) }}）。"
      same: "{{ outcome }}の平均値には、{{ by }}による有意な差は認められなかった（{{ apa(stats) }}）。"
    ranks:
      differ: "{{ outcome }}の値には、{{ by }}による有意な差が認められた（{{ apa(stats) }}）。"
      same: "{{ outcome }}の値には、{{ by }}による有意な差は認められなかった（{{ apa(stats) }}）。"
  repeated:
    ranks:
      differ: 測定間で値に有意な差が認められた（{{ apa(stats) }}）。
      same: 測定間で値に有意な差は認められなかった（{{ apa(stats) }}）。
  rest:
    two_sided: "{{ outcomes }}には、{{ by }}による有意な差は認められなかった（{% if outcomes | length > 1 %}最小の{% endif %}{{ apa(p) }}）。"
    one_sided: "{{ outcomes }}には、予測した方向の有意な差は認められなかった（{% if outcomes | length > 1 %}最小の{% endif %}{{ apa(p) }}）。"
pairs:
  name: "{{ first }} – {{ second }}"
  head: 比較
  groups: 「{{ high }}」群の値は「{{ low }}」群より有意に高かった（{{ apa(stats) }}）。
  repeated: "{{ high }}の値は{{ low }}より有意に高かった（{{ apa(stats) }}）。"
  none: いずれの対にも有意な差は認められなかった。
  counted: "{{ n }}対のうち{{ found }}対に有意な差が認められた。"
  rest: 残りの対には有意な差は認められなかった。
mention:
  test: 記述統計量と検定結果を@tbl-self-testに示す。
  test_and_means: 記述統計量と検定結果を@tbl-self-testに、平均値とその信頼区間を@fig-self-meansに示す。
  test_and_box: 記述統計量と検定結果を@tbl-self-testに、分布を@fig-self-boxに示す。
  groups_and_means: 記述統計量を@tbl-self-groupsに、平均値を@fig-self-meansに示す。
  groups_and_box: 記述統計量を@tbl-self-groupsに、分布を@fig-self-boxに示す。
  pairwise: 多重比較の結果を@tbl-self-pairwiseに示す。
tables:
  test: "{{ subject }}：{{ test }}の結果"
  groups: "{{ subject }}：記述統計量"
  pairwise: "{{ subject }}：多重比較"
  checks: 正規性と等分散性の検定
heads:
  variable: 変数
  variable_and_group: 変数・群
  sized: "{{ name }}（{{ apa(n) }}）"
  all: 全測定
  higher_than: 有意に低い群
  shapiro: Shapiro–Wilk検定
  levene: Levene検定
notes:
  mean_rank: '{{ symbol("mean_rank") }}は平均順位である。'
  mean_interval: CIは平均値の信頼区間である。
  quartiles: 四分位数はRと同じ方法（タイプ7）で補間しており、SPSSの値とは異なることがある。
  higher_than: 最後の列には、全体の検定が有意であった変数について、多重比較でその行の群より値が有意に低かった群を示す。
  levene: Levene検定は中央値に基づく（SPSSの既定は平均値に基づく）。
figures:
  value: 値
  box: "{{ subject }}：箱ひげ図"
  box_alt: 箱ひげ図。{{ result }}
  means: "{{ subject }}：平均値と信頼区間"
  means_alt: 平均値のグラフ。{{ result }}
  means_note: エラーバーは各平均値の{{ level }}信頼区間を表す。
code:
  rank_biserial: 順位双列相関とその信頼区間
  scores: 順序カテゴリを数値に変換する
  split: 欠測のない行を残し、値を群に分ける
  complete: 欠測のない行を残す
  describe: 記述統計量
  checks: Shapiro–Wilk検定とLevene検定
  loop: 変数ごとの記述統計量、前提の確認、検定、効果量
  adjust:
    holm: 変数の数に応じたHolm法による調整
    bonferroni: 変数の数に応じたBonferroni法による調整
    fdr: 変数の数に応じたBenjamini–Hochberg法による調整
    none: 調整していないp値
