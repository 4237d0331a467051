title: モデルの比較
model: "{{ name }}（{{ formula }}）"
doubt: モデル{{ name }}：{{ doubt }}
not_robust: この比較は等分散を仮定しており、頑健標準誤差は用いていない。
mention: モデルの比較を@tbl-self-comparisonと@fig-self-comparisonに示す。
method:
  loo: モデル{{ models }}を、Pareto平滑化による1個抜き交差検証[@vehtari2017]で推定した期待対数予測密度（elpd）に基づいて比較した。
  aic: モデル{{ models }}を、AIC[@akaike1974]とBICで比較した。
  rows: すべてのモデルを同じケースに当てはめた。
  jacobian: 変換のヤコビアンを加え、すべてのモデルを{{ outcome }}の尺度で評価した。
  nested: 隣り合う入れ子のモデルは、{% if f %}*R*²の増分の*F*検定{% else %}尤度比検定{% endif %}でも比較した。
table:
  title: "{{ outcome }}のモデルの比較"
  model: モデル
  formula: モデル式
  parameters: "*k*"
  uncorrected: 補正前
  term: ヤコビアン
  se_diff: "*SE*(Δ)"
  n: "*N* = {{ n }}。"
  jacobian: ヤコビアンの項を加えることで、すべてのモデルを{{ outcome }}の尺度で評価している。
loo:
  rule: 差が4以上で、かつ標準誤差の2倍を超える場合に、明確な差とみなした。
  clear: モデル{{ best }}の予測はモデル{{ other }}より明確に優れていた（{{ apa(elpd_diff, se_diff) }}）。
  unclear: モデル{{ best }}とモデル{{ other }}の予測に明確な差は認められなかった（{{ apa(elpd_diff, se_diff) }}）。
  few_rows: データが{{ 100 }}件に満たない場合、elpdの差の標準誤差は過小になりやすい。
  note: elpdは1個抜き交差検証による期待対数予測密度で、大きいほどよい。Δは最良のモデルとの差を表す。
  figure: 最良のモデルとのelpdの差
  axis: elpdの差
  alt: elpdが最大のモデル{{ best }}と各モデルとの差。{% if clear %}少なくとも1つの差は明確である。{% else %}明確な差はない。{% endif %}
  bars: 線分は、差の標準誤差の2倍の範囲を表す。
aic:
  ahead: AICはモデル{{ best }}で最小であり、次に小さいモデル{{ second }}との差は{{ gap }}であった。
  close: AICはモデル{{ best }}で最小であったが、モデル{{ second }}との差は{{ gap }}にすぎず、優劣はつけられない。
  note:
    r2: "*k*は残差分散を含むパラメータ数。AICとBICは小さいほどよい。*R*²は各モデルの尺度での値である。"
    r2_marginal: "*k*はパラメータ数、*R*²~m~は周辺*R*²。各モデルは最尤法（ML）で推定し直した。AICとBICは小さいほどよい。"
    r2_nagelkerke: "*k*はパラメータ数、*R*²~N~はNagelkerkeの疑似決定係数。AICとBICは小さいほどよい。"
  figure: 最良のモデルとのAICの差
  axis: AICの差
  alt: AICが最小のモデル{{ best }}と各モデルとの差。
  line: 破線より左のモデルは、最良のモデルと同程度に支持される。
steps:
  some: モデル{{ larger }}はモデル{{ smaller }}より当てはまりが有意によかった（{% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}）。
  none: モデル{{ larger }}はモデル{{ smaller }}より当てはまりが有意によいとはいえなかった（{% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}）。
  mention: 検定の結果を@tbl-self-stepsに示す。
  title: 入れ子のモデルの検定
  smaller: 小さいモデル
  larger: 大きいモデル
  note: "{% if f %}各*F*値には、その対の大きいほうのモデルの残差分散を用いた。{% else %}尤度比検定による。Δ*R*²はNagelkerkeの疑似決定係数の増分である。{% endif %}"
  mixed: 尤度比検定による。Δ*R*²は周辺*R*²の増分である。ランダム効果の追加に関する検定は保守的である。
code:
  rows: すべてのモデルで使える行を残す
  fit: モデルの当てはめ
  loo: 各モデルにおけるケースごとのelpd
  jacobian: 変換した目的変数のヤコビアンを加える
  differences: 最良のモデルとの差とその標準誤差
  criteria: 尤度と情報量規準
  steps: 入れ子のモデルの検定
