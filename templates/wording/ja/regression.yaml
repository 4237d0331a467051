predictor: 説明変数
term:
  intercept: 切片
  level: "{{ name }}：{{ level }}"
  interaction: "{% for part in parts %}{{ part }}{% if not loop.last %} × {% endif %}{% endfor %}"
  log: "{{ name }}（自然対数）"
  log2: "{{ name }}（log₂）"
  log10: "{{ name }}（常用対数）"
  sqrt: "{{ name }}（平方根）"
  scale: "{{ name }}（標準化）"
  square: "{{ name }}（2乗）"
  poly: "{{ name }}（多項式）"
  degree: "{{ name }}（{{ degree }}次）"
limits: {of_b: "*b*の{{ interval }}", lower: 下限, upper: 上限}
reference:
  one: "{{ name }}の「{{ level }}」"
  all: 参照カテゴリは{{ levels }}とした。
effect:
  number:
    none: "{{ name }}との関連は有意ではなかった（{{ apa(stats) }}）。"
  level:
    none: "{{ name }}の「{{ level }}」と「{{ reference }}」の差は有意ではなかった（{{ apa(stats) }}）。"
  interaction:
    some: 「{{ name }}」の交互作用は有意であった（{{ apa(stats) }}）。
    none: 「{{ name }}」の交互作用は有意ではなかった（{{ apa(stats) }}）。
  conditional:
    some: 「{{ name }}」の条件付き係数は有意であった（{{ apa(stats) }}）。
    none: 「{{ name }}」の条件付き係数は有意ではなかった（{{ apa(stats) }}）。
    caution: 条件付き係数は、交互作用項のもう一方の変数が0または参照カテゴリであるときの関連を表す。
  term:
    some: 「{{ name }}」の係数は有意であった（{{ apa(stats) }}）。
    none: 「{{ name }}」の係数は有意ではなかった（{{ apa(stats) }}）。
mention: 係数の推定値を@tbl-self-coefficientsに示す。
predictions: 説明変数の値を指定したときの予測値を@tbl-self-predictionsに示す。
overall:
  some: "{{ outcome }}{% if event %}が「{{ event }}」かどうか{% endif %}を予測するモデルは、ヌルモデルより当てはまりが有意によく（{{ test }}）、{{ index }}は{{ r2 }}であった。"
  none: "{{ outcome }}{% if event %}が「{{ event }}」かどうか{% endif %}を予測するモデルは、ヌルモデルより当てはまりが有意によいとはいえず（{{ test }}）、{{ index }}は{{ r2 }}であった。"
whole_term:
  some: 「{{ name }}」の項は全体として有意であった（{{ test }}）。
  none: 「{{ name }}」の項は全体として有意ではなかった（{{ test }}）。
forest:
  odds_ratio:
    title: オッズ比と{{ level }}信頼区間
    axis: オッズ比（対数目盛）
  rate_ratio:
    title: 発生率比と{{ level }}信頼区間
    axis: 発生率比（対数目盛）
  coefficient:
    title: 回帰係数と{{ level }}信頼区間
    axis: 非標準化係数
  alt: 推定値とその信頼区間。{% if names %}{{ names }}との関連は有意である。{% else %}有意な関連はない。{% endif %}
  note: 破線は関連がない場合を表す。
predicted:
  title: "{{ name }}（{{ outcome }}）"
  alt: "{{ names }}の値ごとの{{ title }}。"
  intervals: 予測値を{{ level }}信頼区間とともに示した。
  held: 他の説明変数は平均値（カテゴリ変数と2値変数は参照カテゴリ）に固定した。
probabilities:
  title: "{{ outcome }}の各カテゴリの予測確率"
  axis: 予測確率
  mention: 各カテゴリの予測確率を@fig-self-probabilitiesに示す。
vif:
  low: 説明変数間に強い多重共線性は認められなかった（{{ symbol("vif") }}の最大値は{{ vif }}）。
  high: "{{ name }}は他の説明変数との多重共線性が強く（{{ apa(vif) }}）、係数の推定精度が低い。"
fit:
  title: モデルの適合度
  mention: 適合度の指標を@tbl-self-fitに示す。
  measure: 指標
  value: 値
  note: "*N* = {{ n }}。ヌルモデルとの比較：{{ test }}。疑似決定係数は分散の説明率ではない。"
  null_log_likelihood: 対数尤度（ヌルモデル）
  log_likelihood: 対数尤度（推定したモデル）
  aic: AIC
  bic: BIC
  mcfadden: McFaddenの*R*²
  cox_snell: Cox–Snellの*R*²
  nagelkerke: Nagelkerkeの*R*²
  tjur: Tjurの*R*²
  r2: 決定係数*R*²
  adjusted_r2: 自由度調整済み*R*²
  sigma: 残差の標準偏差
  durbin_watson: Durbin–Watson統計量
code:
  prepare: モデルに用いる変数の準備
  fit: モデルの推定
  odds_ratios: オッズ比と信頼区間
  test: ヌルモデルとの比較
  r2: 定義式による疑似決定係数
  vif: 多重共線性
  predict: 予測値
