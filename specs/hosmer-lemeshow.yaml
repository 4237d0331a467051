layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Test Hosmera–Lemeshowa, en: Hosmer–Lemeshow test, ja: Hosmer–Lemeshow検定}
reading: {pl: "", en: "", ja: ほすまーれめしょうけんてい}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [Dobroć dopasowania w regresji logistycznej]
  en: [Goodness of fit in logistic regression]
  ja: [ホスマー・レメショウ検定（ほすまーれめしょうけんてい）]
title:
  pl: Co sprawdza test Hosmera–Lemeshowa i jak odczytać jego wynik?
  en: What does the Hosmer–Lemeshow test check, and how do you read it?
  ja: Hosmer–Lemeshow検定は何を調べるのか、結果をどう読むか
subtitle:
  pl: Test dopasowania regresji logistycznej, który porównuje obserwowane i oczekiwane liczby zdarzeń w grupach ryzyka.
  en: A goodness-of-fit test for logistic regression that compares observed and expected events in groups of risk.
  ja: リスクで分けた群ごとにイベントの観測数と期待数を比べる、ロジスティック回帰の適合度検定である。

data:
  simulate:
    seed: 44
    n: 800
    columns:
      wiek: round(runif(n, 18, 80))
      szkoda: rbinom(n, 1, plogis(-2 + 0.002 * (wiek - 54)^2))
  derive:
    dekady: (wiek - 50) / 10
    kwadrat: dekady^2

variables:
  dekady: {label: {pl: wiek, en: age, ja: 年齢}}
  kwadrat: {label: {pl: kwadrat wieku, en: age squared, ja: 年齢の2乗}}
  szkoda:
    label: {pl: zgłoszenie szkody, en: insurance claim, ja: 保険金の請求}
    levels:
      0: {pl: brak szkody, en: no claim, ja: 請求なし}
      1: {pl: szkoda, en: claim, ja: 請求あり}

analyses:
  line:
    kind: logistic
    title: {pl: Model z samym wiekiem, en: The model with age alone, ja: 年齢のみのモデル}
    formula: szkoda ~ dekady
  curve:
    kind: logistic
    title: {pl: Model z kwadratem wieku, en: The model with age squared, ja: 2乗項を加えたモデル}
    formula: szkoda ~ dekady + kwadrat

figures:
  both:
    panels: [line.calibration, curve.calibration]
    caption: {pl: Kalibracja obu modeli, en: Calibration of the two models, ja: 2つのモデルの較正プロット}
    titles:
      - {pl: Sam wiek, en: Age alone, ja: 年齢のみ}
      - {pl: Wiek i jego kwadrat, en: Age and its square, ja: 年齢とその2乗}

expect:
  - line.lr_test.p < 0.05 and line.coefficients.dekady.estimate < 0
  - line.hosmer_lemeshow.p < 0.05 < curve.hosmer_lemeshow.p
  - curve.coefficients.kwadrat.estimate > 0 and curve.coefficients.kwadrat.p < 0.05
  - curve.aic < line.aic

summary:
  pl: |
    Test dzieli badanych na grupy według przewidywanego prawdopodobieństwa i sprawdza, czy liczby zdarzeń zgadzają
    się w nich z modelem. Wynik istotny świadczy o złym dopasowaniu. Wynik nieistotny oznacza tylko, że rozbieżności
    nie wykryto; nie dowodzi, że model jest poprawny.
  en: |
    The test groups people by predicted probability and checks whether the number of events in each group agrees with
    the model. A significant result is evidence of poor fit. A non-significant one means only that no discrepancy was
    detected; it doesn't prove the model right.
  ja: |
    予測確率によって対象者を群に分け、各群のイベント数がモデルの予測と合っているかを調べる検定である。
    有意であれば、当てはまりが悪いことを示す。
    有意でない場合は、ずれが検出されなかったというだけであり、モデルが正しいことの証明にはならない。

definition:
  pl: |
    **Test Hosmera–Lemeshowa** (ang. *Hosmer–Lemeshow test*) ocenia [[calibration|kalibrację]] modelu
    [[logistic-regression|regresji logistycznej]] [@hosmer1980]. Hipoteza zerowa głosi, że model podaje prawidłowe
    prawdopodobieństwa, więc mała [[p-value|wartość *p*]] jest tu złą wiadomością.

    Zwykły [[chi-square-test|test chi-kwadrat]] wymaga wielu osób o tych samych wartościach predyktorów, a przy
    predyktorach ilościowych takich osób jest niewiele. Dlatego badanych porządkuje się według przewidywanego
    prawdopodobieństwa i dzieli na grupy o zbliżonej liczebności, zwykle na dziesięć (**decyle ryzyka**).
  en: |
    The **Hosmer–Lemeshow test** assesses the [[calibration|calibration]] of a
    [[logistic-regression|logistic regression]] [@hosmer1980]. Its null hypothesis is that the model's probabilities
    are right, so here a small [[p-value|*p* value]] is bad news.

    An ordinary [[chi-square-test|chi-square test]] needs many people with the same values of the predictors, and with
    numeric predictors there are few. So people are sorted by predicted probability and split into groups of similar
    size, usually ten (the **deciles of risk**).
  ja: |
    **Hosmer–Lemeshow検定（Hosmer–Lemeshow test）**は、[[logistic-regression|ロジスティック回帰]]モデルの[[calibration|較正]]を評価する[@hosmer1980]。
    帰無仮説は「モデルの予測確率は正しい」であるため、この検定では小さい[[p-value|*p*値]]が望ましくない結果となる。

    通常の[[chi-square-test|カイ二乗検定]]には、説明変数の値が同じ人が多数必要であるが、量的な説明変数があるとこの条件は満たされにくい。
    そこで、対象者を予測確率の順に並べ、ほぼ同じ人数の群に分ける。群の数は通常10である（**リスクの十分位**）。

formulas:
  pl: |
    Niech $j$-ta z $g$ grup liczy $n_j$ osób. $O_j$ to obserwowana w niej liczba zdarzeń, a $E_j$ – liczba oczekiwana,
    czyli suma przewidywanych prawdopodobieństw:

    $$\chi^2 = \sum_{j=1}^{g} \frac{(O_j - E_j)^2}{E_j (1 - E_j/n_j)}$$ {#eq-statistic}

    Jeśli model jest poprawny i dopasowano go do tych samych danych, statystyka ma w przybliżeniu rozkład chi-kwadrat
    z $g - 2$ stopniami swobody.
  en: |
    Let group $j$ of $g$ have $n_j$ people. $O_j$ is its observed number of events, and $E_j$ the expected number, which
    is the sum of its predicted probabilities:

    $$\chi^2 = \sum_{j=1}^{g} \frac{(O_j - E_j)^2}{E_j (1 - E_j/n_j)}$$ {#eq-statistic}

    If the model is right and was fitted to the same data, the statistic roughly follows a chi-square distribution with
    $g - 2$ degrees of freedom.
  ja: |
    $g$個の群のうち、$j$番目の群の人数を$n_j$、イベントの観測数を$O_j$とする。期待数$E_j$は、その群の予測確率の合計である。

    $$\chi^2 = \sum_{j=1}^{g} \frac{(O_j - E_j)^2}{E_j (1 - E_j/n_j)}$$ {#eq-statistic}

    モデルが正しく、同じデータで推定されていれば、この統計量は近似的に自由度$g - 2$のカイ二乗分布に従う。

example:
  pl: |
    Ubezpieczyciel bada związek wieku kierowcy ze zgłoszeniem szkody. Symulowana próba liczy {{ line.n }}
    {{ line.n | plural("osobę", "osoby", "osób") }}; szkodę zgłosiło {{ line.event_rate }} z nich. Model z samym wiekiem
    jest istotnie lepszy od modelu zerowego, {{ line.lr_test }}, i sugeruje, że ryzyko stale maleje z wiekiem. Test
    Hosmera–Lemeshowa wskazuje jednak na złe dopasowanie, {{ line.hosmer_lemeshow }}.

    Przyczyną jest kształt zależności: dane wylosowano tak, że ryzyko jest najniższe w średnim wieku, a potem znów rośnie.
    Dodajemy więc kwadrat wieku (@tbl-curve-coefficients); wiek liczymy w dekadach od pięćdziesiątego roku życia.

    {{ curve.tables.coefficients }}

    Teraz test nie wykrywa rozbieżności, {{ curve.hosmer_lemeshow }}, a AIC spada z {{ line.aic }} do {{ curve.aic }}.
    @fig-both pokazuje grupy użyte we [wzorze @eq-statistic]: w drugim modelu leżą one bliżej przekątnej.

    {{ figures.both }}
  en: |
    An insurer studies how a driver's age relates to making a claim. The simulated sample has {{ line.n }} drivers, of
    whom {{ line.event_rate }} made one. A model with age alone is significantly better than the null model,
    {{ line.lr_test }}, and suggests that risk falls steadily with age. Yet the Hosmer–Lemeshow test points to poor
    fit, {{ line.hosmer_lemeshow }}.

    The cause is the shape of the relation: the data were drawn so that risk is lowest in middle age and then rises
    again. So we add the square of age (@tbl-curve-coefficients), counting age in decades from fifty.

    {{ curve.tables.coefficients }}

    Now the test detects no discrepancy, {{ curve.hosmer_lemeshow }}, and AIC falls from {{ line.aic }} to {{ curve.aic }}.
    @fig-both shows the groups that @eq-statistic sums over: in the second model they lie closer to the diagonal.

    {{ figures.both }}
  ja: |
    保険会社が、運転者の年齢と保険金の請求との関連を調べる。
    シミュレーションで生成した{{ line.n }}人のうち、{{ line.event_rate }}が請求を行った。
    年齢のみのモデルはヌルモデルより有意によく（{{ line.lr_test }}）、リスクが年齢とともに下がり続けることを示唆する。
    しかしHosmer–Lemeshow検定は、当てはまりが悪いことを示している（{{ line.hosmer_lemeshow }}）。

    原因は関係の形にある。このデータは、リスクが中年で最も低く、その後ふたたび上がるように生成されている。
    そこで年齢の2乗項を加える（@tbl-curve-coefficients）。年齢は{{ 50 }}歳を基準とし、10歳単位で表した。

    {{ curve.tables.coefficients }}

    今度はずれが検出されず（{{ curve.hosmer_lemeshow }}）、AICも{{ line.aic }}から{{ curve.aic }}に下がった。
    @eq-statisticの計算に用いた群を@fig-bothに示す。2つ目のモデルでは、点が対角線により近い。

    {{ figures.both }}

reporting:
  pl: |
    Podaj statystykę, stopnie swobody i wartość *p*. Jeśli test skłonił Cię do zmiany modelu, napisz o tym:

    > Test Hosmera–Lemeshowa wskazał na złe dopasowanie modelu z liniowym efektem wieku, {{ line.hosmer_lemeshow }}.
    > Po dodaniu składnika kwadratowego nie stwierdzono istotnych rozbieżności między obserwowanymi a oczekiwanymi
    > liczbami szkód, {{ curve.hosmer_lemeshow }} (*N* = {{ curve.n }}).
  en: |
    Give the statistic, its degrees of freedom and the *p* value. If the test led you to change the model, say so:

    > The Hosmer–Lemeshow test indicated poor fit for the model with a linear effect of age, {{ line.hosmer_lemeshow }}.
    > After a quadratic term was added, observed and expected numbers of claims did not differ significantly,
    > {{ curve.hosmer_lemeshow }} (*N* = {{ curve.n }}).
  ja: |
    統計量、自由度、*p*値を記す。検定の結果を受けてモデルを変更した場合は、そのことも述べる。

    > 年齢の1次の項のみを含むモデルでは、Hosmer–Lemeshow検定により当てはまりの不良が示された（{{ line.hosmer_lemeshow }}）。
    > 2乗項を加えたモデルでは、請求の観測数と期待数に有意な差はみられなかった（{{ curve.hosmer_lemeshow }}、*N* = {{ curve.n }}）。

pitfalls:
  - pl: |
      **Wynik nieistotny nie potwierdza modelu.** W małej próbie test ma niską [[statistical-power|moc]] i może nie wykryć
      nawet wyraźnych błędów. Pisz „nie stwierdzono złego dopasowania”, a nie „wykazano dobre dopasowanie”.
    en: |
      **A non-significant result doesn't confirm the model.** In a small sample the test has little
      [[statistical-power|power]] and can miss even clear errors. Write "no evidence of poor fit", not "good fit was shown".
    ja: |
      **有意でないことは、モデルの正しさを保証しない。**小さい標本では[[statistical-power|検定力]]が低く、明らかな誤りも見逃される。
      「よい当てはまりが示された」ではなく、「当てはまりの不良は認められなかった」と書く。
  - pl: |
      **W bardzo dużej próbie istotne są nawet drobne rozbieżności.** Moc rośnie z wielkością próby, więc test odrzuca też modele,
      których błędy nie mają praktycznego znaczenia [@paul2013]. Wielkość błędu oceń na wykresie.
    en: |
      **In a very large sample even trifles are significant.** Power grows with sample size, so the test also rejects
      models whose errors don't matter in practice [@paul2013]. Judge the size of the error from the plot.
    ja: |
      **非常に大きい標本では、わずかなずれも有意になる。**検定力はサンプルサイズとともに上がるため、
      実用上は問題のないモデルも棄却される[@paul2013]。ずれの大きさは較正プロットで判断する。
  - pl: |
      **Wynik zależy od podziału na grupy.** Programy różnie wyznaczają ich granice, więc dla tego samego modelu mogą
      podać różne wartości *p* [@hosmer1997]. Nie zmieniaj liczby grup po to, by uzyskać wygodny wynik.
    en: |
      **The result depends on the grouping.** Programs set the boundaries differently, and so can give different *p*
      values for the same model [@hosmer1997]. Don't vary the number of groups to get a convenient result.
    ja: |
      **結果は群の分け方に左右される。**境界の決め方はソフトウェアによって異なり、同じモデルでも*p*値が変わることがある[@hosmer1997]。
      都合のよい結果を得るために群の数を変えてはならない。
  - pl: |
      **Dopasowanie to nie zdolność przewidywania.** Test nie odrzuca naszego drugiego modelu, choć jego *R*² Nagelkerkego wynosi
      tylko {{ curve.r2.nagelkerke }}. Podaj też [[pseudo-r2|pseudo-R²]] lub [[roc-curve|AUC]].
    en: |
      **Fit is not predictive strength.** Our second model passes the test, though its Nagelkerke's *R*² is only
      {{ curve.r2.nagelkerke }}. Give a [[pseudo-r2|pseudo-R²]] or the [[roc-curve|AUC]] as well.
    ja: |
      **当てはまりと予測力は別である。**2つ目のモデルは検定で棄却されないが、Nagelkerkeの*R*²は{{ curve.r2.nagelkerke }}にすぎない。
      [[pseudo-r2|疑似決定係数]]や[[roc-curve|AUC]]もあわせて報告する。

reproduce:
  input:
    pl: "Symulowane dane: `wiek` podano w latach, a `szkoda` równa się 1, jeśli kierowca zgłosił szkodę."
    en: "Simulated data: `wiek` is age in years, and `szkoda` is 1 if the driver made a claim."
    ja: シミュレーションで生成したデータ。`wiek`は年齢であり、`szkoda`は保険金を請求した場合に1をとる。
  read:
    pl: W kodzie obu modeli znajdź krok z testem Hosmera–Lemeshowa. Kod tworzy grupy i liczy statystykę wprost ze [wzoru @eq-statistic].
    en: In both listings find the Hosmer–Lemeshow step. The code forms the groups and works the statistic out straight from @eq-statistic.
    ja: 2つのコードのそれぞれで、Hosmer–Lemeshow検定の出力を確認する。群を作成し、@eq-statisticのとおりに統計量を計算している。

faq:
  - question:
      pl: Co zrobić, gdy wynik testu jest istotny?
      en: What should I do if the test is significant?
      ja: 検定が有意になったらどうするか
    answer:
      pl: |
        Zobacz na wykresie kalibracji, gdzie i jak bardzo model się myli. Potem sprawdź, czy nie brakuje w nim składnika
        nieliniowego albo [[moderation|interakcji]]. Nie usuwaj obserwacji tylko po to, by poprawić wynik testu.
      en: |
        See from the calibration plot where the model errs, and by how much. Then check whether it lacks a non-linear term
        or an [[moderation|interaction]]. Don't drop observations just to improve the test.
      ja: |
        まず較正プロットで、どこがどの程度ずれているかを見る。次に、非線形の項や[[moderation|交互作用]]が欠けていないかを検討する。
        検定の結果をよくするためだけに観測を除外してはならない。
  - question:
      pl: Dlaczego mam mniej niż osiem stopni swobody?
      en: Why do I have fewer than eight degrees of freedom?
      ja: 自由度が8より小さくなるのはなぜか
    answer:
      pl: |
        Osoby o tym samym przewidywanym prawdopodobieństwie trafiają do jednej grupy, więc przy samych predyktorach
        jakościowych grup bywa mniej niż dziesięć. Przy jednym predyktorze dwuwartościowym są tylko dwie, model
        odtwarza je dokładnie i testu nie da się wykonać.
      en: |
        People with the same predicted probability go into one group, so with categorical predictors alone there may be
        fewer than ten groups. With one binary predictor there are just two, the model reproduces them exactly, and the
        test can't be done.
      ja: |
        予測確率が同じ人は同じ群に入るため、説明変数が質的変数だけの場合、群の数は10より少なくなることがある。
        2値の説明変数が1つだけなら群は2つであり、モデルは各群の割合を完全に再現するため、検定は行えない。
  - question:
      pl: Czym ten test różni się od testu całego modelu?
      en: How does it differ from the test of the whole model?
      ja: モデル全体の検定とはどう違うか
    answer:
      pl: |
        Test ilorazu wiarygodności (w SPSS „test zbiorowy”) sprawdza, czy predyktory cokolwiek wnoszą. Test
        Hosmera–Lemeshowa sprawdza, czy model systematycznie się myli. Oba mogą jednocześnie dać wynik istotny, jak w naszym pierwszym modelu.
      en: |
        The likelihood-ratio test (SPSS's "omnibus test") asks whether the predictors add anything. The Hosmer–Lemeshow
        test asks whether the model errs systematically. Both can be significant at once, as in our first model.
      ja: |
        尤度比検定（SPSSのオムニバス検定）は、説明変数が予測に寄与するかを調べる。
        Hosmer–Lemeshow検定は、予測に系統的なずれがあるかを調べる。この例の最初のモデルのように、両方が有意になることもある。

related: [calibration, logistic-regression, pseudo-r2, roc-curve, chi-square-test]
guides: [guide-logistic-regression]
