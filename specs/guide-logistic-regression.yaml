layout: article
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
reading: {pl: "", en: "", ja: ろじすてぃっくかいきぶんせきのてじゅん}
category: {pl: Poradniki, en: Guides, ja: ガイド}
title:
  pl: Regresja logistyczna krok po kroku
  en: Logistic regression, step by step
  ja: ロジスティック回帰分析の手順
subtitle:
  pl: Od pliku z danymi do akapitu w pracy dyplomowej, z kodem w R i Pythonie.
  en: From a data file to a paragraph in your thesis, with code in R and Python.
  ja: データの確認から論文への記載までを、RとPythonのコードとともにたどる。

data:
  simulate:
    seed: 56
    n: 420
    columns:
      satysfakcja: round(pmin(7, pmax(1, rnorm(n, 4.4, 1.2))), 1)
      staz: round(runif(n, 0, 15))
      tryb: sample(c("biuro", "hybryda", "zdalnie"), n, TRUE, c(0.4, 0.35, 0.25))
      odejscie: rbinom(n, 1, plogis(2.8 - 0.65 * satysfakcja - 0.1 * staz - 0.8 * (tryb == "hybryda") - 0.2 * (tryb == "zdalnie")))

variables:
  satysfakcja: {label: {pl: satysfakcja z pracy, en: job satisfaction, ja: 職務満足度}}
  staz: {label: {pl: staż (lata), en: tenure (years), ja: 勤続年数}}
  tryb:
    label: {pl: tryb pracy, en: work mode, ja: 勤務形態}
    levels:
      biuro: {pl: stacjonarny, en: on site, ja: 出社}
      hybryda: {pl: hybrydowy, en: hybrid, ja: ハイブリッド}
      zdalnie: {pl: zdalny, en: remote, ja: 在宅}
  odejscie:
    label: {pl: odejście z pracy, en: leaving the job, ja: 離職}
    levels:
      0: {pl: brak odejścia, en: stayed, ja: 在職}
      1: {pl: odejście, en: left, ja: 離職}

analyses:
  model:
    kind: logistic
    formula: odejscie ~ satysfakcja + staz + tryb
    predict:
      low: {satysfakcja: 3, staz: 5, tryb: biuro}
      high: {satysfakcja: 6, staz: 5, tryb: biuro}

figures:
  checks:
    panels: [model.roc, model.calibration]
    caption: {pl: Krzywa ROC i wykres kalibracji, en: The ROC curve and the calibration plot, ja: ROC曲線と較正プロット}

expect:
  - model.n_dropped == 0 and model.events < model.n - model.events
  - model.lr_test.df == 4 and model.events >= 40 and model.lr_test.p < 0.05
  - model.coefficients.satysfakcja.odds_ratio_upper < 1 and model.coefficients.staz.odds_ratio_upper < 1
  - model.coefficients.trybhybryda.odds_ratio_upper < 1
  - model.coefficients.trybzdalnie.odds_ratio_lower < 0.7 and model.coefficients.trybzdalnie.odds_ratio_upper > 1.4
  - model.vif.satysfakcja < 1.2 and model.vif.staz < 1.2 and model.vif.tryb < 1.2
  - model.hosmer_lemeshow.p > 0.05
  - 0 < model.classification.accuracy - data.odejscie.share["0"] < 0.04
  - model.classification.sensitivity < 0.4

summary:
  pl: |
    Na przykładzie odejść z pracy przechodzimy przez całą analizę: sprawdzamy dane, dopasowujemy model, oceniamy
    jego jakość, odczytujemy ilorazy szans i opisujemy wyniki. Dane możesz pobrać, a przy każdym kroku znajdziesz
    kod, który daje te same liczby.
  en: |
    With staff turnover as the example, we go through a whole analysis: check the data, fit the model, judge its
    quality, read the odds ratios and write up the results. You can download the data, and each step has code that
    gives the same numbers.
  ja: |
    従業員の離職を例に、データの確認、モデルの推定と評価、オッズ比の解釈、結果の記述までを順に行う。
    データはダウンロードでき、各段階には同じ数値が得られるコードを添えた。

body:
  pl: |
    ## Postaw pytanie i wczytaj dane

    Firma chce wiedzieć, z czym wiąże się odejście pracownika w ciągu roku od ankiety. Zmienna zależna ma dwie wartości, więc
    właściwą metodą jest [[logistic-regression|regresja logistyczna]]. Predyktory wybierz przed analizą, na podstawie
    teorii. Nasze dane są symulowane; każdy wiersz to jedna osoba.

    - `odejscie`: 1, jeśli osoba odeszła, a 0, jeśli została. Wartość 1 oznacza **zdarzenie**.
    - `satysfakcja`: średnia odpowiedzi w skali od 1 do 7 ({{ apa(data.satysfakcja.mean, data.satysfakcja.sd) }}).
    - `staz`: lata pracy w firmie ({{ apa(data.staz.mean, data.staz.sd) }}).
    - `tryb`: praca stacjonarna (`biuro`), hybrydowa (`hybryda`) albo zdalna (`zdalnie`).

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## Sprawdź, czy dane wystarczą

    **Niezależność.** Każda osoba powinna występować raz. Pomiary powtarzane albo osoby zgrupowane w zespołach
    wymagają modelu, który to uwzględnia.

    **Braki danych.** Model pomija każdy wiersz z brakiem w którejkolwiek użytej zmiennej. Tutaj braków nie ma,
    więc *N* = {{ model.n }}.

    **Liczba zdarzeń.** Orientacyjna reguła wymaga dziesięciu przypadków rzadszego wyniku na każdy współczynnik poza
    wyrazem wolnym [@peduzzi1996]. Mamy cztery takie współczynniki, bo trzy tryby pracy dają dwa porównania.
    Liczba odejść wynosi {{ model.events }} ({{ model.event_rate }}), co wystarcza.

    **Puste komórki.** W każdej kategorii powinny wystąpić oba wyniki. Inaczej dojdzie do [[separation|separacji]].

    ## Dopasuj model

    Tryb pracy wchodzi do modelu jako dwie zmienne zero-jedynkowe. Każda porównuje jeden tryb z **kategorią
    odniesienia**, którą jest tu praca stacjonarna.

    {{ model.code("fit") }}

    Zacznij od testu całego modelu. Predyktory łącznie istotnie poprawiają dopasowanie względem modelu z samym wyrazem wolnym,
    {{ model.lr_test }}. Wielkość tej poprawy opisuje [[pseudo-r2|pseudo-R²]]: wskaźnik Nagelkerkego wynosi
    {{ model.r2.nagelkerke }}. Nie jest to odsetek wyjaśnionej wariancji.

    {{ model.code("test", "r2") }}

    ## Oceń model

    **Współliniowość.** Czynnik inflacji wariancji (VIF) wynosi {{ model.vif.satysfakcja }} dla satysfakcji,
    {{ model.vif.staz }} dla stażu i {{ model.vif.tryb }} dla trybu pracy (w wersji uogólnionej). Wartości bliskie 1 oznaczają, że predyktory
    są ze sobą słabo powiązane; za niepokojące uznaje się zwykle wartości powyżej 5 lub 10.

    {{ model.code("vif") }}

    **Dyskryminacja.** Pole pod [[roc-curve|krzywą ROC]] wynosi {{ model.auc }}, {{ apa(model.auc_ci) }}. Z takim
    prawdopodobieństwem model przypisuje wyższe ryzyko losowo wybranej osobie, która odeszła, niż losowo wybranej osobie, która została.

    **Kalibracja.** [[hosmer-lemeshow|Test Hosmera–Lemeshowa]] nie wykrył rozbieżności między przewidywaniami a danymi,
    {{ model.hosmer_lemeshow }}. Obejrzyj też [[calibration|wykres kalibracji]] (@fig-checks).

    {{ figures.checks }}

    {{ model.code("roc", "calibration") }}

    **Liniowość.** Model zakłada, że każdy punkt satysfakcji i każdy rok stażu zmienia logit o tyle samo. Nasze dane
    tak właśnie wylosowano. We własnych sprawdź to, dodając kwadrat predyktora i porównując oba modele.

    **Trafność klasyfikacji.** Model poprawnie klasyfikuje {{ model.classification.accuracy }} osób
    (@tbl-model-classification), ale sama reguła „nikt nie odejdzie” dałaby {{ data.odejscie.share["0"] }}. Przy progu
    {{ 0.5 }} wykrywa on tylko {{ model.classification.sensitivity }} odejść. Nie oceniaj więc modelu po samym odsetku trafień.

    {{ model.tables.classification }}

    {{ model.code("classification") }}

    ## Odczytaj ilorazy szans

    [[odds-ratio|Iloraz szans]] (*OR*) poniżej 1 oznacza mniejszą szansę odejścia, a powyżej 1 – większą. Każdy dotyczy
    osób, które nie różnią się pozostałymi predyktorami (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    - Każdy punkt satysfakcji mnoży szansę odejścia przez {{ model.coefficients.satysfakcja.odds_ratio }}, a każdy rok
      stażu przez {{ model.coefficients.staz.odds_ratio }}. Jednostki są różne, więc nie porównuj tych liczb wprost.
    - Przy pracy hybrydowej szansa odejścia stanowi {{ model.coefficients.trybhybryda.odds_ratio }} szansy przy pracy stacjonarnej.
    - Dla pracy zdalnej [[confidence-interval|przedział ufności]] {{ model.coefficients.trybzdalnie.odds_ratio_ci }}
      obejmuje 1. Dane dopuszczają zarówno wyraźnie mniejszą, jak i wyraźnie większą szansę; nie dowodzą braku różnicy.

    {{ model.code("odds_ratios") }}

    ## Przelicz wyniki na prawdopodobieństwa

    Weźmy osobę z pięcioletnim stażem, która pracuje stacjonarnie. Przy satysfakcji równej 3 przewidywane
    prawdopodobieństwo odejścia wynosi {{ model.predictions.low.estimate }}, {{ apa(model.predictions.low.ci) }}, a przy
    równej 6 tylko {{ model.predictions.high.estimate }}, {{ apa(model.predictions.high.ci) }} (zob. też
    @fig-model-probabilities). To badanie obserwacyjne, więc nie wynika z niego, że podniesienie satysfakcji zatrzyma pracownika.

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}
  en: |
    ## Ask the question and load the data

    A company wants to know what goes with an employee's leaving within a year of a survey. The outcome has two values,
    so the method is [[logistic-regression|logistic regression]]. Choose the predictors beforehand, from theory. Our
    data are simulated, with one row for each person.

    - `odejscie`: 1 if the person left, and 0 if not. The 1 is the **event**.
    - `satysfakcja`: job satisfaction, the mean of answers from 1 to 7 ({{ apa(data.satysfakcja.mean, data.satysfakcja.sd) }}).
    - `staz`: years with the company ({{ apa(data.staz.mean, data.staz.sd) }}).
    - `tryb`: work on site (`biuro`), hybrid (`hybryda`) or remote (`zdalnie`).

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## Check that the data will do

    **Independence.** Each person should appear once. Repeated measurements, or people grouped in teams, need a model
    that allows for them.

    **Missing values.** The model drops each row that lacks any variable in it. Here none does, so *N* = {{ model.n }}.

    **Number of events.** A rough rule asks for ten cases of the rarer outcome for each coefficient besides the
    intercept [@peduzzi1996]. We have four such coefficients, because three work modes make two comparisons. There are
    {{ model.events }} leavers ({{ model.event_rate }}), which is enough.

    **Empty cells.** Both outcomes should occur in every category. Otherwise you get [[separation|separation]].

    ## Fit the model

    Work mode enters the model as two dummy variables. Each compares one mode with the **reference category**, which
    here is work on site.

    {{ model.code("fit") }}

    Start with the test of the whole model. Together the predictors improve significantly on a model with an intercept alone,
    {{ model.lr_test }}. A [[pseudo-r2|pseudo-R²]] describes the size of that improvement: Nagelkerke's is
    {{ model.r2.nagelkerke }}. It is not a share of explained variance.

    {{ model.code("test", "r2") }}

    ## Judge the model

    **Collinearity.** The variance inflation factor (VIF) is {{ model.vif.satysfakcja }} for satisfaction,
    {{ model.vif.staz }} for tenure and {{ model.vif.tryb }} for work mode (a generalised VIF). Values near 1 mean that the predictors don't
    duplicate one another; concern starts at about 5 or 10.

    {{ model.code("vif") }}

    **Discrimination.** The area under the [[roc-curve|ROC curve]] is {{ model.auc }}, {{ apa(model.auc_ci) }}. That is
    the probability that the model gives a randomly chosen leaver a higher risk than a randomly chosen stayer.

    **Calibration.** The [[hosmer-lemeshow|Hosmer–Lemeshow test]] detected no discrepancy between predictions and data,
    {{ model.hosmer_lemeshow }}. Look at the [[calibration|calibration plot]] too (@fig-checks).

    {{ figures.checks }}

    {{ model.code("roc", "calibration") }}

    **Linearity.** The model assumes that each point of satisfaction, and each year of tenure, changes the logit by the
    same amount. Our data were drawn that way. In your own, check it by adding the predictor's square and comparing the
    two models.

    **Classification.** The model classifies {{ model.classification.accuracy }} of people correctly
    (@tbl-model-classification), but the bare rule "nobody leaves" would score {{ data.odejscie.share["0"] }}. At a
    threshold of {{ 0.5 }} it detects only {{ model.classification.sensitivity }} of leavers. So don't judge a model by
    its accuracy alone.

    {{ model.tables.classification }}

    {{ model.code("classification") }}

    ## Read the odds ratios

    An [[odds-ratio|odds ratio]] (*OR*) below 1 means lower odds of leaving, and one above 1 higher odds. Each compares
    people who are alike on the other predictors (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    - Each point of satisfaction multiplies the odds of leaving by {{ model.coefficients.satysfakcja.odds_ratio }}, and
      each year of tenure by {{ model.coefficients.staz.odds_ratio }}. The units differ, so don't compare the two directly.
    - Hybrid workers have {{ model.coefficients.trybhybryda.odds_ratio }} times the odds of those on site.
    - For remote work the [[confidence-interval|confidence interval]], {{ model.coefficients.trybzdalnie.odds_ratio_ci }},
      includes 1. The data allow both clearly lower and clearly higher odds; they don't prove that there is no difference.

    {{ model.code("odds_ratios") }}

    ## Turn the results into probabilities

    Take someone who has five years of tenure and works on site. At a satisfaction of 3, the predicted probability of
    leaving is {{ model.predictions.low.estimate }}, {{ apa(model.predictions.low.ci) }}; at 6 it is only
    {{ model.predictions.high.estimate }}, {{ apa(model.predictions.high.ci) }} (see also @fig-model-probabilities). The
    study is observational, so it doesn't show that raising satisfaction would keep anyone.

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}
  ja: |
    ## 問いを立て、データを読み込む

    ある企業が、調査後1年以内の離職と関連する要因を調べる。
    目的変数が2値であるため、[[logistic-regression|ロジスティック回帰]]を用いる。
    説明変数は、理論に基づいて分析の前に決めておく。
    データはシミュレーションで生成したもので、1行が1人に対応する。

    - `odejscie`：離職した場合は1、在職している場合は0。1を**イベント**とする。
    - `satysfakcja`：職務満足度。7件法の回答の平均（{{ apa(data.satysfakcja.mean, data.satysfakcja.sd) }}）。
    - `staz`：勤続年数（{{ apa(data.staz.mean, data.staz.sd) }}）。
    - `tryb`：勤務形態。出社（`biuro`）、ハイブリッド（`hybryda`）、在宅（`zdalnie`）のいずれか。

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## データが条件を満たすか確認する

    **独立性。**同じ人が2回以上含まれていてはならない。反復測定やチーム単位のデータには、その構造を考慮したモデルが必要である。

    **欠測値。**使用する変数に1つでも欠測がある行は、分析から除かれる。この例に欠測はなく、*N* = {{ model.n }}である。

    **イベント数。**切片を除く係数1つあたり、少ないほうの結果が10件以上あることが目安とされる[@peduzzi1996]。
    3つの勤務形態からは2つの比較が生じるため、係数は4つである。
    離職は{{ model.events }}件（{{ model.event_rate }}）あり、目安を満たす。

    **度数0のセル。**どのカテゴリにも両方の結果が含まれている必要がある。そうでなければ[[separation|分離]]が生じる。

    ## モデルを推定する

    勤務形態は2つのダミー変数として投入する。それぞれが、1つの勤務形態を**参照カテゴリ**（ここでは出社）と比較する。

    {{ model.code("fit") }}

    最初にモデル全体の検定を見る。説明変数を加えたモデルは、切片のみのモデルより当てはまりが有意によい（{{ model.lr_test }}）。
    改善の大きさは[[pseudo-r2|疑似決定係数]]で表され、Nagelkerkeの指標は{{ model.r2.nagelkerke }}である。これは分散の説明率ではない。

    {{ model.code("test", "r2") }}

    ## モデルを評価する

    **多重共線性。**分散拡大係数（VIF）は、職務満足度が{{ model.vif.satysfakcja }}、勤続年数が{{ model.vif.staz }}、勤務形態が{{ model.vif.tryb }}（一般化VIF）である。
    1に近ければ、説明変数どうしの重複は小さい。注意が必要になるのは、おおむね5ないし10以上の場合である。

    {{ model.code("vif") }}

    **判別能。**[[roc-curve|ROC曲線]]の曲線下面積は{{ model.auc }}（{{ apa(model.auc_ci) }}）である。
    これは、離職者と在職者を1人ずつ無作為に選んだとき、離職者の予測確率のほうが高い確率にあたる。

    **較正。**[[hosmer-lemeshow|Hosmer–Lemeshow検定]]では、予測とデータのずれは検出されなかった（{{ model.hosmer_lemeshow }}）。
    [[calibration|較正プロット]]もあわせて確認する（@fig-checks）。

    {{ figures.checks }}

    {{ model.code("roc", "calibration") }}

    **線形性。**モデルは、職務満足度1点、勤続1年あたりのロジットの変化が一定であると仮定する。この例のデータは、そのように生成されている。
    実際のデータでは、説明変数の2乗項を加えたモデルと比較して確かめる。

    **的中率。**モデルは{{ model.classification.accuracy }}の人を正しく分類する（@tbl-model-classification）。
    しかし「誰も離職しない」と予測するだけでも、的中率は{{ data.odejscie.share["0"] }}になる。
    カットオフ値が{{ 0.5 }}の場合、検出できる離職者は{{ model.classification.sensitivity }}にすぎない。的中率だけでモデルを評価してはならない。

    {{ model.tables.classification }}

    {{ model.code("classification") }}

    ## オッズ比を読む

    [[odds-ratio|オッズ比]]（*OR*）が1より小さければ離職のオッズは低く、1より大きければ高い。
    いずれも、ほかの説明変数の値が同じ人どうしの比較である（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    - 離職のオッズは、職務満足度が1点高いごとに{{ model.coefficients.satysfakcja.odds_ratio }}倍、
      勤続年数が1年長いごとに{{ model.coefficients.staz.odds_ratio }}倍になる。単位が異なるため、2つの値を直接比べることはできない。
    - ハイブリッド勤務の離職のオッズは、出社勤務の{{ model.coefficients.trybhybryda.odds_ratio }}倍である。
    - 在宅勤務の[[confidence-interval|信頼区間]]{{ model.coefficients.trybzdalnie.odds_ratio_ci }}は1を含む。
      オッズがかなり低い可能性も高い可能性も残っており、差がないことが示されたわけではない。

    {{ model.code("odds_ratios") }}

    ## 結果を確率で表す

    勤続5年で出社勤務の人を考える。離職の予測確率は、職務満足度が3なら{{ model.predictions.low.estimate }}（{{ apa(model.predictions.low.ci) }}）、
    6なら{{ model.predictions.high.estimate }}（{{ apa(model.predictions.high.ci) }}）である（@fig-model-probabilitiesも参照）。
    ただし観察研究であるため、満足度を高めれば離職を防げるとまではいえない。

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}

reporting:
  pl: |
    Opisz model, jego dopasowanie i wszystkie predyktory, także nieistotne. Dołącz [[apa-logistic-table|tabelę w stylu APA]].

    > Związek odejścia z pracy z satysfakcją, stażem i trybem pracy zbadano za pomocą regresji logistycznej
    > (*N* = {{ model.n }}; liczba odejść: {{ model.events }}). Model był istotnie lepiej dopasowany niż model zerowy,
    > {{ model.lr_test }}; *R*² Nagelkerkego = {{ model.r2.nagelkerke }}; {{ apa(model.auc) }}. Z mniejszą szansą odejścia
    > wiązały się wyższa satysfakcja, {{ apa(model.coefficients.satysfakcja.odds_ratio, model.coefficients.satysfakcja.odds_ratio_ci) }},
    > oraz dłuższy staż, {{ apa(model.coefficients.staz.odds_ratio, model.coefficients.staz.odds_ratio_ci) }}. W porównaniu
    > z pracą stacjonarną szansa była mniejsza przy pracy hybrydowej,
    > {{ apa(model.coefficients.trybhybryda.odds_ratio, model.coefficients.trybhybryda.odds_ratio_ci) }}, a przy zdalnej nie
    > różniła się istotnie, {{ apa(model.coefficients.trybzdalnie.odds_ratio, model.coefficients.trybzdalnie.odds_ratio_ci) }}.
  en: |
    Describe the model, its fit and every predictor, significant or not. Add an [[apa-logistic-table|APA table]].

    > Logistic regression related leaving the job to satisfaction, tenure and work mode (*N* = {{ model.n }};
    > {{ model.events }} left). The model fitted significantly better than the null model, {{ model.lr_test }},
    > Nagelkerke's *R*² = {{ model.r2.nagelkerke }}, {{ apa(model.auc) }}. Lower odds of leaving were associated with higher
    > satisfaction, {{ apa(model.coefficients.satysfakcja.odds_ratio, model.coefficients.satysfakcja.odds_ratio_ci) }}, and
    > longer tenure, {{ apa(model.coefficients.staz.odds_ratio, model.coefficients.staz.odds_ratio_ci) }}. Compared with work
    > on site, the odds were lower for hybrid work,
    > {{ apa(model.coefficients.trybhybryda.odds_ratio, model.coefficients.trybhybryda.odds_ratio_ci) }}, and did not differ
    > significantly for remote work, {{ apa(model.coefficients.trybzdalnie.odds_ratio, model.coefficients.trybzdalnie.odds_ratio_ci) }}.
  ja: |
    モデルとその当てはまり、および有意でないものを含むすべての説明変数について記し、[[apa-logistic-table|APA形式の表]]を添える。

    > 離職を目的変数、職務満足度、勤続年数、勤務形態を説明変数とするロジスティック回帰分析を行った（*N* = {{ model.n }}、離職{{ model.events }}人）。
    > モデルの当てはまりはヌルモデルより有意によく（{{ model.lr_test }}）、Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}、{{ apa(model.auc) }}であった。
    > 離職のオッズは、職務満足度が高いほど低く（{{ apa(model.coefficients.satysfakcja.odds_ratio, model.coefficients.satysfakcja.odds_ratio_ci) }}）、
    > 勤続年数が長いほど低かった（{{ apa(model.coefficients.staz.odds_ratio, model.coefficients.staz.odds_ratio_ci) }}）。
    > 出社勤務と比べて、ハイブリッド勤務ではオッズが低く（{{ apa(model.coefficients.trybhybryda.odds_ratio, model.coefficients.trybhybryda.odds_ratio_ci) }}）、
    > 在宅勤務では有意な差はみられなかった（{{ apa(model.coefficients.trybzdalnie.odds_ratio, model.coefficients.trybzdalnie.odds_ratio_ci) }}）。

faq:
  - question:
      pl: Czy usunąć z modelu nieistotne predyktory?
      en: Should I drop the non-significant predictors?
      ja: 有意でない説明変数はモデルから除くべきか
    answer:
      pl: |
        Zwykle nie. Gdy dobierasz zmienne według wyników, na przykład metodą krokową, wartości *p* są zaniżone,
        a przedziały ufności zbyt wąskie. Zostaw predyktory, które wynikają z hipotez, oraz zaplanowane zmienne kontrolowane.
      en: |
        Usually not. If you choose variables by their results, as stepwise selection does, the *p* values come out too
        small and the intervals too narrow. Keep the predictors from your hypotheses, and the planned covariates.
      ja: |
        通常は除かない。ステップワイズ法のように結果を見て変数を選ぶと、*p*値は過小になり、信頼区間は狭くなりすぎる。
        仮説に基づく説明変数と、事前に決めた統制変数は残す。
  - question:
      pl: Dlaczego SPSS pokazuje inne współczynniki?
      en: Why does SPSS show other coefficients?
      ja: SPSSと係数が異なるのはなぜか
    answer:
      pl: |
        SPSS domyślnie przyjmuje za odniesienie ostatnią kategorię, a R pierwszą. Zmienia to wyraz wolny i współczynniki
        kategorii, ale nie dopasowanie ani przewidywania. Wybierz w SPSS pierwszą kategorię, a wyniki się zgodzą.
      en: |
        By default SPSS takes the last category as the reference, and R the first. That changes the intercept and the
        categories' coefficients, but not the fit or the predictions. Choose the first category in SPSS and they will agree.
      ja: |
        既定の参照カテゴリが、SPSSでは最後、Rでは最初のカテゴリだからである。
        切片と各カテゴリの係数は変わるが、当てはまりと予測確率は変わらない。SPSSで最初のカテゴリを指定すれば一致する。
  - question:
      pl: Czy trzeba standaryzować predyktory?
      en: Must I standardise the predictors?
      ja: 説明変数を標準化する必要はあるか
    answer:
      pl: |
        Nie. W modelu bez interakcji standaryzacja nie zmienia testów predyktorów ani przewidywań. Zmienia jednostkę:
        iloraz szans dotyczy wtedy jednego odchylenia standardowego, co bywa wygodne przy skalach o umownej punktacji.
      en: |
        No. In a model without interactions, standardising changes neither the predictors' tests nor the predictions. It
        changes the unit: the odds ratio is then for one standard deviation, which is handy for scales with arbitrary scoring.
      ja: |
        必要はない。交互作用のないモデルでは、標準化しても説明変数の検定結果や予測確率は変わらない。
        変わるのは単位であり、オッズ比は1標準偏差あたりの値になる。得点の単位に意味のない尺度では便利である。

related: [logistic-regression, odds-ratio, apa-logistic-table, pseudo-r2, roc-curve, hosmer-lemeshow, separation]
guides: [guide-ordinal-regression]
