layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Krzywa ROC, en: ROC curve, ja: ROC曲線}
reading: {pl: "", en: "", ja: あーるおーしーきょくせん}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [AUC, Pole pod krzywą ROC, Czułość, Swoistość]
  en: [AUC, Area under the curve, Sensitivity, Specificity]
  ja: [AUC（えーゆーしー）, 曲線下面積（きょくせんかめんせき）, 感度（かんど）, 特異度（とくいど）]
title:
  pl: Czym jest krzywa ROC i jak interpretować AUC?
  en: What is a ROC curve, and how do you read the AUC?
  ja: ROC曲線とは何か、AUCをどう解釈するか
subtitle:
  pl: Wykres, który pokazuje, jak dobrze test lub model odróżnia dwie grupy przy każdym możliwym progu.
  en: A plot of how well a test or a model tells two groups apart at every possible threshold.
  ja: 検査やモデルが2群をどれだけよく見分けるかを、すべてのカットオフ値について示す図である。

data:
  simulate:
    seed: 28
    n: 400
    columns:
      depresja: rbinom(n, 1, 0.18)
      wynik: pmin(30, pmax(0, round(rnorm(n, 9 + 6.5 * depresja, 4.2))))

variables:
  wynik: {label: {pl: wynik kwestionariusza, en: questionnaire score, ja: 質問紙の得点}}
  depresja:
    label: {pl: rozpoznanie, en: diagnosis, ja: 診断}
    levels:
      0: {pl: brak depresji, en: no depression, ja: うつ病なし}
      1: {pl: depresja, en: depression, ja: うつ病あり}

analyses:
  model: {kind: logistic, formula: depresja ~ wynik}

values:
  sens_low: {expr: "mean(wynik[depresja == 1] >= 10)", as: percent}
  spec_low: {expr: "mean(wynik[depresja == 0] < 10)", as: percent}
  sens_mid: {expr: "mean(wynik[depresja == 1] >= 13)", as: percent}
  spec_mid: {expr: "mean(wynik[depresja == 0] < 13)", as: percent}
  sens_high: {expr: "mean(wynik[depresja == 1] >= 16)", as: percent}
  spec_high: {expr: "mean(wynik[depresja == 0] < 16)", as: percent}
  ppv_mid: {expr: "mean(depresja[wynik >= 13] == 1)", as: percent}

expect:
  - model.auc_ci.lower > 0.5 and model.coefficients.wynik.estimate > 0
  - values.sens_low > values.sens_mid > values.sens_high
  - values.spec_low < values.spec_mid < values.spec_high
  - values.sens_mid + values.spec_mid > values.sens_low + values.spec_low
  - values.sens_mid + values.spec_mid > values.sens_high + values.spec_high
  - values.ppv_mid < 0.6

summary:
  pl: |
    Krzywa ROC zestawia odsetek wykrytych przypadków z odsetkiem fałszywych alarmów dla kolejnych progów.
    Pole pod nią (AUC) to prawdopodobieństwo, że losowo wybrana osoba ze zdarzeniem uzyska wyższy wynik niż losowo
    wybrana osoba bez niego. Pole równe jednej drugiej odpowiada zgadywaniu, a równe 1 – bezbłędnemu rozdzieleniu grup.
  en: |
    A ROC curve plots the share of cases detected against the share of false alarms as the threshold moves.
    The area under it (AUC) is the probability that a randomly chosen person with the event scores higher than a randomly
    chosen person without it. An area of one half amounts to guessing, and an area of 1 to telling the groups apart without error.
  ja: |
    ROC曲線は、カットオフ値を動かしながら、正しく検出できた割合と誤って陽性とした割合の関係を描いたものである。
    曲線下面積（AUC）は、イベントのある人とない人を1人ずつ無作為に選んだとき、前者の得点が高い確率に等しい。
    当て推量では2分の1、完全に判別できれば1となる。

definition:
  pl: |
    **Krzywa ROC** (ang. *receiver operating characteristic curve*) opisuje **dyskryminację**, czyli zdolność
    odróżniania osób, u których wystąpiło zdarzenie, od pozostałych. Można ją wykreślić dla wyniku testu albo
    dla prawdopodobieństw z [[logistic-regression|regresji logistycznej]].

    Aby podjąć decyzję, wybiera się **próg** (punkt odcięcia), od którego wynik uznaje się za dodatni.
    **Czułość** to odsetek wyników dodatnich wśród osób ze zdarzeniem, a **swoistość** to odsetek wyników ujemnych
    wśród osób bez zdarzenia. Niższy próg podnosi czułość kosztem swoistości. Każdy punkt krzywej to jeden próg.
  en: |
    The **ROC curve** (receiver operating characteristic curve) describes **discrimination**: the ability to tell
    those who had the event from the rest. It can be drawn for a test score, or for the probabilities from a
    [[logistic-regression|logistic regression]].

    To make a decision, you choose a **threshold** (cut-off) from which a score counts as positive.
    **Sensitivity** is the share of positives among those with the event, and **specificity** is the share of
    negatives among those without it. A lower threshold buys sensitivity at the cost of specificity. Each point
    on the curve is one threshold.
  ja: |
    **ROC曲線（receiver operating characteristic curve）**は、イベントのある人とない人を見分ける能力、すなわち**判別能**を表す。
    検査の得点についても、[[logistic-regression|ロジスティック回帰]]の予測確率についても描くことができる。

    判定を行うには、その値以上を陽性とする**カットオフ値**を決める。
    **感度**はイベントのある人のうち陽性となる割合、**特異度**はイベントのない人のうち陰性となる割合である。
    カットオフ値を下げると、感度は上がり、特異度は下がる。曲線上の各点が、1つのカットオフ値に対応する。

formulas:
  pl: |
    Niech $TP$ i $FP$ oznaczają liczby wyników prawdziwie i fałszywie dodatnich, a $TN$ i $FN$ – prawdziwie
    i fałszywie ujemnych. Czułość $Se$ i swoistość $Sp$ wynoszą:

    $$Se = \frac{TP}{TP + FN}$$ {#eq-sensitivity}

    $$Sp = \frac{TN}{TN + FP}$$ {#eq-specificity}

    Połącz w pary każdą z $n_1$ osób ze zdarzeniem z każdą z $n_0$ pozostałych. Jeśli w $C$ parach wyższy wynik ma
    osoba ze zdarzeniem, a w $T$ parach jest remis, to pole pod krzywą wynosi [@hanley1982]:

    $$\mathrm{AUC} = \frac{C + T/2}{n_1 n_0}$$ {#eq-auc}

    Licznik jest statystyką $U$ [[mann-whitney|testu Manna–Whitneya]].
  en: |
    Let $TP$ and $FP$ be the numbers of true and false positives, and $TN$ and $FN$ those of true and false
    negatives. Sensitivity $Se$ and specificity $Sp$ are:

    $$Se = \frac{TP}{TP + FN}$$ {#eq-sensitivity}

    $$Sp = \frac{TN}{TN + FP}$$ {#eq-specificity}

    Pair each of the $n_1$ people with the event with each of the $n_0$ others. If the person with the event scores
    higher in $C$ pairs, and $T$ pairs are tied, the area under the curve is [@hanley1982]:

    $$\mathrm{AUC} = \frac{C + T/2}{n_1 n_0}$$ {#eq-auc}

    The numerator is the $U$ statistic of the [[mann-whitney|Mann–Whitney test]].
  ja: |
    真陽性、偽陽性、真陰性、偽陰性の数を、順に$TP$、$FP$、$TN$、$FN$とする。感度$Se$と特異度$Sp$は次のとおりである。

    $$Se = \frac{TP}{TP + FN}$$ {#eq-sensitivity}

    $$Sp = \frac{TN}{TN + FP}$$ {#eq-specificity}

    イベントのある$n_1$人とない$n_0$人から、すべてのペアをつくる。
    イベントのある人の得点が高いペアの数を$C$、同点のペアの数を$T$とすると、曲線下面積は次の式で求められる[@hanley1982]。

    $$\mathrm{AUC} = \frac{C + T/2}{n_1 n_0}$$ {#eq-auc}

    分子は[[mann-whitney|Mann–Whitney検定]]の統計量$U$にほかならない。

example:
  pl: |
    Oceniamy fikcyjny kwestionariusz przesiewowy, punktowany od 0 do {{ 30 }}. Symulowana próba liczy {{ model.n }}
    {{ model.n | plural("osobę", "osoby", "osób") }}; u {{ model.event_rate }} z nich lekarz rozpoznał depresję.
    Model z wynikiem jako jedynym predyktorem porządkuje osoby tak samo jak sam wynik, więc ma tę samą krzywą
    (@fig-model-roc). Im bliżej lewego górnego rogu przebiega krzywa, tym lepiej.

    {{ model.figures.roc }}

    Pole wynosi {{ model.auc }}: w {{ model.auc | percent | digits(0) }} par osoba z depresją ma wyższy wynik niż
    osoba bez depresji (remis liczy się jako pół pary). @tbl-thresholds pokazuje trzy punkty tej krzywej.

    | Wynik dodatni | Czułość | Swoistość |
    | --- | ---: | ---: |
    | od 10 punktów | {{ values.sens_low | digits(1) }} | {{ values.spec_low | digits(1) }} |
    | od 13 punktów | {{ values.sens_mid | digits(1) }} | {{ values.spec_mid | digits(1) }} |
    | od 16 punktów | {{ values.sens_high | digits(1) }} | {{ values.spec_high | digits(1) }} |

    : Czułość i swoistość przy trzech progach {#tbl-thresholds}

    Przy najniższym progu test pomija niewielu chorych, ale często daje fałszywy alarm. Przy najwyższym jest odwrotnie.
  en: |
    We assess a fictional screening questionnaire, scored from 0 to {{ 30 }}. The simulated sample has {{ model.n }}
    people, of whom {{ model.event_rate }} were diagnosed with depression by a doctor. A model with the score as its
    only predictor ranks people just as the score does, and so has the same curve (@fig-model-roc). The closer it
    runs to the top left corner, the better.

    {{ model.figures.roc }}

    The area is {{ model.auc }}: in {{ model.auc | percent | digits(0) }} of pairs, the person with depression scores
    higher than the person without it (ties count as half). @tbl-thresholds shows three points on this curve.

    | Positive result | Sensitivity | Specificity |
    | --- | ---: | ---: |
    | 10 or more | {{ values.sens_low | digits(1) }} | {{ values.spec_low | digits(1) }} |
    | 13 or more | {{ values.sens_mid | digits(1) }} | {{ values.spec_mid | digits(1) }} |
    | 16 or more | {{ values.sens_high | digits(1) }} | {{ values.spec_high | digits(1) }} |

    : Sensitivity and specificity at three thresholds {#tbl-thresholds}

    The lowest threshold misses few cases but raises many false alarms. The highest does the opposite.
  ja: |
    0点から{{ 30 }}点で採点する架空のスクリーニング質問紙を評価する。
    シミュレーションで生成した{{ model.n }}人のうち、{{ model.event_rate }}が医師からうつ病と診断された。
    得点だけを説明変数とするモデルは、対象者を得点と同じ順に並べるため、ROC曲線も同じになる（@fig-model-roc）。
    曲線が左上の角に近いほど、判別能は高い。

    {{ model.figures.roc }}

    曲線下面積は{{ model.auc }}である。つまり、ペアの{{ model.auc | percent | digits(0) }}で、うつ病のある人の得点のほうが高い（同点は半分と数える）。
    曲線上の3点を@tbl-thresholdsに示す。

    | 陽性の基準 | 感度 | 特異度 |
    | --- | ---: | ---: |
    | 10点以上 | {{ values.sens_low | digits(1) }} | {{ values.spec_low | digits(1) }} |
    | 13点以上 | {{ values.sens_mid | digits(1) }} | {{ values.spec_mid | digits(1) }} |
    | 16点以上 | {{ values.sens_high | digits(1) }} | {{ values.spec_high | digits(1) }} |

    : 3つのカットオフ値での感度と特異度 {#tbl-thresholds}

    最も低いカットオフ値では、見逃しは少ないが偽陽性が多い。最も高いカットオフ値では、その逆になる。

reporting:
  pl: |
    Podaj AUC z [[confidence-interval|przedziałem ufności]], a czułość i swoistość zawsze razem z progiem:

    > Wynik kwestionariusza odróżniał osoby z depresją od pozostałych lepiej niż klasyfikacja losowa,
    > {{ apa(model.auc, model.auc_ci) }} (*N* = {{ model.n }}). Przy progu 13 punktów czułość wyniosła
    > {{ values.sens_mid | digits(1) }}, a swoistość {{ values.spec_mid | digits(1) }}.
  en: |
    Give the AUC with its [[confidence-interval|confidence interval]], and sensitivity and specificity with their threshold:

    > The questionnaire score told people with depression from the rest better than chance,
    > {{ apa(model.auc, model.auc_ci) }} (*N* = {{ model.n }}). At a threshold of 13 points, sensitivity was
    > {{ values.sens_mid | digits(1) }} and specificity {{ values.spec_mid | digits(1) }}.
  ja: |
    AUCには[[confidence-interval|信頼区間]]を添え、感度と特異度は必ずカットオフ値とともに記す。

    > 質問紙の得点は、うつ病の有無を偶然の水準よりよく判別した（{{ apa(model.auc, model.auc_ci) }}、*N* = {{ model.n }}）。
    > 13点以上を陽性とした場合、感度は{{ values.sens_mid | digits(1) }}、特異度は{{ values.spec_mid | digits(1) }}であった。

pitfalls:
  - pl: |
      **AUC nie jest odsetkiem trafnych rozpoznań.** Dotyczy kolejności w parach osób i nie zależy od progu.
      Nie pisz, że test „trafnie klasyfikuje {{ model.auc | percent | digits(0) }} badanych”.
    en: |
      **The AUC is not the share of correct diagnoses.** It is about the order within pairs of people, and involves no
      threshold. Don't write that the test "classifies {{ model.auc | percent | digits(0) }} of people correctly".
    ja: |
      **AUCは的中率ではない。**AUCはペアの中での順序に関する指標であり、カットオフ値には依存しない。
      「対象者の{{ model.auc | percent | digits(0) }}を正しく分類した」とは書かない。
  - pl: |
      **Czułość nie mówi, ile wyników dodatnich jest trafnych.** Wśród osób, które uzyskały co najmniej 13 punktów,
      depresję ma tylko {{ values.ppv_mid }}. Ta dodatnia wartość predykcyjna jest tym niższa, im rzadsza choroba.
    en: |
      **Sensitivity doesn't say how many positives are right.** Of those who score 13 or more, only
      {{ values.ppv_mid }} have depression. The rarer the condition, the lower this positive predictive value.
    ja: |
      **感度は、陽性者のうち正しい割合ではない。**13点以上の人のうち、うつ病のある人は{{ values.ppv_mid }}にすぎない。
      この陽性的中率は、疾患がまれであるほど低くなる。
  - pl: |
      **Ocena na tych samych danych jest zbyt optymistyczna.** Jeśli na nich dopasowano model lub dobrano próg,
      sprawdź wynik na nowej próbie, walidacją krzyżową albo metodą bootstrap.
    en: |
      **Judging on the same data flatters.** If they were used to fit the model or to pick the threshold, check the
      result on a new sample, by cross-validation or by the bootstrap.
    ja: |
      **同じデータでの評価は楽観的になる。**モデルの推定やカットオフ値の選択に用いたデータであれば、
      別の標本、交差検証、またはブートストラップ法で結果を確かめる。
  - pl: |
      **Wysokie AUC nie gwarantuje trafnych prawdopodobieństw.** Podziel wszystkie przewidywania przez dwa, a krzywa
      się nie zmieni. Dlatego osobno sprawdza się [[calibration|kalibrację]].
    en: |
      **A high AUC doesn't make the probabilities right.** Halve every prediction and the curve stays the same.
      That is why [[calibration|calibration]] is checked separately.
    ja: |
      **AUCが高くても、予測確率が正しいとは限らない。**すべての予測確率を半分にしても曲線は変わらない。
      そのため、[[calibration|較正]]は別に確認する。

reproduce:
  input:
    pl: "Symulowane dane: `wynik` to suma punktów, a `depresja` równa się 1, jeśli postawiono rozpoznanie."
    en: "Simulated data: `wynik` is the total score, and `depresja` is 1 if depression was diagnosed."
    ja: シミュレーションで生成したデータ。`wynik`は合計得点であり、`depresja`はうつ病と診断された場合に1をとる。
  read:
    pl: Znajdź AUC z granicami przedziału. Osobny fragment kodu oblicza czułość (`sens`) i swoistość (`spec`) dla trzech progów.
    en: Find the AUC and its limits. A separate listing gives sensitivity (`sens`) and specificity (`spec`) at the three thresholds.
    ja: AUCとその信頼限界を確認する。3つのカットオフ値での感度（`sens`）と特異度（`spec`）は、別のコードで計算している。

faq:
  - question:
      pl: Jaka wartość AUC jest dobra?
      en: What is a good AUC?
      ja: AUCはいくつ以上ならよいか
    answer:
      pl: |
        Według popularnej reguły dyskryminacja jest akceptowalna od {{ 0.7 | stat("auc") }}, a bardzo dobra od
        {{ 0.8 | stat("auc") }} [@hosmer2013]. To umowne granice. Więcej mówi porównanie z narzędziem, którego używa
        się dziś, w tej samej populacji.
      en: |
        A common rule calls discrimination acceptable from {{ 0.7 | stat("auc") }} and excellent from
        {{ 0.8 | stat("auc") }} [@hosmer2013]. These limits are conventions. A comparison with the tool in use today,
        in the same population, says more.
      ja: |
        {{ 0.7 | stat("auc") }}以上で許容できる、{{ 0.8 | stat("auc") }}以上で優れているとする目安がある[@hosmer2013]。
        ただし、これは慣習にすぎない。同じ集団で既存の検査と比較するほうが有益である。
  - question:
      pl: Jak wybrać punkt odcięcia?
      en: How do I choose the threshold?
      ja: カットオフ値はどう選ぶか
    answer:
      pl: |
        Często wybiera się próg o największym indeksie Youdena, $J = Se + Sp - 1$ [@youden1950]; z naszych trzech jest
        to próg środkowy. Reguła ta nadaje czułości i swoistości jednakową wagę. W badaniu przesiewowym przeoczenie choroby
        zwykle kosztuje więcej niż fałszywy alarm, więc lepszy bywa próg niższy.
      en: |
        A common choice is the threshold with the largest Youden index, $J = Se + Sp - 1$ [@youden1950]; of our three,
        that is the middle one. This rule values sensitivity and specificity equally. In screening, a missed case
        usually costs more than a false alarm, so a lower threshold may be better.
      ja: |
        Youden指数$J = Se + Sp - 1$が最大になる値がよく選ばれる[@youden1950]。この例の3つの中では、中央の値である。
        この方法は感度と特異度を同じ重みで扱う。
        スクリーニングでは見逃しの損失が偽陽性より大きいことが多いため、より低い値が適する場合もある。
  - question:
      pl: Jak porównać dwie krzywe ROC?
      en: How do I compare two ROC curves?
      ja: 2つのROC曲線はどう比較するか
    answer:
      pl: |
        Jeśli oba testy wykonano u tych samych osób, pola są skorelowane; uwzględnia to test DeLonga [@delong1988],
        w R dostępny jako `pROC::roc.test()`. Z tego, że dwa przedziały ufności na siebie zachodzą, nie wynika, że
        różnica jest nieistotna.
      en: |
        If the same people took both tests, the areas are correlated. DeLong's test allows for that [@delong1988]; in R
        it is `pROC::roc.test()`. That two confidence intervals overlap doesn't show that the difference is non-significant.
      ja: |
        同じ対象者に2つの検査を行った場合、2つのAUCには相関がある。これを考慮するのがDeLong検定である[@delong1988]。
        Rでは`pROC::roc.test()`で実行できる。2つの信頼区間が重なっていても、差が有意でないとは限らない。

related: [logistic-regression, calibration, pseudo-r2, mann-whitney]
guides: [guide-logistic-regression]
