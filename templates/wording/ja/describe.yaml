title: 記述統計
method:
  numeric: 量的変数については、平均値、標準偏差、四分位数、最小値、最大値、歪度および尖度[@joanes1998]を求めた。
  normality: 正規性はShapiro–Wilk検定[@shapiro1965]で確認した。
  categorical: カテゴリ変数については、度数と割合を求めた。
  by: 統計量は、{{ by }}で分けた各群と全体について算出した。
  missing: 各変数の集計には、その変数に欠測のないケースを用いた。
mention:
  numeric: 量的変数の記述統計量を@tbl-self-numericに示す。
  numeric_and_figure: 記述統計量を@tbl-self-numericに、分布を@fig-self-distributionsに示す。
  categorical: 度数と割合を@tbl-self-categoricalに示す。
  categorical_and_figure: 各カテゴリの度数を@tbl-self-categoricalと@fig-self-countsに示す。
mean: "{{ name }}の平均値は{{ mean }}（{{ apa(sd) }}）、最小値は{{ min }}、最大値は{{ max }}であった。"
mean_by: "{{ name }}の平均値は、{% for group in groups %}{{ group }}{% if not loop.last %}、{% endif %}{% endfor %}であった。"
in_group: 「{{ name }}」群で{{ stats[0] }}{% if stats | length > 1 %}（{{ apa(stats[1]) }}）{% endif %}
constant: "{{ name }}の値はすべて{{ mean }}であった。"
level: 「{{ name }}」
mode: "{{ name }}で最も多かったカテゴリは{{ levels }}であった（{{ apa(n, share) }}）。"
modes: "{{ name }}で最も多かったカテゴリは{{ levels }}であった（いずれも{{ apa(n, share) }}）。"
not_normal:
  all: Shapiro–Wilk検定では、{{ names }}に正規分布からの有意な逸脱が認められた。
  groups: Shapiro–Wilk検定では、{{ names }}について、少なくとも1つの群で正規分布からの有意な逸脱が認められた。
normal:
  all: Shapiro–Wilk検定では、検定したいずれの分布にも正規分布からの有意な逸脱は認められなかった。
  rest: 検定したその他の分布には有意な逸脱は認められなかった。
total: 全体
category: 変数・カテゴリ
missing: 欠測
tables:
  numeric: "{% if by %}{{ by }}別の{% endif %}記述統計量"
  categorical: "{% if by %}{{ by }}別の{% endif %}度数と割合"
notes:
  shape: '{{ symbol("skewness") }}は歪度、{{ symbol("kurtosis") }}は尖度であり、いずれもSPSSと同じ定義による。'
  shapiro: "*W*と*p*はShapiro–Wilk検定の結果である。"
  empty: 空欄は、値が少ないか、すべて等しいため、統計量を算出できないことを表す。
  shares: 割合は欠測を除いて算出した。
  shares_by: 割合は群ごとに、欠測を除いて算出した。
figures:
  histograms: {title: ヒストグラム, alt: "ヒストグラム。{{ result }}"}
  boxes: {title: 各群の分布, alt: "箱ひげ図。{{ result }}"}
  bars: {title: 各カテゴリの度数, alt: "棒グラフ。{{ result }}"}
code:
  rows: 群が欠測でない行を残す
  numeric: 量的変数の記述統計量
  categorical: カテゴリごとの度数
