layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
term: {pl: Regresja Poissona, en: Poisson regression, ja: ポアソン回帰}
reading: {pl: "", en: "", ja: ぽあそんかいき}
category: {pl: Modele regresji, en: Regression models, ja: 回帰モデル}
aliases:
  pl: [Model Poissona, Iloraz częstości, Nadmierna dyspersja]
  en: [Poisson model, Incidence rate ratio, Overdispersion]
  ja: [ポアソンモデル（ぽあそんもでる）, 発生率比（はっせいりつひ）, 過分散（かぶんさん）]
title:
  pl: Czym jest regresja Poissona i jak interpretować jej wyniki?
  en: What is Poisson regression, and how do you read its results?
  ja: ポアソン回帰とは何か、結果をどう解釈するか
subtitle:
  pl: Model dla zmiennej zależnej, która jest liczbą zdarzeń, na przykład wizyt, błędów lub wypadków.
  en: A model for an outcome that counts events, such as visits, errors or accidents.
  ja: 受診、誤り、事故など、イベントの回数を目的変数とするモデルである。

data:
  simulate:
    seed: 12
    n: 260
    columns:
      stres: round(pmin(10, pmax(0, rnorm(n, 5, 2))))
      sport: rbinom(n, 1, 0.45)
      lata: round(runif(n, 0.5, 3), 1)
      wizyty: rpois(n, lata * exp(-0.2 + 0.13 * stres - 0.35 * sport))

variables:
  stres: {label: {pl: stres, en: stress, ja: ストレス}}
  sport:
    label: {pl: regularny sport, en: regular exercise, ja: 運動習慣}
    levels:
      0: {pl: nie, en: "no", ja: なし}
      1: {pl: tak, en: "yes", ja: あり}
  lata: {label: {pl: czas obserwacji (lata), en: follow-up (years), ja: 観察年数}}
  wizyty: {label: {pl: wizyty u lekarza, en: visits to the doctor, ja: 受診回数}}

analyses:
  model:
    kind: poisson
    formula: wizyty ~ stres + sport
    exposure: lata
    predict:
      idle: {stres: 5, sport: 0}
      active: {stres: 5, sport: 1}

expect:
  - model.lr_test.p < 0.05
  - model.coefficients.stres.rate_ratio_lower > 1
  - model.coefficients.sport1.rate_ratio_upper < 1
  - model.overdispersion.p > 0.05 and 0.85 < model.dispersion < 1.15
  - (model.zeros.observed - model.zeros.expected) | abs < 8
  - data.wizyty.sd * data.wizyty.sd > 1.3 * data.wizyty.mean

summary:
  pl: |
    Regresja Poissona opisuje, jak oczekiwana liczba zdarzeń zależy od predyktorów. Wynik podaje się
    jako iloraz częstości (IRR): mówi on, ile razy zmienia się częstość zdarzeń, gdy predyktor rośnie
    o jednostkę. Model zakłada, że przy danych wartościach predyktorów wariancja jest równa średniej. Zawsze to sprawdź, bo przy większej
    zmienności wartości p są zaniżone.
  en: |
    Poisson regression describes how the expected number of events depends on predictors. Its result
    is an incidence rate ratio (IRR): the factor by which the rate of events changes when a predictor
    rises by one unit. The model assumes that, at given values of the predictors, the variance equals the mean. Always check this, since
    with more variation the p values come out too small.
  ja: |
    ポアソン回帰は、イベントの回数の期待値が説明変数によってどう変わるかを表すモデルである。
    結果は発生率比（IRR）、すなわち説明変数が1単位増えたときに発生率が何倍になるかで報告する。
    このモデルは、説明変数の値が同じであれば分散が平均に等しいと仮定する。ばらつきがそれより大きいとp値が小さく出すぎるため、必ず確認する。

definition:
  pl: |
    **Regresja Poissona** (ang. *Poisson regression*) to uogólniony model liniowy dla zmiennej
    licznikowej, czyli przyjmującej wartości 0, 1, 2 i tak dalej [@cameron2013]. Takie dane są zwykle
    prawoskośne, a ich rozrzut rośnie wraz ze średnią. [[linear-regression|Regresja liniowa]] tego nie
    uwzględnia i może przewidywać ujemną liczbę zdarzeń. Regresja Poissona modeluje logarytm
    oczekiwanej liczby zdarzeń, więc jej przewidywania są zawsze dodatnie.

    Jeśli osoby obserwowano przez różny czas, model opisuje **częstość**: liczbę zdarzeń na jednostkę
    czasu. Czas obserwacji nazywa się wtedy **ekspozycją**; może nią być także powierzchnia albo
    liczba mieszkańców.
  en: |
    **Poisson regression** is a generalised linear model for a count: an outcome with the values 0, 1,
    2 and so on [@cameron2013]. Such data are usually skewed to the right, and their spread grows with
    their mean. [[linear-regression|Linear regression]] ignores this, and can predict a negative number
    of events. Poisson regression models the logarithm of the expected count, so its predictions are
    always positive.

    If people were observed for different lengths of time, the model describes a **rate**: events per
    unit of time. That time is called the **exposure**; an area or a population can play the same part.
  ja: |
    **ポアソン回帰**（Poisson regression）は、0、1、2、…の値をとるカウントデータのための一般化線形モデルである[@cameron2013]。
    この種のデータは右に裾を引くことが多く、平均が大きいほどばらつきも大きい。
    [[linear-regression|線形回帰]]はこの性質を考慮せず、負の回数を予測することもある。
    ポアソン回帰は期待値の対数をモデル化するため、予測値は常に正になる。

    観察期間が人によって異なる場合は、単位時間あたりの回数である**発生率**をモデル化する。
    この観察期間を**曝露量**と呼ぶ。面積や人口を曝露量とすることもある。

formulas:
  pl: |
    Niech $\mu$ oznacza oczekiwaną liczbę zdarzeń, $t$ – ekspozycję, a $x_1, \dots, x_k$ – predyktory:

    $$\ln \frac{\mu}{t} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    W programach $\ln t$ przenosi się na prawą stronę jako **przesunięcie** (ang. *offset*), czyli składnik
    o współczynniku równym 1. Wzrost predyktora $x_j$ o jednostkę, przy stałych pozostałych, mnoży
    częstość przez **iloraz częstości** (ang. *incidence rate ratio*):

    $$\mathit{IRR}_j = e^{b_j}$$ {#eq-irr}

    Przy danych wartościach predyktorów wariancja ma być równa $\mu$. Sprawdza to statystyka Pearsona,
    w której $y_i$ to obserwowana, a $\hat{\mu}_i$ przewidywana liczba zdarzeń u $i$-tej z $n$ osób:

    $$\chi^2 = \sum_{i=1}^{n} \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}$$ {#eq-pearson}

    Statystyka ta podzielona przez $\mathit{df} = n - k - 1$ powinna być bliska 1. Wartość wyraźnie większa oznacza
    **nadmierną dyspersję** (ang. *overdispersion*).
  en: |
    Let $\mu$ be the expected count, $t$ the exposure and $x_1, \dots, x_k$ the predictors:

    $$\ln \frac{\mu}{t} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    Software moves $\ln t$ to the right side as an **offset**, a term whose coefficient is fixed at 1.
    One more unit of the predictor $x_j$, with the others held constant, multiplies the rate by the
    **incidence rate ratio**:

    $$\mathit{IRR}_j = e^{b_j}$$ {#eq-irr}

    At given values of the predictors, the variance should equal $\mu$. Pearson's statistic checks this,
    with $y_i$ the observed and $\hat{\mu}_i$ the predicted count of person $i$ out of $n$:

    $$\chi^2 = \sum_{i=1}^{n} \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}$$ {#eq-pearson}

    Divided by $\mathit{df} = n - k - 1$, it should be near 1. A clearly larger value means
    **overdispersion**.
  ja: |
    回数の期待値を$\mu$、曝露量を$t$、説明変数を$x_1, \dots, x_k$とする。

    $$\ln \frac{\mu}{t} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    ソフトウェアでは、$\ln t$を右辺に移し、係数を1に固定した項（**オフセット**）として指定する。
    他の変数を一定にして$x_j$が1単位増えると、発生率は$e^{b_j}$倍になる。これを**発生率比**（incidence rate ratio）という。

    $$\mathit{IRR}_j = e^{b_j}$$ {#eq-irr}

    説明変数の値が同じであれば、分散は$\mu$に等しいと仮定される。これはPearson統計量で確認する。
    $y_i$は$n$人のうち$i$番目の人の観測値、$\hat{\mu}_i$はその予測値である。

    $$\chi^2 = \sum_{i=1}^{n} \frac{(y_i - \hat{\mu}_i)^2}{\hat{\mu}_i}$$ {#eq-pearson}

    これを$\mathit{df} = n - k - 1$で割った値は1に近いはずであり、1を明らかに超える場合を**過分散**（overdispersion）という。

example:
  pl: |
    Pytamy, czy liczba wizyt u lekarza wiąże się ze stresem (w skali od 0 do 10) i z regularnym
    uprawianiem sportu. Symulowana próba liczy {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}.
    Obserwowano je od pół roku do trzech lat, więc czas obserwacji jest ekspozycją (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    Ze [wzoru @eq-irr] otrzymujemy dla stresu:

    $$\mathit{IRR} = e^{ {{ model.coefficients.stres.estimate | digits(3) }} } \approx {{ model.coefficients.stres.rate_ratio }}$$

    Każdemu punktowi stresu towarzyszy więc częstość wizyt wyższa o
    {{ (model.coefficients.stres.rate_ratio - 1) | percent | digits(0) }}. U osób uprawiających sport jest ona niższa o
    {{ (1 - model.coefficients.sport1.rate_ratio) | percent | digits(0) }} niż u pozostałych. Przy stresie równym 5 model przewiduje
    odpowiednio {{ model.predictions.active.estimate }} i {{ model.predictions.idle.estimate }} wizyty rocznie.

    Nic nie wskazuje na nadmierną dyspersję ({{ apa(model.dispersion, model.overdispersion.p) }}),
    a rozkład według modelu jest bliski obserwowanemu (@fig-model-distribution).

    {{ model.figures.distribution }}
  en: |
    We ask whether the number of visits to the doctor is related to stress (on a scale from 0 to 10)
    and to regular exercise. The simulated sample has {{ model.n }} people. They were followed for half
    a year to three years, so that time is the exposure (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    For stress, @eq-irr gives:

    $$\mathit{IRR} = e^{ {{ model.coefficients.stres.estimate | digits(3) }} } \approx {{ model.coefficients.stres.rate_ratio }}$$

    So each point of stress goes with a rate of visits that is
    {{ (model.coefficients.stres.rate_ratio - 1) | percent | digits(0) }} higher. Among those who exercise, the rate is
    {{ (1 - model.coefficients.sport1.rate_ratio) | percent | digits(0) }} lower than among the rest. At a stress of 5, that is
    {{ model.predictions.active.estimate }} visits a year against {{ model.predictions.idle.estimate }}.

    There is no sign of overdispersion ({{ apa(model.dispersion, model.overdispersion.p) }}), and the
    distribution that the model expects is close to the observed one (@fig-model-distribution).

    {{ model.figures.distribution }}
  ja: |
    受診回数が、ストレス（0から10の尺度）や運動習慣と関連するかを調べる。
    シミュレーションで生成した{{ model.n }}人の観察期間は半年から3年までさまざまであるため、観察年数を曝露量とする（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    ストレスの係数を@eq-irrに代入すると次のようになる。

    $$\mathit{IRR} = e^{ {{ model.coefficients.stres.estimate | digits(3) }} } \approx {{ model.coefficients.stres.rate_ratio }}$$

    すなわち、ストレスが1点高いごとに、受診率は{{ (model.coefficients.stres.rate_ratio - 1) | percent | digits(0) }}高い。
    運動習慣のある人の受診率は、ない人より{{ (1 - model.coefficients.sport1.rate_ratio) | percent | digits(0) }}低い。
    ストレスが5点の場合、運動習慣があれば年{{ model.predictions.active.estimate }}回、なければ年{{ model.predictions.idle.estimate }}回と予測される。

    過分散の兆候はなく（{{ apa(model.dispersion, model.overdispersion.p) }}）、
    モデルから期待される分布は観測された分布に近い（@fig-model-distribution）。

    {{ model.figures.distribution }}

reporting:
  pl: |
    Podaj ekspozycję, wynik sprawdzenia dyspersji oraz ilorazy częstości z [[confidence-interval|przedziałami ufności]]:

    > Liczbę wizyt analizowano za pomocą regresji Poissona z logarytmem czasu obserwacji jako przesunięciem
    > (*N* = {{ model.n }}). Nie stwierdzono nadmiernej dyspersji ({{ apa(model.dispersion) }}). Model był
    > istotnie lepiej dopasowany niż model zerowy, {{ model.lr_test }}. Silniejszy stres wiązał się z większą częstością wizyt,
    > {{ apa(model.coefficients.stres.rate_ratio, model.coefficients.stres.rate_ratio_ci, model.coefficients.stres.p) }},
    > a regularne uprawianie sportu – z mniejszą,
    > {{ apa(model.coefficients.sport1.rate_ratio, model.coefficients.sport1.rate_ratio_ci, model.coefficients.sport1.p) }}.
  en: |
    Give the exposure, the check of dispersion, and the rate ratios with their [[confidence-interval|confidence intervals]]:

    > The number of visits was analysed by Poisson regression, with the logarithm of follow-up time as
    > the offset (*N* = {{ model.n }}). There was no evidence of overdispersion ({{ apa(model.dispersion) }}).
    > The model fitted significantly better than the null model, {{ model.lr_test }}. Higher stress was
    > associated with a higher rate of visits,
    > {{ apa(model.coefficients.stres.rate_ratio, model.coefficients.stres.rate_ratio_ci, model.coefficients.stres.p) }},
    > and regular exercise with a lower one,
    > {{ apa(model.coefficients.sport1.rate_ratio, model.coefficients.sport1.rate_ratio_ci, model.coefficients.sport1.p) }}.
  ja: |
    曝露量、過分散の確認結果、発生率比とその[[confidence-interval|信頼区間]]を記す。

    > 受診回数を目的変数、観察年数の対数をオフセットとするポアソン回帰分析を行った（*N* = {{ model.n }}）。
    > 過分散は認められず（{{ apa(model.dispersion) }}）、モデルの当てはまりはヌルモデルより有意によかった（{{ model.lr_test }}）。
    > ストレスが高いほど受診率は高く（{{ apa(model.coefficients.stres.rate_ratio, model.coefficients.stres.rate_ratio_ci, model.coefficients.stres.p) }}）、
    > 運動習慣のある人では低かった（{{ apa(model.coefficients.sport1.rate_ratio, model.coefficients.sport1.rate_ratio_ci, model.coefficients.sport1.p) }}）。

pitfalls:
  - pl: |
      **Nie pomijaj nadmiernej dyspersji.** W rzeczywistych danych jest częsta. Błędy standardowe są wtedy
      zaniżone, a [[p-value|wartości p]] zbyt małe. Użyj regresji ujemnej dwumianowej, która ma osobny parametr rozrzutu.
    en: |
      **Don't ignore overdispersion.** It is common in real data. The standard errors and
      [[p-value|p values]] are then too small. Use negative binomial regression, which has a parameter of its own for the spread.
    ja: |
      **過分散を見過ごさない。**実際のデータでは過分散が多く、その場合は標準誤差も[[p-value|p値]]も小さく出すぎる。
      ばらつきを表すパラメータを別にもつ、負の二項回帰を用いる。
  - pl: |
      **Dyspersję oceniaj po dopasowaniu modelu.** W naszych danych wariancja liczby wizyt wynosi
      {{ data.wizyty.sd * data.wizyty.sd }}, a średnia {{ data.wizyty.mean }}, choć model jest poprawny.
      Nadwyżka bierze się z różnic w predyktorach i w czasie obserwacji.
    en: |
      **Judge dispersion after fitting the model.** In our data the visits have a variance of
      {{ data.wizyty.sd * data.wizyty.sd }} and a mean of {{ data.wizyty.mean }}, although the model is right.
      The excess comes from differences in the predictors and in follow-up time.
    ja: |
      **過分散はモデルを当てはめてから判断する。**この例のモデルは正しいが、受診回数の分散は{{ data.wizyty.sd * data.wizyty.sd }}で、平均の{{ data.wizyty.mean }}より大きい。
      この差は、説明変数と観察期間の個人差によるものである。
  - pl: |
      **Nie dziel liczby zdarzeń przez czas.** Dwie wizyty w ciągu roku i sześć w ciągu trzech lat to ta sama częstość, ale
      drugi pomiar jest dokładniejszy. Zostaw liczbę zdarzeń jako zmienną zależną, a czas podaj jako ekspozycję.
    en: |
      **Don't divide the outcome by time.** Two visits in a year and six in three years are the same rate,
      but the second is measured more precisely. Keep the count as the outcome, and give the time as the exposure.
    ja: |
      **目的変数を期間で割らない。**1年に2回と3年に6回は同じ発生率であるが、後者のほうが精度は高い。
      目的変数は回数のままとし、期間は曝露量として指定する。
  - pl: |
      **Ilorazy się mnoży, a nie dodaje.** Różnicy pięciu punktów stresu odpowiada $\mathit{IRR}^5$, czyli
      {{ (5 * model.coefficients.stres.estimate) | exp }}. Nie nazywaj też IRR [[odds-ratio|ilorazem szans]]: porównuje on częstości.
    en: |
      **Ratios multiply; they don't add.** Five points of stress correspond to $\mathit{IRR}^5$, which is
      {{ (5 * model.coefficients.stres.estimate) | exp }}. Nor is an IRR an [[odds-ratio|odds ratio]]: it compares rates.
    ja: |
      **比は足さずに掛ける。**ストレスの5点の差に対応するのは$\mathit{IRR}^5$、すなわち{{ (5 * model.coefficients.stres.estimate) | exp }}倍である。
      また、IRRは発生率の比であり、[[odds-ratio|オッズ比]]ではない。

reproduce:
  input:
    pl: |
      Symulowane dane ({{ data.n }} {{ data.n | plural("wiersz", "wiersze", "wierszy") }}): `wizyty` to liczba wizyt,
      `lata` – czas obserwacji, `stres` – nasilenie stresu, a `sport` równa się 1 u osób ćwiczących regularnie.
    en: |
      Simulated data ({{ data.n }} rows): `wizyty` is the number of visits, `lata` the years of follow-up,
      `stres` the stress score, and `sport` is 1 for those who exercise regularly.
    ja: |
      シミュレーションで生成したデータ（{{ data.n }}行）。
      `wizyty`は受診回数、`lata`は観察年数、`stres`はストレス得点で、`sport`は運動習慣がある場合に1をとる。
  read:
    pl: Znajdź ilorazy częstości z przedziałami, a niżej wartość `ratio`, czyli statystykę Pearsona podzieloną przez liczbę stopni swobody.
    en: Find the rate ratios with their intervals and, further down, `ratio`, which is Pearson's statistic over its degrees of freedom.
    ja: 発生率比とその信頼区間、続いて`ratio`（Pearson統計量を自由度で割った値）を確認する。

faq:
  - question:
      pl: Kiedy wybrać regresję ujemną dwumianową?
      en: When should I choose negative binomial regression?
      ja: 負の二項回帰はどのようなときに選ぶか
    answer:
      pl: |
        Gdy dyspersja jest wyraźnie większa od 1, na przykład dlatego, że osoby różnią się cechami, których
        nie zmierzono. Ten model przyjmuje wariancję $\mu + \mu^2/\theta$ i szacuje $\theta$ z danych.
        Ilorazy częstości interpretuje się tak samo, ale ich przedziały są zwykle szersze.
      en: |
        When the dispersion is clearly above 1, for instance because people differ in ways that weren't
        measured. That model takes the variance to be $\mu + \mu^2/\theta$ and estimates $\theta$ from the
        data. Its rate ratios read the same way, but their intervals are usually wider.
      ja: |
        測定されていない個人差などのために、過分散が明らかな場合である。
        このモデルは分散を$\mu + \mu^2/\theta$とし、$\theta$をデータから推定する。
        発生率比の読み方は同じであるが、信頼区間はふつう広くなる。
  - question:
      pl: Czy duża liczba zer wyklucza regresję Poissona?
      en: Do many zeros rule out Poisson regression?
      ja: 0が多いとポアソン回帰は使えないか
    answer:
      pl: |
        Nie, bo gdy średnia jest niska, zer powinno być dużo. Porównaj ich liczbę z oczekiwaną przez model:
        tutaj jest to {{ model.zeros.observed }} wobec {{ model.zeros.expected | digits(0) }}. Dopiero wyraźna nadwyżka
        przemawia za modelem ujemnym dwumianowym albo modelem z nadmiarem zer.
      en: |
        No: with a low mean there should be many. Compare their number with what the model expects, here
        {{ model.zeros.observed }} against {{ model.zeros.expected | digits(0) }}. Only a clear excess speaks
        for a negative binomial or a zero-inflated model.
      ja: |
        平均が小さければ0は多くて当然であり、それだけで使えないとはいえない。
        0の数をモデルの期待度数と比べる。この例では観測度数が{{ model.zeros.observed }}、期待度数が{{ model.zeros.expected | digits(0) }}である。
        明らかに多い場合に、負の二項モデルやゼロ過剰モデルを検討する。
  - question:
      pl: Czy ten model nadaje się do liczby poprawnych odpowiedzi w teście?
      en: Is the number of correct answers in a test a suitable outcome?
      ja: テストの正答数にも使えるか
    answer:
      pl: |
        Zwykle nie. Liczba ta ma górną granicę, równą liczbie pytań, a rozkład Poissona jej nie ma. Liczbę sukcesów
        w ustalonej liczbie prób lepiej opisuje [[logistic-regression|regresja logistyczna]] z rozkładem dwumianowym.
      en: |
        Usually not. It has an upper limit, the number of questions, and the Poisson distribution has none.
        Successes in a fixed number of trials are better described by binomial [[logistic-regression|logistic regression]].
      ja: |
        ふつうは適さない。正答数には問題数という上限があるが、ポアソン分布には上限がない。
        試行数が決まっているときの成功数には、二項分布に基づく[[logistic-regression|ロジスティック回帰]]が適している。

related: [logistic-regression, linear-regression, odds-ratio, pseudo-r2, confidence-interval]
