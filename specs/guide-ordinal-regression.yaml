layout: article
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/models.bib
reading: {pl: "", en: "", ja: じゅんじょろじすてぃっくかいきぶんせきのてじゅん}
category: {pl: Poradniki, en: Guides, ja: ガイド}
title:
  pl: Porządkowa regresja logistyczna krok po kroku
  en: Ordinal logistic regression, step by step
  ja: 順序ロジスティック回帰分析の手順
subtitle:
  pl: Jak analizować odpowiedzi, które mają kolejność, ale nie mają jednostki, z kodem w R i Pythonie.
  en: How to analyse answers that have an order but no unit, with code in R and Python.
  ja: 順序はあるが単位のない回答の分析を、RとPythonのコードとともにたどる。

data:
  simulate:
    seed: 21
    n: 360
    columns:
      wsparcie: round(pmin(7, pmax(1, rnorm(n, 4.2, 1.2))), 1)
      praca: rbinom(n, 1, 0.4)
      wiek: round(runif(n, 19, 27))
      ocena: cut(0.7 * wsparcie - 0.8 * praca + qlogis(runif(n)), c(-Inf, 0.8, 2.4, 4.2, Inf), labels = FALSE)

variables:
  wsparcie: {label: {pl: wsparcie wykładowców, en: support from teachers, ja: 教員の支援}}
  praca:
    label: {pl: praca zarobkowa, en: paid job, ja: 就労}
    levels:
      0: {pl: nie, en: "no", ja: なし}
      1: {pl: tak, en: "yes", ja: あり}
  wiek: {label: {pl: wiek, en: age, ja: 年齢}}
  ocena:
    label: {pl: ocena studiów, en: course rating, ja: 大学への評価}
    levels:
      1: {pl: zła, en: poor, ja: 悪い}
      2: {pl: przeciętna, en: fair, ja: 普通}
      3: {pl: dobra, en: good, ja: 良い}
      4: {pl: bardzo dobra, en: very good, ja: 非常に良い}

analyses:
  model:
    kind: ordinal
    formula: ocena ~ wsparcie + praca + wiek
    predict:
      low: {wsparcie: 3, praca: 0, wiek: 22}
      high: {wsparcie: 6, praca: 0, wiek: 22}

expect:
  - model.n_dropped == 0 and model.lr_test.p < 0.05
  - model.counts["1"] > 30 and model.counts["1"] < model.counts["2"] and model.counts["1"] < model.counts["3"] and model.counts["1"] < model.counts["4"]
  - model.brant.p > 0.05
  - model.brant_terms.wsparcie.p > 0.05 and model.brant_terms.praca.p > 0.05 and model.brant_terms.wiek.p > 0.05
  - model.vif.wsparcie < 1.1 and model.vif.praca < 1.1 and model.vif.wiek < 1.1
  - model.coefficients.wsparcie.odds_ratio_lower > 1 and model.coefficients.praca1.odds_ratio_upper < 1
  - model.coefficients.wiek.p > 0.05

summary:
  pl: |
    Na przykładzie oceny studiów w czterostopniowej skali przechodzimy przez całą analizę: ustalamy kolejność
    kategorii, dopasowujemy model proporcjonalnych szans, sprawdzamy jego założenie testem Branta, odczytujemy
    ilorazy szans i zamieniamy je na prawdopodobieństwa. Przy każdym kroku znajdziesz kod, który daje te same liczby.
  en: |
    With a four-point course rating as the example, we go through a whole analysis: put the categories in order,
    fit a proportional-odds model, check its assumption by the Brant test, read the odds ratios and turn them into
    probabilities. Each step has code that gives the same numbers.
  ja: |
    4段階の大学への評価を例に、カテゴリの順序の確認、比例オッズモデルの推定、Brant検定による仮定の確認、
    オッズ比の解釈、確率への換算までを順に行う。各段階には同じ数値が得られるコードを添えた。

body:
  pl: |
    ## Postaw pytanie i wczytaj dane

    Uczelnia pyta, z czym wiąże się ocena studiów. Odpowiedzi mają kolejność, ale nie wiadomo, czy odstępy
    między nimi są równe. [[linear-regression|Regresja liniowa]] zakłada, że są, co może prowadzić do błędnych
    wniosków [@liddell2018]. Model porządkowy wykorzystuje tylko kolejność. Nasze dane są symulowane; każdy wiersz to jedna osoba.

    - `ocena`: zła (1), przeciętna (2), dobra (3) albo bardzo dobra (4).
    - `wsparcie`: odczuwane wsparcie wykładowców, w skali od 1 do 7 ({{ apa(data.wsparcie.mean, data.wsparcie.sd) }}).
    - `praca`: 1, jeśli osoba pracuje zarobkowo.
    - `wiek`: w latach ({{ apa(data.wiek.mean, data.wiek.sd) }}).

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## Sprawdź kategorie

    **Kolejność.** Jeśli odpowiedzi zapisano słowami, podaj ich kolejność samodzielnie. Inaczej program ułoży je
    alfabetycznie: tutaj odwróciłoby to skalę i znaki współczynników, a przy innych nazwach wyniki straciłyby sens. Odpowiedź „nie wiem” nie należy do
    skali: potraktuj ją jako brak danych.

    **Liczebności.** Kolejne oceny wystąpiły {{ model.counts["1"] }}, {{ model.counts["2"] }}, {{ model.counts["3"] }}
    i {{ model.counts["4"] }} razy (*N* = {{ model.n }}). Kategorię z zaledwie kilkoma osobami warto połączyć z sąsiednią.

    **Niezależność.** Każda osoba powinna występować w danych raz.

    ## Dopasuj model

    Skalę o czterech kategoriach można przeciąć w trzech miejscach. **Model proporcjonalnych szans**
    [@mccullagh1980] przypomina trzy [[logistic-regression|regresje logistyczne]], po jednej na cięcie, o wspólnych współczynnikach:

    $$\ln \frac{P(Y \le j)}{P(Y > j)} = \tau_j - (b_1 x_1 + \dots + b_k x_k)$$ {#eq-model}

    $Y$ to ocena, $j$ – numer cięcia, $\tau_j$ – jego **próg**, a $x_1, \dots, x_k$ – predyktory. Dzięki minusowi we
    [wzorze @eq-model] dodatni współczynnik $b$ oznacza, że wyższym wartościom predyktora towarzyszą wyższe oceny.

    {{ model.code("fit") }}

    Model jest istotnie lepiej dopasowany niż model bez predyktorów, {{ model.lr_test }}. *R*² Nagelkerkego wynosi
    {{ model.r2.nagelkerke }}; jak każde [[pseudo-r2|pseudo-R²]], nie jest ono odsetkiem wyjaśnionej wariancji.

    {{ model.code("test", "r2") }}

    ## Sprawdź proporcjonalność szans

    Wspólne współczynniki to założenie, które trzeba sprawdzić. W teście Branta [-@brant1990] dopasowuje się osobny model
    dla każdego cięcia i porównuje współczynniki tych modeli. Wynik istotny wskazuje na naruszenie założenia. Tutaj wynik testu
    łącznego jest nieistotny, {{ model.brant }}, podobnie jak wyniki dla poszczególnych predyktorów (@tbl-model-brant).
    Nie dowodzi to, że założenie jest spełnione, ale nie ma powodu, by zmieniać model.

    {{ model.tables.brant }}

    Współliniowość także nie jest problemem: wszystkie wskaźniki VIF są bliskie 1.

    {{ model.code("brant", "vif") }}

    ## Odczytaj ilorazy szans

    [[odds-ratio|Iloraz szans]], czyli $e^b$, dotyczy tu znalezienia się powyżej dowolnego cięcia (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    - Każdemu punktowi wsparcia towarzyszy {{ model.coefficients.wsparcie.odds_ratio }} raza większa szansa wyższej oceny.
      Dotyczy to tak samo szansy oceny lepszej niż zła, jak i szansy oceny bardzo dobrej.
    - U osób pracujących szansa wyższej oceny jest mniejsza o {{ (1 - model.coefficients.praca1.odds_ratio) | percent | digits(0) }}.
    - Związek z wiekiem nie jest istotny: [[confidence-interval|przedział ufności]] {{ model.coefficients.wiek.odds_ratio_ci }} obejmuje 1.

    Każdy z tych wyników obowiązuje przy stałych wartościach pozostałych predyktorów. Progi pełnią rolę wyrazów wolnych:
    podaj je w tabeli, ale nie interpretuj ich istotności.

    {{ model.code("odds_ratios") }}

    ## Przelicz wyniki na prawdopodobieństwa

    Prawdopodobieństwa łatwiej zrozumieć niż szanse. Dla niepracującej osoby w wieku {{ 22 }} lat prawdopodobieństwo oceny
    bardzo dobrej wynosi {{ model.predictions.low["4"] }} przy wsparciu równym 3 i {{ model.predictions.high["4"] }} przy wsparciu
    równym 6. Całą zależność pokazuje @fig-model-probabilities. Prawdopodobieństwo kategorii środkowej może najpierw rosnąć, a potem maleć.

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}
  en: |
    ## Ask the question and read the data

    A university wants to know what its course rating is related to. The answers have an order, but the steps
    between them need not be equal. [[linear-regression|Linear regression]] assumes that they are, which can lead to
    wrong conclusions [@liddell2018]. An ordinal model uses the order alone. Our data are simulated; each row is one student.

    - `ocena`: the rating, poor (1), fair (2), good (3) or very good (4).
    - `wsparcie`: perceived support from teachers, from 1 to 7 ({{ apa(data.wsparcie.mean, data.wsparcie.sd) }}).
    - `praca`: 1 if the student has a paid job.
    - `wiek`: age in years ({{ apa(data.wiek.mean, data.wiek.sd) }}).

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## Check the categories

    **Order.** If the answers are stored as words, state their order yourself. Software sorts them alphabetically,
    so "poor" lands between "good" and "very good", and the results mean nothing. "Don't know" is not on the scale:
    treat it as missing.

    **Counts.** From lowest to highest, the ratings occur {{ model.counts["1"] }}, {{ model.counts["2"] }}, {{ model.counts["3"] }}
    and {{ model.counts["4"] }} times (*N* = {{ model.n }}). A category with only a few people is best merged with its neighbour.

    **Independence.** Each person should be in the data once.

    ## Fit the model

    A scale with four categories can be cut in three places. The **proportional-odds model** [@mccullagh1980] is like
    three [[logistic-regression|logistic regressions]], one for each cut, that share their coefficients:

    $$\ln \frac{P(Y \le j)}{P(Y > j)} = \tau_j - (b_1 x_1 + \dots + b_k x_k)$$ {#eq-model}

    $Y$ is the rating, $j$ the cut, $\tau_j$ its **threshold**, and $x_1, \dots, x_k$ are the predictors. Because of the
    minus sign in @eq-model, a positive coefficient $b$ means that higher values of the predictor go with higher ratings.

    {{ model.code("fit") }}

    The model fits significantly better than one without predictors, {{ model.lr_test }}. Nagelkerke's *R*² is
    {{ model.r2.nagelkerke }}; like any [[pseudo-r2|pseudo-R²]], it is not a share of explained variance.

    {{ model.code("test", "r2") }}

    ## Check that the odds are proportional

    Shared coefficients are an assumption, and it needs a check. The test of @brant1990 fits a separate model at each
    cut and compares their coefficients. A significant result is evidence that the assumption fails. Here the overall test
    is not significant, {{ model.brant }}, and nor is that of any predictor (@tbl-model-brant). That doesn't prove the
    assumption, but it gives no reason to change the model.

    {{ model.tables.brant }}

    Collinearity is no concern either: every VIF is close to 1.

    {{ model.code("brant", "vif") }}

    ## Read the odds ratios

    Here the [[odds-ratio|odds ratio]], $e^b$, is about being above any one of the cuts (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    - Each point of support goes with {{ model.coefficients.wsparcie.odds_ratio }} times the odds of a higher rating.
      That holds alike for the odds of better than poor, and for the odds of very good.
    - For students with a job, the odds of a higher rating are {{ (1 - model.coefficients.praca1.odds_ratio) | percent | digits(0) }} lower.
    - The association with age is not significant: its [[confidence-interval|confidence interval]], {{ model.coefficients.wiek.odds_ratio_ci }}, includes 1.

    Each of these holds with the other predictors kept constant. The thresholds play the part of intercepts: put them
    in the table, but don't interpret their significance.

    {{ model.code("odds_ratios") }}

    ## Turn the results into probabilities

    Probabilities are easier to grasp than odds. For a student aged {{ 22 }} without a job, the probability of a very
    good rating is {{ model.predictions.low["4"] }} at a support of 3, and {{ model.predictions.high["4"] }} at a support of 6.
    @fig-model-probabilities gives the whole picture. The probability of a middle category can first rise and then fall.

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}
  ja: |
    ## 問いを立て、データを読み込む

    ある大学が、学生による大学への評価が何と関連するかを調べたいとする。回答には順序があるが、段階の間隔が等しいとは限らない。
    [[linear-regression|線形回帰]]は等間隔を仮定するため、誤った結論につながることがある[@liddell2018]。
    順序ロジスティック回帰は、順序の情報だけを用いる。データはシミュレーションで生成したもので、1行が1人にあたる。

    - `ocena`：評価。悪い（1）、普通（2）、良い（3）、非常に良い（4）。
    - `wsparcie`：教員の支援をどの程度感じるか。1から7の尺度（{{ apa(data.wsparcie.mean, data.wsparcie.sd) }}）。
    - `praca`：就労していれば1。
    - `wiek`：年齢（{{ apa(data.wiek.mean, data.wiek.sd) }}）。

    {{ data.download }}

    {{ model.code("packages", "data") }}

    ## カテゴリを確認する

    **順序。**回答が文字列で記録されている場合は、順序を自分で指定する。ソフトウェアに任せると文字の順に並べられ、結果が意味をなさなくなる。
    「わからない」は尺度上の段階ではないため、欠測として扱う。

    **度数。**各評価の人数は、低い順に{{ model.counts["1"] }}人、{{ model.counts["2"] }}人、{{ model.counts["3"] }}人、{{ model.counts["4"] }}人である（*N* = {{ model.n }}）。
    数人しかいないカテゴリは、隣のカテゴリと併合するとよい。

    **独立性。**同じ人がデータに2回以上含まれていてはならない。

    ## モデルを推定する

    4段階の尺度には、区切り方が3通りある。
    **比例オッズモデル**[@mccullagh1980]は、区切りごとの3つの[[logistic-regression|ロジスティック回帰]]に、共通の係数をもたせたものと考えればよい。

    $$\ln \frac{P(Y \le j)}{P(Y > j)} = \tau_j - (b_1 x_1 + \dots + b_k x_k)$$ {#eq-model}

    $Y$は評価、$j$は区切りの番号、$\tau_j$はその**閾値**、$x_1, \dots, x_k$は説明変数である。
    @eq-modelには負号があるため、係数$b$が正であれば、説明変数が大きいほど評価は高い。

    {{ model.code("fit") }}

    モデルの当てはまりは、説明変数のないモデルより有意によい（{{ model.lr_test }}）。
    Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}であるが、これは[[pseudo-r2|疑似決定係数]]であり、分散の説明率ではない。

    {{ model.code("test", "r2") }}

    ## 比例オッズの仮定を確認する

    係数が共通であることは仮定であり、確認が必要である。@brant1990の検定は、区切りごとに別々のモデルを推定し、その係数を比較する。
    有意であれば、仮定が成り立たないことが示唆される。この例では、全体の検定（{{ model.brant }}）も説明変数ごとの検定も有意ではない（@tbl-model-brant）。
    仮定が証明されたわけではないが、モデルを変える理由はない。

    {{ model.tables.brant }}

    VIFはいずれも1に近く、多重共線性の問題もない。

    {{ model.code("brant", "vif") }}

    ## オッズ比を読む

    ここでの[[odds-ratio|オッズ比]]$e^b$は、どの区切りについても、それより上のカテゴリとなるオッズの比を表す（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    - 教員の支援が1点高いごとに、より高い評価となるオッズは{{ model.coefficients.wsparcie.odds_ratio }}倍になる。
      これは、「普通」以上となるオッズにも、「非常に良い」となるオッズにも等しく当てはまる。
    - 就労している学生では、より高い評価となるオッズが{{ (1 - model.coefficients.praca1.odds_ratio) | percent | digits(0) }}低い。
    - 年齢との関連は有意ではない。[[confidence-interval|信頼区間]]{{ model.coefficients.wiek.odds_ratio_ci }}は1を含む。

    いずれも、他の説明変数を一定にしたときの値である。閾値は切片にあたる。表には載せるが、その有意性は解釈しない。

    {{ model.code("odds_ratios") }}

    ## 確率に換算する

    確率はオッズより理解しやすい。就労していない{{ 22 }}歳の学生が「非常に良い」と答える確率は、
    支援が3点なら{{ model.predictions.low["4"] }}、6点なら{{ model.predictions.high["4"] }}である。
    全体の様子を@fig-model-probabilitiesに示す。中間のカテゴリの確率は、いったん上がってから下がることがある。

    {{ model.figures.probabilities }}

    {{ model.code("predict") }}

reporting:
  pl: |
    Podaj rodzaj modelu, wynik testu założenia, test całego modelu i ilorazy szans z przedziałami:

    > Ocenę studiów (cztery kategorie, od złej do bardzo dobrej) analizowano za pomocą porządkowej regresji logistycznej
    > (*N* = {{ model.n }}). Test Branta nie wykazał istotnego naruszenia założenia proporcjonalności szans, {{ model.brant }}.
    > Model był istotnie lepiej dopasowany niż model zerowy, {{ model.lr_test }} (*R*² Nagelkerkego = {{ model.r2.nagelkerke }}).
    > Szansa wyższej oceny rosła wraz ze wsparciem wykładowców,
    > {{ apa(model.coefficients.wsparcie.odds_ratio, model.coefficients.wsparcie.odds_ratio_ci, model.coefficients.wsparcie.p) }},
    > i była mniejsza u osób pracujących,
    > {{ apa(model.coefficients.praca1.odds_ratio, model.coefficients.praca1.odds_ratio_ci, model.coefficients.praca1.p) }}.
    > Związek z wiekiem nie był istotny statystycznie,
    > {{ apa(model.coefficients.wiek.odds_ratio, model.coefficients.wiek.odds_ratio_ci, model.coefficients.wiek.p) }}.
  en: |
    Name the model, and give the test of its assumption, the overall test, and the odds ratios with their intervals:

    > The course rating (four categories, from poor to very good) was analysed by ordinal logistic regression
    > (*N* = {{ model.n }}). The Brant test gave no evidence against proportional odds, {{ model.brant }}.
    > The model fitted significantly better than the null model, {{ model.lr_test }}, Nagelkerke's *R*² = {{ model.r2.nagelkerke }}.
    > The odds of a higher rating rose with support from teachers,
    > {{ apa(model.coefficients.wsparcie.odds_ratio, model.coefficients.wsparcie.odds_ratio_ci, model.coefficients.wsparcie.p) }},
    > and were lower for students with a job,
    > {{ apa(model.coefficients.praca1.odds_ratio, model.coefficients.praca1.odds_ratio_ci, model.coefficients.praca1.p) }}.
    > The association with age was not statistically significant,
    > {{ apa(model.coefficients.wiek.odds_ratio, model.coefficients.wiek.odds_ratio_ci, model.coefficients.wiek.p) }}.
  ja: |
    モデルの種類、仮定の検定、モデル全体の検定、オッズ比とその信頼区間を記す。

    > 大学への評価（「悪い」から「非常に良い」までの4段階）を目的変数とする順序ロジスティック回帰分析を行った（*N* = {{ model.n }}）。
    > Brant検定では、比例オッズの仮定に反する結果は得られなかった（{{ model.brant }}）。
    > モデルの当てはまりはヌルモデルより有意によく（{{ model.lr_test }}）、Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}であった。
    > より高い評価となるオッズは、教員の支援が大きいほど高く（{{ apa(model.coefficients.wsparcie.odds_ratio, model.coefficients.wsparcie.odds_ratio_ci, model.coefficients.wsparcie.p) }}）、
    > 就労している学生では低かった（{{ apa(model.coefficients.praca1.odds_ratio, model.coefficients.praca1.odds_ratio_ci, model.coefficients.praca1.p) }}）。
    > 年齢との関連は統計的に有意ではなかった（{{ apa(model.coefficients.wiek.odds_ratio, model.coefficients.wiek.odds_ratio_ci, model.coefficients.wiek.p) }}）。

faq:
  - question:
      pl: Co zrobić, gdy wynik testu Branta jest istotny?
      en: What if the Brant test is significant?
      ja: Brant検定が有意だったらどうするか
    answer:
      pl: |
        Sprawdź, którego predyktora to dotyczy i jak bardzo jego współczynniki różnią się między cięciami. W dużej
        próbie istotne bywają różnice bez praktycznego znaczenia. Jeśli są duże, użyj modelu częściowo proporcjonalnych
        szans albo wielomianowej regresji logistycznej, która nie uwzględnia kolejności kategorii.
      en: |
        See which predictor it concerns, and how far its coefficients differ between the cuts. In a large sample, even
        trivial differences can be significant. If they are large, use a partial proportional-odds model, or
        multinomial regression, which ignores the order of the categories.
      ja: |
        どの説明変数が原因か、その係数が区切りによってどの程度異なるかを確認する。大きな標本では、実質的に意味のない差でも有意になりうる。
        差が大きければ、部分比例オッズモデルか、カテゴリの順序を用いない多項ロジスティック回帰を使う。
  - question:
      pl: Dlaczego inny program podaje inne znaki albo progi?
      en: Why does other software give other signs or thresholds?
      ja: ソフトウェアによって符号や閾値が異なるのはなぜか
    answer:
      pl: |
        Niektóre programy zapisują model z plusem zamiast minusa, co odwraca znaki współczynników. SPSS stosuje minus,
        ale za kategorię odniesienia predyktora przyjmuje ostatnią, podczas gdy R – pierwszą. Pakiet statsmodels domyślnie
        dopasowuje model probitowy, a zamiast drugiego i dalszych progów podaje logarytmy odstępów między nimi.
      en: |
        Some programs write the model with a plus in place of the minus, which reverses the coefficients' signs. SPSS
        uses the minus, but takes a predictor's last level as the reference, where R takes the first. By default,
        statsmodels fits a probit model, and it gives the thresholds after the first as logarithms of the gaps.
      ja: |
        負号の代わりに正号でモデルを定義するソフトウェアでは、係数の符号が逆になる。
        SPSSは負号を用いるが、説明変数の参照カテゴリは最後の水準である（Rでは最初の水準）。
        statsmodelsは既定でプロビットモデルを推定し、2番目以降の閾値を間隔の対数として出力する。
  - question:
      pl: Czy wynik kwestionariusza też trzeba analizować w ten sposób?
      en: Does a questionnaire's total score need this model too?
      ja: 尺度の合計得点にもこのモデルが必要か
    answer:
      pl: |
        Suma lub średnia wielu pozycji ma wiele wartości i zwykle analizuje się ją za pomocą regresji liniowej. Model porządkowy
        jest najbardziej potrzebny przy pojedynczym pytaniu o kilku kategoriach oraz wtedy, gdy odpowiedzi skupiają się na krańcu skali.
      en: |
        The sum or mean of many items has many values, and is usually analysed by linear regression. An ordinal model
        matters most for a single question with a few categories, and when answers pile up at one end of the scale.
      ja: |
        多数の項目の合計や平均はとりうる値が多く、ふつうは線形回帰で分析する。
        順序モデルがとくに必要になるのは、段階の少ない単一の項目や、回答が尺度の端に集中している場合である。

related: [logistic-regression, odds-ratio, pseudo-r2, separation, mann-whitney]
guides: [guide-logistic-regression]
