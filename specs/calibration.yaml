layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Kalibracja, en: Calibration, ja: 較正}
reading: {pl: "", en: "", ja: こうせい}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [Nachylenie kalibracji, Wskaźnik Briera]
  en: [Calibration slope, Brier score]
  ja: [キャリブレーション（きゃりぶれーしょん）, Brierスコア（ぶらいあすこあ）]
title:
  pl: Czym jest kalibracja modelu i jak ją sprawdzić?
  en: What is a model’s calibration, and how do you check it?
  ja: モデルの較正とは何か、どう確認するか
subtitle:
  pl: Zgodność przewidywanych prawdopodobieństw z tym, jak często zdarzenie naprawdę występuje.
  en: How well predicted probabilities agree with how often the event really happens.
  ja: 予測確率が、イベントの実際の発生割合とどれだけ一致しているかを表す。

data:
  simulate:
    seed: 33
    n: 900
    columns:
      ryzyko: round(plogis(rnorm(n, -1, 1.1)), 3)
      powrot: rbinom(n, 1, plogis(-0.7 + 0.6 * qlogis(ryzyko)))
  derive:
    logit: qlogis(ryzyko)
    roznica: 100 * (powrot - ryzyko)
    grupa: cut(ryzyko, c(0, 0.2, 0.4, 1), labels = c("low", "mid", "high"))

variables:
  logit: {label: {pl: logit ryzyka z kalkulatora, en: logit of the calculator’s risk, ja: 予測リスクのロジット}}
  grupa:
    label: {pl: ryzyko według kalkulatora, en: risk by the calculator, ja: 予測リスク}
    levels:
      low: {pl: niskie, en: low, ja: 低}
      mid: {pl: średnie, en: medium, ja: 中}
      high: {pl: wysokie, en: high, ja: 高}
  powrot:
    label: {pl: ponowna hospitalizacja, en: readmission, ja: 再入院}
    levels:
      0: {pl: nie, en: "no", ja: なし}
      1: {pl: tak, en: "yes", ja: あり}

analyses:
  model: {kind: logistic, formula: powrot ~ logit}

values:
  predicted: {expr: mean(ryzyko), as: percent}
  ratio: {expr: sum(powrot == 1) / sum(ryzyko), as: fixed}
  brier: {expr: mean((roznica / 100)^2), as: probability}
  predicted_low: {expr: "mean(ryzyko[grupa == 'low'])", as: percent}
  observed_low: {expr: "mean(powrot[grupa == 'low'] == 1)", as: percent}
  predicted_mid: {expr: "mean(ryzyko[grupa == 'mid'])", as: percent}
  observed_mid: {expr: "mean(powrot[grupa == 'mid'] == 1)", as: percent}
  predicted_high: {expr: "mean(ryzyko[grupa == 'high'])", as: percent}
  observed_high: {expr: "mean(powrot[grupa == 'high'] == 1)", as: percent}

figures:
  gap:
    kind: bar
    x: grupa
    y: roznica
    y_label: {pl: Różnica (punkty procentowe), en: Difference (percentage points), ja: 差（パーセントポイント）}
    caption:
      pl: Odsetek obserwowany minus przewidywany przez kalkulator
      en: The observed rate minus the calculator’s prediction
      ja: 実際の割合から予測リスクを引いた差
  updated:
    from: model.calibration
    caption: {pl: Wykres kalibracji po rekalibracji, en: The calibration plot after recalibration, ja: 再較正後の較正プロット}

expect:
  - values.ratio < 0.9
  - 0 < model.coefficients.logit.lower and model.coefficients.logit.upper < 1
  - (values.observed_low - values.predicted_low) | abs < 0.03
  - values.predicted_high - values.observed_high > values.predicted_mid - values.observed_mid > 0.05
  - model.hosmer_lemeshow.p > 0.05

summary:
  pl: |
    Model jest dobrze skalibrowany, jeśli wśród osób, którym przypisuje ryzyko równe jednej piątej, zdarzenie występuje mniej
    więcej u co piątej. Sprawdza się to, porównując przewidywania z obserwowanymi odsetkami, najlepiej na nowych
    danych. Model może trafnie porządkować osoby według ryzyka, a mimo to je zawyżać lub zaniżać.
  en: |
    A model is well calibrated if, of the people to whom it gives a one-in-five risk, about one in five has the event.
    You check this by comparing predictions with observed rates, best of all on new data. A model can rank people by
    risk correctly and still overstate or understate that risk.
  ja: |
    「5人に1人」のリスクと予測された人たちのうち、実際に約5人に1人でイベントが起きるとき、モデルの較正はよいという。
    予測確率と実際の割合を、できれば新しいデータで比較して確かめる。
    リスクの順序づけが正しいモデルでも、リスクの大きさを過大または過小に見積もることがある。

definition:
  pl: |
    **Kalibracja** (ang. *calibration*) mówi, czy prawdopodobieństwa z modelu, na przykład z
    [[logistic-regression|regresji logistycznej]], można brać dosłownie. Jest czym innym niż dyskryminacja, którą
    opisuje [[roc-curve|krzywa ROC]] i która zależy tylko od kolejności przewidywań.

    Ocenia się ją etapami [@vancalster2019]: najpierw sprawdza się, czy zgadza się średnie ryzyko, potem – czy
    przewidywania nie są zbyt skrajne, a wreszcie – czy zgadzają się na każdym poziomie ryzyka. Do tego ostatniego
    służy **wykres kalibracji**, na którym punkty dobrego modelu leżą blisko przekątnej.
  en: |
    **Calibration** says whether the probabilities from a model, such as a [[logistic-regression|logistic regression]],
    can be taken at face value. It differs from discrimination, which the [[roc-curve|ROC curve]] describes and which
    depends only on the order of the predictions.

    It is assessed in ever finer steps [@vancalster2019]: whether the average risk is right, whether the predictions
    are too extreme, and whether they are right at each level of risk. The last is shown by a **calibration plot**,
    in which a good model's points lie near the diagonal.
  ja: |
    **較正（calibration）**とは、[[logistic-regression|ロジスティック回帰]]などのモデルが出す確率を、額面どおりに受け取れるかという性質である。
    [[roc-curve|ROC曲線]]で表される判別能は予測の順序だけで決まるものであり、較正とは異なる。

    較正は段階的に評価する[@vancalster2019]。
    まず平均リスクが合っているか、次に予測が極端すぎないか、最後にどのリスク水準でも予測が合っているかを調べる。
    最後の段階には**較正プロット**を用いる。よいモデルでは、点が対角線の近くに並ぶ。

formulas:
  pl: |
    Niech $p_i$ oznacza ryzyko przewidywane dla $i$-tej z $n$ osób, a $y_i$ – jej wynik: 1 albo 0.
    **Stosunek liczby zdarzeń obserwowanych do oczekiwanych** powinien wynosić 1; mniejszy oznacza zawyżanie ryzyka:

    $$O/E = \frac{\sum y_i}{\sum p_i}$$ {#eq-ratio}

    **Nachylenie kalibracji** to współczynnik $b$ w regresji logistycznej wyniku względem logitu przewidywań;
    $q_i$ jest tu ryzykiem po korekcie. W idealnym modelu $a = 0$ i $b = 1$, a $b < 1$ oznacza przewidywania zbyt skrajne:

    $$\ln\frac{q_i}{1 - q_i} = a + b \ln\frac{p_i}{1 - p_i}$$ {#eq-slope}

    **Wskaźnik Briera** [@brier1950] to błąd średniokwadratowy przewidywań; im mniejszy, tym lepiej:

    $$B = \frac{1}{n} \sum (y_i - p_i)^2$$ {#eq-brier}
  en: |
    Let $p_i$ be the risk predicted for person $i$ of $n$, and $y_i$ that person's outcome, 1 or 0.
    The **ratio of observed to expected events** should be 1; less means that risk is overstated:

    $$O/E = \frac{\sum y_i}{\sum p_i}$$ {#eq-ratio}

    The **calibration slope** is the coefficient $b$ in a logistic regression of the outcome on the logit of the
    predictions, where $q_i$ is the corrected risk. Ideally $a = 0$ and $b = 1$; $b < 1$ means predictions that are too extreme:

    $$\ln\frac{q_i}{1 - q_i} = a + b \ln\frac{p_i}{1 - p_i}$$ {#eq-slope}

    The **Brier score** [@brier1950] is the mean squared error; the smaller, the better:

    $$B = \frac{1}{n} \sum (y_i - p_i)^2$$ {#eq-brier}
  ja: |
    $n$人のうち$i$番目の人の予測リスクを$p_i$、結果（1または0）を$y_i$とする。
    **観測イベント数と期待イベント数の比**は1が理想であり、1より小さければリスクを過大に見積もっている。

    $$O/E = \frac{\sum y_i}{\sum p_i}$$ {#eq-ratio}

    **較正の傾き**は、予測リスクのロジットを説明変数とするロジスティック回帰の係数$b$である。$q_i$は補正後のリスクを表す。
    理想は$a = 0$、$b = 1$であり、$b < 1$は予測が極端すぎることを意味する。

    $$\ln\frac{q_i}{1 - q_i} = a + b \ln\frac{p_i}{1 - p_i}$$ {#eq-slope}

    **Brierスコア**[@brier1950]は平均二乗誤差であり、小さいほどよい。

    $$B = \frac{1}{n} \sum (y_i - p_i)^2$$ {#eq-brier}

example:
  pl: |
    Szpital chce wdrożyć opracowany gdzie indziej kalkulator ryzyka ponownej hospitalizacji. Sprawdza go na
    symulowanych danych {{ model.n }} pacjentów. Średnie ryzyko według kalkulatora wynosi {{ values.predicted }}, a do szpitala
    wróciło {{ model.event_rate }} pacjentów, więc @eq-ratio daje {{ values.ratio }}. Przy niskim ryzyku przewidywania są
    bliskie prawdy, ale im wyższe ryzyko, tym bardziej są zawyżone (@tbl-bands, @fig-gap).

    | Ryzyko | Przewidywane | Obserwowane |
    | --- | ---: | ---: |
    | niskie (do {{ 0.2 | percent }}) | {{ values.predicted_low }} | {{ values.observed_low }} |
    | średnie | {{ values.predicted_mid }} | {{ values.observed_mid }} |
    | wysokie (ponad {{ 0.4 | percent }}) | {{ values.predicted_high }} | {{ values.observed_high }} |

    : Przewidywany i obserwowany odsetek ponownych hospitalizacji {#tbl-bands}

    {{ figures.gap }}

    Po dopasowaniu modelu ze [wzoru @eq-slope] otrzymujemy $a$ = {{ model.coefficients.Intercept.estimate }} oraz
    $b$ = {{ model.coefficients.logit.estimate }}. Przeliczenie ryzyka tym wzorem nazywa się **rekalibracją**.
    Po niej punkty układają się wzdłuż przekątnej (@fig-updated), co trzeba jeszcze potwierdzić u kolejnych pacjentów.

    {{ figures.updated }}
  en: |
    A hospital wants to adopt a readmission risk calculator that was developed elsewhere. It checks the calculator on
    simulated data from {{ model.n }} patients. The mean predicted risk is {{ values.predicted }}, but
    {{ model.event_rate }} were readmitted, so @eq-ratio gives {{ values.ratio }}. Low predictions are about right; the
    higher the risk, the more it is overstated (@tbl-bands, @fig-gap).

    | Risk | Predicted | Observed |
    | --- | ---: | ---: |
    | low (up to {{ 0.2 | percent }}) | {{ values.predicted_low }} | {{ values.observed_low }} |
    | medium | {{ values.predicted_mid }} | {{ values.observed_mid }} |
    | high (over {{ 0.4 | percent }}) | {{ values.predicted_high }} | {{ values.observed_high }} |

    : Predicted and observed rates of readmission {#tbl-bands}

    {{ figures.gap }}

    Fitting @eq-slope gives $a$ = {{ model.coefficients.Intercept.estimate }} and
    $b$ = {{ model.coefficients.logit.estimate }}. Converting the risks with this equation is called **recalibration**.
    After it the points follow the diagonal (@fig-updated), which has yet to be confirmed in further patients.

    {{ figures.updated }}
  ja: |
    ある病院が、他施設で開発された再入院リスクの予測モデルの導入を検討している。
    シミュレーションで生成した患者{{ model.n }}人のデータで検証する。
    予測リスクの平均は{{ values.predicted }}であるが、実際に再入院したのは{{ model.event_rate }}であり、@eq-ratioの値は{{ values.ratio }}となる。
    低リスク群の予測はほぼ正しいが、リスクが高いほど過大評価が大きい（@tbl-bands、@fig-gap）。

    | リスク | 予測 | 実際 |
    | --- | ---: | ---: |
    | 低（{{ 0.2 | percent }}以下） | {{ values.predicted_low }} | {{ values.observed_low }} |
    | 中 | {{ values.predicted_mid }} | {{ values.observed_mid }} |
    | 高（{{ 0.4 | percent }}超） | {{ values.predicted_high }} | {{ values.observed_high }} |

    : 再入院の予測リスクと実際の割合 {#tbl-bands}

    {{ figures.gap }}

    @eq-slopeを当てはめると、$a$ = {{ model.coefficients.Intercept.estimate }}、$b$ = {{ model.coefficients.logit.estimate }}となる。
    この式でリスクを計算し直すことを**再較正**という。
    再較正後の点は対角線に沿って並ぶ（@fig-updated）。ただし、この結果は別の患者で改めて確かめる必要がある。

    {{ figures.updated }}

reporting:
  pl: |
    Napisz, na jakich danych oceniano model, i podaj kalibrację obok dyskryminacji:

    > W walidacji zewnętrznej (*N* = {{ model.n }}) kalkulator zawyżał ryzyko: przewidywał średnio
    > {{ values.predicted }} wobec obserwowanych {{ model.event_rate }} (*O*/*E* = {{ values.ratio }}). Nachylenie
    > kalibracji wyniosło {{ model.coefficients.logit.estimate }}, {{ apa(model.coefficients.logit.ci) }}, co wskazuje
    > na zbyt skrajne przewidywania. Pole pod krzywą ROC wyniosło {{ model.auc }}, {{ apa(model.auc_ci) }}.
  en: |
    Say which data the model was assessed on, and give calibration beside discrimination:

    > In external validation (*N* = {{ model.n }}) the calculator overstated risk, predicting {{ values.predicted }} on
    > average against an observed {{ model.event_rate }} (*O*/*E* = {{ values.ratio }}). The calibration slope was
    > {{ model.coefficients.logit.estimate }}, {{ apa(model.coefficients.logit.ci) }}, indicating predictions that were
    > too extreme. The area under the ROC curve was {{ model.auc }}, {{ apa(model.auc_ci) }}.
  ja: |
    どのデータで評価したかを述べ、較正を判別能とあわせて記す。

    > 外的検証（*N* = {{ model.n }}）では、予測リスクの平均{{ values.predicted }}に対して実際の割合は{{ model.event_rate }}であり、
    > モデルはリスクを過大に見積もっていた（*O*/*E* = {{ values.ratio }}）。
    > 較正の傾きは{{ model.coefficients.logit.estimate }}（{{ apa(model.coefficients.logit.ci) }}）であり、予測は極端すぎた。
    > ROC曲線下面積は{{ model.auc }}（{{ apa(model.auc_ci) }}）であった。

pitfalls:
  - pl: |
      **Na danych, na których powstał, model wygląda zbyt dobrze.** W próbie, do której dopasowano zwykłą regresję logistyczną,
      stosunek *O*/*E* i nachylenie zawsze wynoszą dokładnie 1. Te miary mają sens dopiero w walidacji.
    en: |
      **A model looks too good on its own data.** In the sample that an ordinary logistic regression was fitted to,
      *O*/*E* and the slope are always exactly 1. These measures mean something only in validation.
    ja: |
      **推定に用いたデータでは、較正がよく見えすぎる。**通常のロジスティック回帰を当てはめた標本では、*O*/*E*も傾きも必ず1になる。
      これらの指標は、検証用のデータで求めて初めて意味をもつ。
  - pl: |
      **Trafna średnia nie wystarcza.** Zawyżanie ryzyka u jednych osób i zaniżanie u innych może się znosić.
      Obejrzyj wykres, zwłaszcza w tym zakresie ryzyka, w którym zapadają decyzje.
    en: |
      **A correct average isn't enough.** Overstating risk in some people can cancel understating it in others. Look at
      the plot, above all in the range of risk where decisions are made.
    ja: |
      **平均が合っているだけでは足りない。**過大評価と過小評価は打ち消し合うことがある。
      較正プロットを見て、とくに意思決定に関わるリスクの範囲を確認する。
  - pl: |
      **Sam test to za mało.** [[hosmer-lemeshow|Test Hosmera–Lemeshowa]] nie mówi, jak duży jest błąd ani jaki ma
      kierunek, a w małej próbie często go nie wykrywa.
    en: |
      **A test alone is not enough.** The [[hosmer-lemeshow|Hosmer–Lemeshow test]] gives neither the size nor the
      direction of the error, and in a small sample often misses it.
    ja: |
      **検定だけで済ませない。**[[hosmer-lemeshow|Hosmer–Lemeshow検定]]からは、ずれの大きさも向きもわからない。
      また、小さい標本ではずれを見逃しやすい。
  - pl: |
      **Sztuczne wyrównanie grup psuje kalibrację.** Model dopasowany do próby, w której celowo zwiększono udział
      zdarzeń, zawyża ryzyko w populacji, dopóki nie poprawisz wyrazu wolnego.
    en: |
      **Balancing the groups spoils calibration.** A model fitted to a sample in which events were deliberately
      over-represented overstates risk in the population until its intercept is corrected.
    ja: |
      **群の人数をそろえると較正が崩れる。**イベントの割合を意図的に高めた標本で推定したモデルは、
      切片を補正しない限り、母集団のリスクを過大に見積もる。

reproduce:
  input:
    pl: "Symulowane dane: `ryzyko` to prawdopodobieństwo z kalkulatora, a `powrot` równa się 1, jeśli pacjent wrócił do szpitala."
    en: "Simulated data: `ryzyko` is the calculator's probability, and `powrot` is 1 if the patient was readmitted."
    ja: シミュレーションで生成したデータ。`ryzyko`は予測リスクであり、`powrot`は再入院した場合に1をとる。
  read:
    pl: Współczynnik przy `logit` to nachylenie kalibracji. Test Hosmera–Lemeshowa dotyczy tu modelu po rekalibracji.
    en: The coefficient of `logit` is the calibration slope. The Hosmer–Lemeshow test here is of the recalibrated model.
    ja: "`logit`の係数が較正の傾きである。ここでのHosmer–Lemeshow検定は、再較正後のモデルに対するものである。"

faq:
  - question:
      pl: Skąd bierze się zła kalibracja?
      en: What causes poor calibration?
      ja: 較正が悪くなる原因は何か
    answer:
      pl: |
        Nowa populacja może się różnić od tej, w której model powstał, choćby częstością zdarzenia albo sposobem
        leczenia. Drugą częstą przyczyną jest przeuczenie: zbyt wiele predyktorów przy małej liczbie zdarzeń daje
        przewidywania zbyt skrajne [@vancalster2019].
      en: |
        The new population may differ from the one that the model came from, in how common the event is or in how people
        are treated. Another frequent cause is overfitting: too many predictors for the number of events make the
        predictions too extreme [@vancalster2019].
      ja: |
        イベントの頻度や治療の内容などが、モデルを開発した集団と異なる場合がある。
        もう1つの主な原因は過学習である。イベント数に比べて説明変数が多すぎると、予測は極端になる[@vancalster2019]。
  - question:
      pl: Czy rekalibracja poprawia AUC?
      en: Does recalibration improve the AUC?
      ja: 再較正でAUCは改善するか
    answer:
      pl: |
        Nie. Przy dodatnim nachyleniu @eq-slope nie zmienia kolejności pacjentów, więc AUC wynosi {{ model.auc }}
        zarówno przed rekalibracją, jak i po niej. Dyskryminację poprawiają dopiero lepsze predyktory lub ich wagi.
      en: |
        No. With a positive slope, @eq-slope keeps the patients in the same order, so the AUC is {{ model.auc }} both
        before and after. Better discrimination needs better predictors, or better weights for them.
      ja: |
        改善しない。傾きが正であれば@eq-slopeは患者の順序を変えないため、AUCは再較正の前後とも{{ model.auc }}である。
        判別能を高めるには、説明変数やその重みを見直す必要がある。
  - question:
      pl: Czy wskaźnik Briera mierzy samą kalibrację?
      en: Does the Brier score measure calibration alone?
      ja: Brierスコアは較正だけを測る指標か
    answer:
      pl: |
        Nie. Zależy też od dyskryminacji i od częstości zdarzenia: przy rzadkim zdarzeniu jest mały nawet dla modelu
        bez predyktorów. Dla naszego kalkulatora @eq-brier daje {{ values.brier | digits(3) }}. Tę liczbę porównuj tylko
        z wynikami innych modeli na tych samych danych.
      en: |
        No. It also depends on discrimination and on how common the event is: for a rare event it is small even with no
        predictors. For our calculator @eq-brier gives {{ values.brier | digits(3) }}. Compare that only with other models
        on the same data.
      ja: |
        そうではない。判別能やイベントの頻度にも左右され、まれなイベントでは説明変数のないモデルでも小さな値になる。
        この例の予測モデルでは、@eq-brierの値は{{ values.brier | digits(3) }}である。比較は、同じデータでのモデルどうしに限る。

related: [hosmer-lemeshow, roc-curve, logistic-regression, pseudo-r2]
guides: [guide-logistic-regression]
