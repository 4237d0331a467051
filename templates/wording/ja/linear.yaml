title: 線形回帰分析
method:
  model: "{{ outcome }}を目的変数、{{ predictors }}を説明変数として、最小二乗法による{% if predictors | length == 1 %}回帰分析{% else %}重回帰分析{% endif %}を行った[@cohen2003]。"
  robust: 係数の検定と信頼区間には、不均一分散に頑健な標準誤差（HC3）を用いた[@mackinnon1985]。
checks:
  mention: モデルの残差を@fig-self-diagnosticsに示す。
  spread:
    passed: "スチューデント化Breusch–Pagan検定[@koenker1981]では、残差に有意な不均一分散は認められなかった（{{ test }}）。"
    robust: "スチューデント化Breusch–Pagan検定[@koenker1981]では残差に有意な不均一分散が認められたが（{{ test }}）、頑健標準誤差を用いてこれに対処した。"
    failed: "スチューデント化Breusch–Pagan検定[@koenker1981]では、残差に有意な不均一分散が認められた（{{ test }}）。標準誤差が偏っている可能性があるため、頑健標準誤差（HC3）でも結果を確認することが望ましい。"
  normality:
    passed: Shapiro–Wilk検定では、残差に正規分布からの有意な逸脱は認められなかった（{{ test }}）。
    large: Shapiro–Wilk検定では残差に正規分布からの有意な逸脱が認められたが（{{ test }}）、このサンプルサイズでは係数の検定への影響は通常小さい。
    failed: Shapiro–Wilk検定では、残差に正規分布からの有意な逸脱が認められた（{{ test }}）。標本が小さいため、*p*値と信頼区間は正確でない可能性がある。
    untested: サンプルサイズがShapiro–Wilk検定の適用範囲を超えるため、残差の正規性はQ–Qプロットで判断する必要がある。
  influence:
    passed: Cookの距離が1を超えるケースはなかった（最大値は{{ d }}）。
    failed: Cookの距離が1を超えるケースが{{ n }}件あり（最大値は{{ d }}）、推定値はその影響を強く受けている[@cook1982]。
    alone: 1件のデータだけで決まる係数がある（該当するケースが1件しかないカテゴリの係数など）。
  order:
    passed: Durbin–Watson統計量は{{ dw }}であった。
    failed: Durbin–Watson統計量が2から大きく離れている（{{ apa(dw) }}）。データの並べ替えによるものでなければ、観測値が互いに独立でない可能性がある。
  binary: 目的変数の{{ name }}は2つの値しかとらない。このようなデータには、通常、ロジスティック回帰分析のほうが適している。
overall:
  some: モデルは有意であり（{{ f_test }}）、{{ outcome }}の分散の{{ r2 | percent }}を説明した（{{ apa(r2, adjusted_r2) }}）。
  none: モデルは有意ではなかった（{{ apa(f_test, r2, adjusted_r2) }}）。
effect:
  number:
    positive: "{{ name }}の値が大きいほど、{{ outcome }}の値は有意に大きかった（{{ apa(stats) }}）。"
    negative: "{{ name }}の値が大きいほど、{{ outcome }}の値は有意に小さかった（{{ apa(stats) }}）。"
  level:
    positive: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{{ outcome }}の予測値が有意に大きかった（{{ apa(stats) }}）。"
    negative: "{{ name }}が「{{ level }}」の場合、「{{ reference }}」の場合より{{ outcome }}の予測値が有意に小さかった（{{ apa(stats) }}）。"
coefficients:
  title: 線形回帰分析の係数
  note: "*N* = {{ n }}。目的変数は{{ outcome }}。{{ apa(r2, adjusted_r2, f_test) }}。CIは*b*の信頼区間{% if beta %}、βは標準化係数{% endif %}を表す。{% if robust %}標準誤差と*F*検定は頑健推定（HC3）による。{% endif %}"
fit:
  note: "*N* = {{ n }}。モデルの検定：{{ f_test }}。AICとBICでは、Rと同様に残差分散もパラメータに数えた。"
predictions:
  title: "{{ outcome }}の予測値"
  ci: CIは平均値の信頼区間である。
  pi: PIは個々の観測値の予測区間である。
axes:
  fitted: 予測値
  residual: 残差
  standardised: 標準化残差
  quantile: 正規分布の分位点
  leverage: てこ比
  cook: Cookの距離
figures:
  fit:
    mention: モデルによる予測値を@fig-self-fitに示す。
    alt: "{{ predictors }}に対する{{ outcome }}の予測値。モデルは分散の{{ r2 | percent }}を説明する。"
  residuals:
    title: 予測値に対する残差
    alt:
      passed: 予測値に対する残差の散布図。残差のばらつきに、説明変数による有意な違いは認められない。
      failed: 予測値に対する残差の散布図。残差のばらつきは説明変数によって有意に異なる。
      untested: 予測値に対する残差の散布図。残差の絶対値はすべて等しい。
  qq:
    title: 残差の正規Q–Qプロット
    alt:
      passed: 正規分布の分位点に対する標準化残差。正規分布からの有意な逸脱は認められない。
      failed: 正規分布の分位点に対する標準化残差。正規分布から有意に逸脱している。
      untested: 正規分布の分位点に対する標準化残差。正規分布に従えば対角線上に並ぶ。
  diagnostics:
    title: 予測値に対する残差と、残差の正規Q–Qプロット
    alt: "{{ spread }}{{ shape }}"
  influence:
    title: 各ケースの影響度
    alt: てこ比に対するCookの距離。最大値は{{ d }}である。
code:
  robust_r: HC3共分散（dfbeta()のクロス積）によるWaldのF検定
  robust_python: 頑健な共分散によるWaldのF検定
  coefficients: 信頼区間と標準化係数
  r2: 平方和による決定係数と自由度調整済み決定係数
  criteria: AICとBIC（Rと同様に残差分散もパラメータに数える）
  checks: 残差の診断
