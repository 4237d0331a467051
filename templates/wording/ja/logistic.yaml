title: ロジスティック回帰分析
method:
  ml: "{{ outcome }}を目的変数（「{{ event }}」をイベントとする）、{{ predictors }}を説明変数とする二項ロジスティック回帰モデル[@hosmer2013]を最尤法で推定した。"
  firth: "{{ outcome }}を目的変数（「{{ event }}」をイベントとする）、{{ predictors }}を説明変数とする二項ロジスティック回帰モデルを、Firthの罰則付き最尤法[@firth1993; @heinze2002]で推定した。"
  events: イベントは{{ events }}件（{{ rate }}）で生じていた。
  measures:
    ml: 適合度は@mcfadden1974、@cox1989、@nagelkerke1991、@tjur2009の指標で、判別能はROC曲線下面積と@delong1988の信頼区間で評価した。
    firth: 判別能は、@tjur2009の係数、およびROC曲線下面積と@delong1988の信頼区間で評価した。
few_events: 少ないほうの結果の件数が係数1つあたり10件に満たないため、推定値は偏り、不安定である可能性がある[@peduzzi1996]。
hosmer_lemeshow:
  passed: Hosmer–Lemeshow検定では、較正の不良を示す結果は得られなかった（{{ test }}）。
  failed: Hosmer–Lemeshow検定は、予測確率が実際の割合から乖離していることを示している（{{ test }}）。モデルに必要な項が欠けている可能性がある。
overall:
  ml:
    some: 「{{ event }}」をイベントとする{{ outcome }}のモデルの当てはまりはヌルモデルより有意によく（{{ test }}）、Nagelkerkeの*R*²は{{ r2 }}であった。
    none: 「{{ event }}」をイベントとする{{ outcome }}のモデルの当てはまりはヌルモデルより有意によいとはいえず（{{ test }}）、Nagelkerkeの*R*²は{{ r2 }}であった。
  firth:
    some: 罰則付き尤度比検定の結果、「{{ event }}」をイベントとする{{ outcome }}のモデルの当てはまりはヌルモデルより有意によく（{{ test }}）、Tjurの*R*²は{{ r2 }}であった。
    none: 罰則付き尤度比検定の結果、「{{ event }}」をイベントとする{{ outcome }}のモデルの当てはまりはヌルモデルより有意によいとはいえず（{{ test }}）、Tjurの*R*²は{{ r2 }}であった。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、イベントのオッズは高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、イベントのオッズは低かった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合よりイベントのオッズが高かった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合よりイベントのオッズが低かった（{{ apa(stats) }}）。"
auc: ROC曲線下面積は{{ auc }}（{{ apa(ci) }}）であった（@fig-self-roc）。
axes:
  probability: イベントの確率
  predicted: 予測確率
  observed: 観測されたイベントの割合
  sensitivity: 感度
  false_positive_rate: 1 − 特異度
  odds_ratio: オッズ比（対数目盛）
  count: 度数
  coefficient: 係数
coefficients:
  title: ロジスティック回帰の係数
  note:
    ml: "*N* = {{ n }}。目的変数は{{ outcome }}、イベントは「{{ event }}」。*OR*はオッズ比、CIはそのWald信頼区間を表す。"
    firth: "*N* = {{ n }}。目的変数は{{ outcome }}、イベントは「{{ event }}」。*OR*はオッズ比。検定（*df* = 1）と*OR*の信頼区間（CI）は、罰則付きプロファイル尤度に基づく。"
classification:
  title: 観測された結果と予測された結果
  observed: 観測
  predicted: 予測
  correct: 的中率
  overall: 全体
  note: 予測確率が{{ cutoff }}以上の場合に「{{ event }}」と予測した。推定に用いたデータでの値であるため、的中率は高めに出る。
roc:
  title: モデルのROC曲線
  alt: 感度を1 − 特異度に対して描いた曲線。曲線下面積は{{ auc }}である。
  note: "{{ apa(auc) }}。破線は無作為に分類した場合を表す。"
calibration:
  title: モデルの較正プロット
  alt:
    passed: 予測確率に対する観測されたイベントの割合。対角線からの有意な乖離はみられない。
    failed: 予測確率に対する観測されたイベントの割合。対角線から有意に乖離している。
    untested: 予測確率に対する観測されたイベントの割合。群の数が少ないため検定は行っていない。
  note: 各点は、予測確率の十分位で分けた群を表す。破線は完全な較正を表す。
discrimination:
  title: 観測された結果別の予測確率の分布
  panel: "{{ level }}"
  alt: 結果ごとの予測確率のヒストグラム。2つの平均の差は{{ tjur }}である。
  note: 横軸は「{{ event }}」の予測確率。破線は平均を表し、その差がTjurの*R*²（{{ tjur }}）である。
odds_ratios:
  title: オッズ比と{{ level }}信頼区間
  alt:
    some: オッズ比とその信頼区間。{{ names }}のオッズ比は1と有意に異なる。
    none: オッズ比とその信頼区間。1と有意に異なるものはない。
  note: 破線は関連がない場合を表す。
probabilities:
  title: イベントの予測確率（{{ outcome }}：「{{ event }}」）
  alt: "{{ names }}に応じた「{{ event }}」の予測確率の変化。"
separation:
  method: "{{ outcome }}を目的変数（「{{ event }}」をイベントとする）とするロジスティック回帰モデルの最尤推定を試みた。"
  found: "{{ names }}による分離が生じており、有限の最尤推定値は存在しない[@albert1984]。"
  mention: 反復を続けるかぎり推定値の絶対値が増え続ける様子を@tbl-self-stepsに示す。
  title: 反復回数ごとの「{{ name }}」の係数
  steps: 反復回数
  alt: 係数は反復のたびに0から遠ざかり、収束しない。
  invalid: いずれの値も妥当な推定値ではない。
code:
  fit: モデルの推定
  firth: Firth法による推定とプロファイル信頼区間
  odds_ratios: オッズ比と信頼区間
  roc: ROC曲線下面積とDeLongの信頼区間
  hosmer_lemeshow: Hosmer–Lemeshow検定
  classification: 分類表
  steps: 反復回数を増やしながら推定を打ち切る
