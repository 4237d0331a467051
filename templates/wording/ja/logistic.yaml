title: ロジスティック回帰分析
method:
  ml: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする二項ロジスティック回帰モデル[@hosmer2013]を最尤法で推定した。イベントは「{{ event }}」とした。"
  firth: "{{ outcome }}を目的変数、{{ predictors }}を説明変数とする二項ロジスティック回帰モデルを、Firthの罰則付き最尤法[@firth1993; @heinze2002]で推定した。イベントは「{{ event }}」とした。"
  events: イベントに該当したのは{{ events }}件（{{ rate }}）であった。
  measures:
    ml: 適合度は@mcfadden1974、@cox1989、@nagelkerke1991、@tjur2009の指標で、判別能はROC曲線下面積で評価し、後者の信頼区間は@delong1988の方法で求めた。
    firth: 判別能は@tjur2009の係数とROC曲線下面積で評価し、後者の信頼区間は@delong1988の方法で求めた。
few_events: 目的変数の少ないほうのカテゴリの件数が係数1つあたり10件に満たないため、推定値は偏り、不安定である可能性がある[@peduzzi1996]。
several_peaks: このモデルの罰則付き尤度またはそのプロファイルには、複数の極大点がある。これは少数の観測値が結果を左右する場合に生じうる。報告した値は見つかった中で最も高い極大点に基づいており、他のソフトウェアでは別の極大点に収束して値が異なることがある。
hosmer_lemeshow:
  passed: Hosmer–Lemeshow検定では、予測確率と観測された割合の間に有意な乖離は認められなかった（{{ test }}）。
  failed: Hosmer–Lemeshow検定では、予測確率と観測された割合の間に有意な乖離が認められた（{{ test }}）。必要な項がモデルに含まれていない可能性がある。
firth:
  some: 罰則付き尤度比検定の結果、{{ outcome }}が「{{ event }}」かどうかを予測するモデルは、ヌルモデルより当てはまりが有意によく（{{ test }}）、Tjurの*R*²は{{ r2 }}であった。
  none: 罰則付き尤度比検定の結果、{{ outcome }}が「{{ event }}」かどうかを予測するモデルは、ヌルモデルより当てはまりが有意によいとはいえず（{{ test }}）、Tjurの*R*²は{{ r2 }}であった。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、イベントのオッズは有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、イベントのオッズは有意に低かった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合よりイベントのオッズが有意に高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合よりイベントのオッズが有意に低かった（{{ apa(stats) }}）。"
auc: ROC曲線下面積は{{ auc }}（{{ apa(ci) }}）であった（@fig-self-roc）。
axes:
  probability: イベントの確率
  predicted: 予測確率
  observed: 観測されたイベントの割合
  sensitivity: 感度
  false_positive_rate: 1 − 特異度
  count: 度数
  coefficient: 係数
coefficients:
  title: ロジスティック回帰分析の係数
  note:
    ml: "*N* = {{ n }}。目的変数は{{ outcome }}、イベントは「{{ event }}」。*OR*はオッズ比、CIはそのWald信頼区間を表す。"
    firth: "*N* = {{ n }}。目的変数は{{ outcome }}、イベントは「{{ event }}」。*OR*はオッズ比。検定（*df* = 1）と*OR*の信頼区間（CI）は、罰則付きプロファイル尤度に基づく。"
classification:
  title: 観測された結果と予測された結果
  observed: 観測値
  predicted: 予測値
  correct: 的中率
  overall: 全体
  note: 予測確率が{{ cutoff }}以上の場合に「{{ event }}」と予測した。推定に用いたデータでの値であるため、的中率は過大になりやすい。
roc:
  area: ROC曲線下面積
  title: モデルのROC曲線
  alt: 感度を1 − 特異度に対して描いた曲線。曲線下面積は{{ auc }}である。
  note: "{{ apa(auc) }}。破線は無作為に分類した場合を表す。"
calibration:
  title: モデルの較正プロット
  alt:
    passed: 予測確率に対する観測されたイベントの割合。対角線からの有意な乖離は認められない。
    failed: 予測確率に対する観測されたイベントの割合。対角線から有意に乖離している。
    untested: 予測確率に対する観測されたイベントの割合。群の数が少ないため検定は行っていない。
  note: 各点は、予測確率の十分位で分けた群を表す。破線は完全な較正を表す。
discrimination:
  title: 観測された結果別の予測確率の分布
  panel: "{{ level }}"
  alt: 結果ごとの予測確率のヒストグラム。2つの平均値の差は{{ tjur }}である。
  note: 横軸は「{{ event }}」の予測確率。破線は平均値を表し、その差がTjurの*R*²（{{ tjur }}）である。
probabilities: イベントの予測確率（{{ outcome }}：「{{ event }}」）
separation:
  method: "{{ outcome }}を目的変数、「{{ event }}」をイベントとするロジスティック回帰モデルの最尤推定を試みた。"
  found: "{{ names }}による分離が生じており、有限の最尤推定値は存在しない[@albert1984]。"
  mention: 反復とともに推定値の絶対値が増え続ける様子を@tbl-self-stepsに示す。
  title: 反復回数ごとの「{{ name }}」の係数
  steps: 反復回数
  alt: 係数は反復のたびに0から遠ざかり、収束しない。
  invalid: いずれの値も妥当な推定値ではない。
code:
  firth: Firth法による推定とプロファイル信頼区間
  penalised: 罰則付き尤度とその最大化（このデータではlogistfが収束しないことがある）
  starts: 最も高い極大点に近い初期値
  roc: ROC曲線下面積とDeLongの信頼区間
  hosmer_lemeshow: Hosmer–Lemeshow検定
  classification: 分類表
  steps: 反復回数を増やしながら推定を打ち切る
