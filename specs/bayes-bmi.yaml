layout: article
languages: [pl, en, ja]
formats: [html, pdf]
style: {punctuation: ，．}
authors: [Pracownia Statystyczna]
published: 2027-01-02
modified: 2027-01-02
title:
  ja: ベイズ重回帰分析のワークフロー
  pl: Bayesowska regresja wielokrotna krok po kroku
  en: A workflow for Bayesian multiple regression
subtitle:
  ja: BMIの予測を例に，モデルを立て，チェックし，比較する
  pl: Budowa, sprawdzanie i porównywanie modeli na przykładzie BMI
  en: Building, checking and comparing models of body mass index
category: {ja: ベイズ統計, pl: Statystyka bayesowska, en: Bayesian statistics}
tags:
  ja: [ベイズ統計, 回帰分析, 事後予測チェック, 交差検証, brms, Bambi]
  pl: [statystyka bayesowska, regresja, kontrola predykcyjna, walidacja krzyżowa, brms, Bambi]
  en: [Bayesian statistics, regression, predictive checks, cross-validation, brms, Bambi]
summary:
  ja: |
    {{ data.n }}人分のシミュレーションデータに七つのベイズ回帰モデルを当てはめ，血液検査の値からBMIを予測する．
    事前分布の設定と収束の確認から始め，事後予測チェックで正規モデルがBMIの歪みを捉えられないことを示す．
    説明変数や交互作用を加えても予測は明確には改善しないが，目的変数の対数をとると，elpdが{{ outcome.models.mlog.against.m1.elpd_diff }}（標準誤差{{ outcome.models.mlog.against.m1.se_diff }}）向上する．
    この比較に欠かせないヤコビアンの項も導出する．
  pl: >-
    Do symulowanych danych {{ data.n }} osób dopasowujemy siedem bayesowskich modeli regresji, które
    przewidują BMI na podstawie wyników badań krwi. Zaczynamy od rozkładów a priori i zbieżności, po czym
    kontrola predykcyjna pokazuje, że model normalny nie oddaje skośności BMI. Kolejny predyktor ani
    interakcja nie poprawiają wyraźnie prognoz, natomiast zlogarytmowanie zmiennej zależnej zwiększa elpd
    o {{ outcome.models.mlog.against.m1.elpd_diff }} (błąd standardowy {{ outcome.models.mlog.against.m1.se_diff }}).
    Wyprowadzamy składnik z jakobianem, bez którego tego porównania nie da się wykonać.
  en: >-
    We fit seven Bayesian regressions to simulated data on {{ data.n }} people, predicting BMI from blood
    tests. After priors and convergence, a predictive check shows that a normal model misses the skew of
    BMI. Neither a second predictor nor an interaction clearly improves prediction, but taking the log of
    the outcome raises elpd by {{ outcome.models.mlog.against.m1.elpd_diff }} (standard error
    {{ outcome.models.mlog.against.m1.se_diff }}). We derive the Jacobian term that this comparison needs.
body: {file: "bayes-bmi/body.{lang}.md"}

data:
  simulate:
    seed: 839
    n: 839
    columns:
      LAB: rlnorm(n, 1.325, 0.28)
      LDL: rnorm(n, 60 + 15.3 * LAB, 26)
      BMI: rlnorm(n, 2.995 + 0.021 * LAB + 0.0004 * LDL, 0.143)
  derive:
    sBMI: scale(BMI)
    sLAB: scale(LAB)
    sLDL: scale(LDL)
    LDL_half: ifelse(LDL > median(LDL), "High", "Low")

variables:
  sBMI: {label: {ja: BMI（標準化）, pl: BMI (po standaryzacji), en: BMI (standardised)}}
  sLAB: {label: {ja: LAB（標準化）, pl: LAB (po standaryzacji), en: LAB (standardised)}}
  sLDL: {label: {ja: LDL（標準化）, pl: LDL (po standaryzacji), en: LDL (standardised)}}
  LDL_half:
    label: LDL
    levels:
      High: {ja: 高値群, pl: górna połowa, en: upper half}
      Low: {ja: 低値群, pl: dolna połowa, en: lower half}

analyses:
  m1:
    kind: bayes
    title: "`BMI ~ LAB`"
    formula: BMI ~ LAB
    draws: 10000
    predict: {three: {LAB: 3}}
  m2:
    kind: bayes
    title: "`BMI ~ LAB + LDL`"
    formula: BMI ~ LAB + LDL
    draws: 10000
  m2s:
    kind: bayes
    title: "`sBMI ~ sLAB + sLDL`"
    formula: sBMI ~ sLAB + sLDL
    draws: 10000
  m3:
    kind: bayes
    title: "`BMI ~ LAB * LDL`"
    formula: BMI ~ LAB * LDL
    draws: 10000
  m3c:
    kind: bayes
    title: "`BMI ~ LAB * LDL_half`"
    formula: BMI ~ LAB * LDL_half
    draws: 10000
  mlog:
    kind: bayes
    title: "`log(BMI) ~ LAB`"
    formula: log(BMI) ~ LAB
    draws: 10000
  mloglog:
    kind: bayes
    title: "`log(BMI) ~ log(LAB)`"
    formula: log(BMI) ~ log(LAB)
    draws: 10000
  terms:
    kind: compare
    title: {ja: 四つのモデルの比較, pl: Porównanie czterech modeli, en: Comparison of the four models}
    models: [m1, m2, m3, m3c]
  outcome:
    kind: compare
    title: {ja: BMIとその対数の比較, pl: BMI a jego logarytm, en: BMI against its log}
    models: [m1, mlog]
  predictor:
    kind: compare
    title: {ja: LABとその対数の比較, pl: LAB a jego logarytm, en: LAB against its log}
    models: [mlog, mloglog]

values:
  r: {expr: "cor(LAB, LDL)", as: r}

tables:
  both:
    from: m2.coefficients
    caption: {ja: LDLを加えたモデルの事後分布, pl: Rozkład a posteriori w modelu z LDL, en: The posterior with LDL added}
  standardised:
    from: m2s.coefficients
    caption: {ja: 標準化したモデルの事後分布, pl: Rozkład a posteriori po standaryzacji, en: The posterior for standardised variables}
  interaction:
    from: m3.coefficients
    caption: {ja: 交互作用のあるモデルの事後分布, pl: Rozkład a posteriori w modelu z interakcją, en: The posterior with an interaction}

figures:
  line:
    from: m1.fit
    caption: {ja: LABとBMIの散布図と回帰直線, pl: BMI względem LAB z dopasowaną prostą, en: "BMI against LAB, with the fitted line"}
  lines:
    from: m1.fit
    draws: 100
    caption: {ja: 事後分布から得た回帰直線, pl: Proste wylosowane z rozkładu a posteriori, en: Lines drawn from the posterior}
  at_three: {from: m1.predictive, at: {LAB: 3}, bins: 40}
  predictors: {kind: scatter, x: LAB, y: LDL, trend: true}
  checks:
    panels: [m1.predictive_check, m2.predictive_check]
    titles: [BMI ~ LAB, BMI ~ LAB + LDL]
    caption: {ja: LDLを加える前後の事後予測チェック, pl: Kontrola predykcyjna bez LDL i z LDL, en: Predictive checks without and with LDL}
  interaction_residuals:
    from: m3.residuals
    caption: {ja: 交互作用のあるモデルの残差, pl: Reszty modelu z interakcją, en: Residuals of the model with an interaction}
  halves:
    from: m3c.fit
    x: LAB
    by: LDL_half
    draws: 50
    caption: {ja: LDLの高値群と低値群の回帰直線, pl: Proste dla górnej i dolnej połowy LDL, en: Lines for the upper and lower halves of LDL}
  log_check: {from: mlog.predictive_check, scale: response}
  loglog_check: {from: mloglog.predictive_check, scale: response}
  scales:
    panels: [m1.predictive_check, log_check]
    titles: [BMI ~ LAB, log(BMI) ~ LAB]
    caption:
      ja: BMIの尺度で見た正規モデルと対数モデルの事後予測チェック
      pl: Kontrola predykcyjna modelu normalnego i logarytmicznego w skali BMI
      en: Predictive checks of the normal and the log model, on the scale of BMI
  logs:
    panels: [log_check, loglog_check]
    titles: [log(BMI) ~ LAB, log(BMI) ~ log(LAB)]
    caption:
      ja: 二つの対数モデルの事後予測チェック
      pl: Kontrola predykcyjna obu modeli logarytmicznych
      en: Predictive checks of the two log models

expect:
  # The first model
  - m1.convergence.rhat < 1.01 and m1.convergence.ess_bulk > 400 and m1.convergence.ess_tail > 400
  - m1.coefficients.LAB.positive > 0.999
  - m1.sigma.estimate < data.BMI.sd and m1.sigma.estimate > 0.95 * data.BMI.sd
  - m1.predictions.three.pi.upper - m1.predictions.three.pi.lower > 10 * (m1.predictions.three.upper - m1.predictions.three.lower)
  - m1.check.observed > m1.check.replicated.upper
  # LDL
  - m2.coefficients.LAB.estimate < m1.coefficients.LAB.estimate
  - m2.coefficients.LAB.se > m1.coefficients.LAB.se
  - m2.coefficients.LDL.lower < 0 and m2.coefficients.LDL.positive > 0.9
  - m2s.coefficients.sLDL.estimate < m2s.coefficients.sLAB.estimate < 5 * m2s.coefficients.sLDL.estimate
  - m2s.coefficients.sLDL.upper > m2s.coefficients.sLAB.lower
  - values.r > 0.3
  - m2.check.observed > m2.check.replicated.upper
  # Interactions. The worked sums are written for these signs.
  - m3.coefficients["LAB:LDL"].estimate < 0 < m3.coefficients["LAB:LDL"].upper
  - m3.coefficients.LAB.se > 2 * m2.coefficients.LAB.se
  - (m3.coefficients.LAB.estimate + m3.coefficients["LAB:LDL"].estimate * data.LDL.mean - m2.coefficients.LAB.estimate) | abs < m2.coefficients.LAB.se
  - m3.check.observed > m3.check.replicated.upper and m3c.check.observed > m3c.check.replicated.upper
  - m3c.coefficients["LAB:LDL_halfLow"].lower < 0 < m3c.coefficients["LAB:LDL_halfLow"].estimate
  # Comparing the four
  - m1.r2.residual < m2.r2.residual < m3.r2.residual < 0.05
  - m3.r2.bayes.estimate - m1.r2.bayes.estimate < m1.r2.bayes.se
  - m3.aic > m1.aic and m3.aic > m2.aic and m3.aic - m2.aic < 2
  - (m1.loo.looic - m1.aic) | abs < 1 and (m1.loo.p_loo - 3) | abs < 0.5
  - m1.loo.mcse < 0.1 and m1.loo.n_high_k == 0
  - terms.models.m2.against.m1.elpd_diff > 0
  - terms.models.m3c.elpd < terms.models.m1.elpd and terms.models.m3c.elpd < terms.models.m3.elpd
  - terms.models.m3c.elpd_diff > -4
  # Logarithms
  - mlog.check.replicated.lower < mlog.check.observed < mlog.check.replicated.upper
  - mlog.coefficients.LAB.lower > 0 and mloglog.coefficients["log(LAB)"].lower > 0
  - m2.coefficients.LAB.lower > 0 and m3c.coefficients.LAB.lower > 0
  - outcome.models.mlog.jacobian < 0 and outcome.models.mlog.against.m1.elpd_diff > 4
  - 2 < outcome.models.mlog.against.m1.elpd_diff / outcome.models.mlog.against.m1.se_diff < 3
  - predictor.models.mloglog.against.mlog.elpd_diff | abs < predictor.models.mloglog.against.mlog.se_diff
  - (mloglog.r2.loo.estimate - mlog.r2.loo.estimate) | abs < 0.25 * mlog.r2.loo.se
