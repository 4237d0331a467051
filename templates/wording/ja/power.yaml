title: 検定力分析
test:
  t_test: 対応のない*t*検定
  paired_t_test: 対応のある*t*検定
  one_sample_t_test: 1標本の*t*検定
  anova: "{{ groups }}群の1要因分散分析"
  correlation: Pearsonの相関係数の検定
  chi_square: 自由度{{ df }}のχ²検定
  regression: 説明変数が{{ predictors }}個の回帰分析の*F*検定
  increment: 説明変数{{ predictors }}個のうち{{ tested }}個による*R*²の増分の*F*検定
  two_proportions: 独立な2群の比率の差の検定
  one_proportion: 母比率の検定
method:
  n: "{{ test }}について検定力分析[@cohen1988]を行い、サンプルサイズを決定した。"
  power: "{{ test }}の検定力を算出した[@cohen1988]。"
  effect: "{{ test }}について検定力の感度分析[@cohen1988]を行った。"
  level: 有意水準は{{ apa(alpha) }}とした。
  two_sided: 両側検定とし、有意水準は{{ apa(alpha) }}とした。
  one_sided: 片側検定とし、有意水準は{{ apa(alpha) }}とした。
  proportions: 想定した比率{{ first }}と{{ second }}は、効果量{{ apa(effect) }}に相当する。
sample:
  groups: 各群{{ n }}（{{ apa(total) }}）
  pairs: "{{ n }}組"
  whole: "{{ n }}"
result:
  n: >-
    効果量{{ apa(effect) }}を{{ apa(alpha) }}、検定力{{ power }}で検出するために必要なサンプルサイズは{{ sample }}である。
  power: >-
    サンプルサイズが{{ sample }}、{{ apa(alpha) }}のとき、効果量{{ apa(effect) }}に対する検定力は{{ power }}である。
  effect: >-
    サンプルサイズが{{ sample }}、{{ apa(alpha) }}のとき、検定力{{ power }}で検出できる最小の効果量は{{ apa(effect) }}である。
  exhibits: >-
    このサンプルサイズにおける効果量別の検定力を@tbl-self-benchmarksに、サンプルサイズと検定力の関係を@fig-self-curveに示す。
doubt: 検定力が慣例的な基準の{{ usual }}を下回るため、結果が有意でなくても、この大きさの効果がないとはいえない。
over: "{{ power }}超"
power: 検定力
benchmarks:
  title: 効果量別の検定力
  size: 効果量
  small: 小
  medium: 中
  large: 大
  note: サンプルサイズは{{ sample }}、{{ apa(alpha) }}。効果量は@cohen1988の目安による。
curve:
  title: サンプルサイズと検定力の関係
  alt: 検定力はサンプルサイズとともに高くなり、サンプルサイズが{{ sample }}のとき{{ power }}である。
  groups: 各群のサンプルサイズ
  pairs: サンプルサイズ（組）
  whole: サンプルサイズ
  note: "{{ apa(effect) }}、{{ apa(alpha) }}の場合。点はサンプルサイズが{{ sample }}のときの検定力を示す。"
code:
  inputs: 条件を設定する
  function: 効果量とサンプルサイズから検定力を求める関数を定義する
  n: 必要なサンプルサイズを求めて切り上げる
  power: 検定力を算出する
  smallest: 検出できる最小の効果量を求める
  benchmarks: この効果量と、小・中・大の効果量に対する検定力を求める
