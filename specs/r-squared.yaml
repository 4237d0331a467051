layout: glossary
published: 2027-01-02
term: {pl: Współczynnik determinacji R², en: Coefficient of determination R², ja: 決定係数}
reading: {pl: "", en: "", ja: けっていけいすう}
category: {pl: Modele regresji, en: Regression models, ja: 回帰モデル}
aliases:
  pl: [R-kwadrat, Skorygowany R²]
  en: [R-squared, Adjusted R²]
  ja: [寄与率（きよりつ）, 自由度調整済み決定係数（じゆうどちょうせいずみけっていけいすう）]
title:
  pl: Czym jest współczynnik determinacji R² i jak go interpretować?
  en: What is R², and how do you read it?
  ja: 決定係数R²とは何か、どう解釈するか
subtitle:
  pl: Część wariancji zmiennej zależnej, którą odtwarza model regresji liniowej.
  en: The share of the outcome’s variance that a linear regression accounts for.
  ja: 目的変数の分散のうち、線形回帰モデルで説明できる割合である。

data:
  simulate:
    seed: 3
    n: 50
    columns:
      sen: round(rnorm(n, 7, 1), 1)
      nastroj: round(rnorm(n, 15 + 5 * sen, 7))
      z1: rnorm(n)
      z2: rnorm(n)
      z3: rnorm(n)
      z4: rnorm(n)

variables:
  sen: {label: {pl: długość snu, en: hours of sleep, ja: 睡眠時間}}
  nastroj: {label: {pl: nastrój, en: mood, ja: 気分得点}}

analyses:
  model:
    kind: linear
    formula: nastroj ~ sen
    title: {pl: Model z jednym predyktorem, en: The model with one predictor, ja: 説明変数が1つのモデル}
  noisy:
    kind: linear
    formula: nastroj ~ sen + z1 + z2 + z3 + z4
    title: {pl: Model z dodanym szumem, en: The model with noise added, ja: ノイズを加えたモデル}

expect:
  - model.f_test.p < 0.05 and model.coefficients.sen.estimate > 0
  - noisy.r2 > model.r2 + 0.01
  - noisy.adjusted_r2 < model.adjusted_r2

summary:
  pl: |
    Współczynnik determinacji mówi, jaką część zróżnicowania wyników odtwarza model regresji liniowej.
    Zero oznacza, że model przewiduje nie lepiej niż średnia, a jeden, że przewiduje bezbłędnie. R² nie
    maleje po dodaniu predyktora, nawet bezużytecznego, dlatego podaje się też wersję skorygowaną.
    Wysoka wartość nie dowodzi, że model jest poprawny.
  en: |
    R² says what share of the variation in the outcome a linear regression accounts for. Zero means
    that the model predicts no better than the mean, and one that it predicts without error. R² never
    falls when a predictor is added, even a useless one, so an adjusted version is reported too. A high
    value doesn't prove that the model is right.
  ja: |
    決定係数は、目的変数のばらつきのうち線形回帰モデルで説明できる割合を表す。
    0は平均値で予測するのと変わらないことを、1は誤差なく予測できることを意味する。
    役に立たない説明変数を加えても値は下がらないため、自由度調整済みの値も併せて報告する。
    値が大きくても、モデルが正しいとは限らない。

definition:
  pl: |
    **Współczynnik determinacji *R*²** (ang. *coefficient of determination*, *R-squared*) jest miarą
    dopasowania [[linear-regression|regresji liniowej]]. Porównuje dwa sposoby przewidywania: przypisanie
    każdej osobie średniej z próby oraz użycie modelu. Mówi, o jaką część model zmniejsza sumę kwadratów
    błędów [@cohen2003].

    *R*² jest zarazem kwadratem [[pearson-correlation|korelacji]] między wynikami zaobserwowanymi
    a przewidywanymi. Przy jednym predyktorze równa się więc po prostu *r*². Słowo „wyjaśnia” ma tu sens
    czysto rachunkowy i nie oznacza przyczyny.
  en: |
    The **coefficient of determination, *R*²**, measures the fit of a
    [[linear-regression|linear regression]]. It compares two ways of predicting: giving everyone the
    sample's mean, and using the model. It says by what share the model reduces the sum of squared
    errors [@cohen2003].

    *R*² is also the square of the [[pearson-correlation|correlation]] between observed and predicted
    outcomes. With one predictor it is therefore simply *r*². The word "explains" is meant
    arithmetically here, and implies no cause.
  ja: |
    **決定係数（coefficient of determination, *R*²）**は、[[linear-regression|線形回帰]]の当てはまりを表す指標である。
    全員を標本平均で予測する場合とモデルで予測する場合を比べ、モデルによって誤差の平方和がどれだけ減るかを割合で表す[@cohen2003]。

    *R*²は、観測値と予測値の[[pearson-correlation|相関係数]]の2乗でもある。
    したがって、説明変数が1つなら*r*²に等しい。
    ここでの「説明する」は計算上の意味であり、因果関係を指すものではない。

formulas:
  pl: |
    Niech $y_i$ oznacza wynik osoby $i$, $\hat{y}_i$ przewidywanie modelu, a $\bar{y}$ średnią.
    Całkowita suma kwadratów to $SS_T = \sum (y_i - \bar{y})^2$, a resztowa to
    $SS_E = \sum (y_i - \hat{y}_i)^2$. Wtedy:

    $$R^2 = 1 - \frac{SS_E}{SS_T}$$ {#eq-r2}

    **Skorygowany *R*²** uwzględnia liczbę obserwacji $n$ i liczbę predyktorów $k$:

    $$R^2_{\mathrm{adj}} = 1 - (1 - R^2)\,\frac{n - 1}{n - k - 1}$$ {#eq-adjusted}

    Hipotezę, że w populacji *R*² wynosi zero, sprawdza test o $k$ i $n - k - 1$ stopniach swobody:

    $$F = \frac{R^2 / k}{(1 - R^2)/(n - k - 1)}$$ {#eq-f}
  en: |
    Let $y_i$ be the outcome of person $i$, $\hat{y}_i$ the model's prediction, and $\bar{y}$ the mean.
    The total sum of squares is $SS_T = \sum (y_i - \bar{y})^2$, and the residual one is
    $SS_E = \sum (y_i - \hat{y}_i)^2$. Then:

    $$R^2 = 1 - \frac{SS_E}{SS_T}$$ {#eq-r2}

    **Adjusted *R*²** allows for the number of observations $n$ and of predictors $k$:

    $$R^2_{\mathrm{adj}} = 1 - (1 - R^2)\,\frac{n - 1}{n - k - 1}$$ {#eq-adjusted}

    That *R*² is zero in the population is tested, with $k$ and $n - k - 1$ degrees of freedom, by:

    $$F = \frac{R^2 / k}{(1 - R^2)/(n - k - 1)}$$ {#eq-f}
  ja: |
    個人$i$の観測値を$y_i$、モデルの予測値を$\hat{y}_i$、平均を$\bar{y}$とする。
    全平方和を$SS_T = \sum (y_i - \bar{y})^2$、残差平方和を$SS_E = \sum (y_i - \hat{y}_i)^2$とすると、決定係数は次のようになる。

    $$R^2 = 1 - \frac{SS_E}{SS_T}$$ {#eq-r2}

    **自由度調整済み決定係数**は、サンプルサイズ$n$と説明変数の数$k$を考慮する。

    $$R^2_{\mathrm{adj}} = 1 - (1 - R^2)\,\frac{n - 1}{n - k - 1}$$ {#eq-adjusted}

    母集団の決定係数が0であるという仮説は、次の統計量（自由度は$k$と$n - k - 1$）で検定する。

    $$F = \frac{R^2 / k}{(1 - R^2)/(n - k - 1)}$$ {#eq-f}

example:
  pl: |
    W symulowanej próbie {{ model.n }} osób przewidujemy nastrój na podstawie długości snu
    (@fig-model-fit). Pionowe odległości punktów od prostej to reszty.

    {{ model.figures.fit }}

    Po podstawieniu obu sum kwadratów do [wzoru @eq-r2] otrzymujemy:

    $$R^2 = 1 - \frac{{{ model.sum_of_squares.residual }}}{{{ model.sum_of_squares.total }}} \approx {{ model.r2 | digits(3) }}$$

    Model odtwarza więc {{ model.r2 | percent }} wariancji nastroju. Pozostałe miary dopasowania podano
    w [tabeli @tbl-model-fit].

    {{ model.tables.fit }}

    Dodajmy teraz cztery predyktory, które są czystym szumem. *R*² rośnie z {{ model.r2 | digits(3) }} do
    {{ noisy.r2 | digits(3) }}, choć model nie zyskał żadnej informacji. Skorygowany *R*² spada natomiast
    z {{ model.adjusted_r2 | digits(3) }} do {{ noisy.adjusted_r2 | digits(3) }}. W innej próbie mógłby przypadkiem
    wzrosnąć, ale przeciętnie szum go nie podnosi.
  en: |
    In a simulated sample of {{ model.n }} people, we predict mood from hours of sleep
    (@fig-model-fit). The vertical distances from the points to the line are the residuals.

    {{ model.figures.fit }}

    Putting both sums of squares into @eq-r2 gives:

    $$R^2 = 1 - \frac{{{ model.sum_of_squares.residual }}}{{{ model.sum_of_squares.total }}} \approx {{ model.r2 | digits(3) }}$$

    So the model accounts for {{ model.r2 | percent }} of the variance in mood. @tbl-model-fit has the
    other measures of fit.

    {{ model.tables.fit }}

    Now we add four predictors that are pure noise. *R*² rises from {{ model.r2 | digits(3) }} to
    {{ noisy.r2 | digits(3) }}, though the model has learnt nothing. Adjusted *R*², however, falls from
    {{ model.adjusted_r2 | digits(3) }} to {{ noisy.adjusted_r2 | digits(3) }}. In another sample it might rise by
    chance, but on average noise doesn't raise it.
  ja: |
    シミュレーションで生成した{{ model.n }}人のデータで、睡眠時間から気分得点を予測する（@fig-model-fit）。
    各点から直線までの縦方向の距離が残差である。

    {{ model.figures.fit }}

    2つの平方和を@eq-r2に代入すると次のようになる。

    $$R^2 = 1 - \frac{{{ model.sum_of_squares.residual }}}{{{ model.sum_of_squares.total }}} \approx {{ model.r2 | digits(3) }}$$

    すなわち、モデルは気分得点の分散の{{ model.r2 | percent }}を説明する。その他の適合度指標を@tbl-model-fitに示す。

    {{ model.tables.fit }}

    ここに、単なるノイズである説明変数を4つ加えてみる。
    情報は何も増えていないのに、*R*²は{{ model.r2 | digits(3) }}から{{ noisy.r2 | digits(3) }}に上がる。
    一方、自由度調整済み決定係数は{{ model.adjusted_r2 | digits(3) }}から{{ noisy.adjusted_r2 | digits(3) }}に下がる。
    別の標本では偶然上がることもあるが、平均すればノイズでは上がらない。

reporting:
  pl: |
    Podaj *R*² razem z testem modelu, a przy kilku predyktorach lub małej próbie także wersję skorygowaną:

    > Długość snu wyjaśniała {{ model.r2 | percent }} wariancji nastroju,
    > {{ apa(model.r2, model.adjusted_r2, model.f_test) }}.
  en: |
    Give *R*² with the test of the model and, with several predictors or a small sample, the adjusted value too:

    > Hours of sleep accounted for {{ model.r2 | percent }} of the variance in mood,
    > {{ apa(model.r2, model.adjusted_r2, model.f_test) }}.
  ja: |
    *R*²はモデルの検定結果とともに示す。説明変数が複数の場合や標本が小さい場合は、調整済みの値も記す。

    > 睡眠時間は、気分得点の分散の{{ model.r2 | percent }}を説明した（{{ apa(model.r2, model.adjusted_r2, model.f_test) }}）。

pitfalls:
  - pl: |
      **Wysoki *R*² nie potwierdza modelu.** Prosta dopasowana do wyraźnie krzywoliniowej zależności też
      może mieć wysoki *R*², podobnie jak prosta wyznaczona przez jedną obserwację odstającą. Obejrzyj
      wykres rozrzutu i reszty.
    en: |
      **A high *R*² doesn't confirm the model.** A line through a plainly curved relation can have a high
      *R*², and so can a line that one outlier decides. Look at the scatter plot and the residuals.
    ja: |
      ***R*²が大きくてもモデルが正しいとは限らない。**明らかに曲線的な関係に当てはめた直線でも、
      1つの外れ値で決まった直線でも、*R*²は大きくなりうる。散布図と残差を必ず確認する。
  - pl: |
      **Nie wybieraj modelu według zwykłego *R*².** Większy model zawsze wypadnie co najmniej tak samo
      dobrze. Użyj wersji skorygowanej, testu przyrostu *R*² albo kryterium AIC.
    en: |
      **Don't choose a model by plain *R*².** The larger model always does at least as well. Use the
      adjusted value, a test of the change in *R*², or AIC.
    ja: |
      **調整前の*R*²でモデルを選ばない。**変数を加えたモデルの値は、必ず元のモデル以上になる。
      調整済みの値、決定係数の増分の検定、またはAICを用いる。
  - pl: |
      **Wartość zależy od próby.** Przy tym samym nachyleniu *R*² jest niższy w grupie, w której predyktor
      jest mało zróżnicowany. Nie porównuj go też między modelami różnych zmiennych, na przykład dochodu
      i jego logarytmu.
    en: |
      **The value depends on the sample.** With the same slope, *R*² is lower in a group whose predictor
      varies little. Nor can it be compared between models of different outcomes, such as income and its
      logarithm.
    ja: |
      **値は標本に左右される。**傾きが同じでも、説明変数のばらつきが小さい集団では*R*²は小さくなる。
      所得とその対数のように、目的変数が異なるモデルの間でも比較できない。
  - pl: |
      **[[pseudo-r2|Pseudo-R²]] to co innego.** Wskaźniki podawane w regresji logistycznej mają podobną
      nazwę, ale nie są odsetkiem wyjaśnionej wariancji.
    en: |
      **[[pseudo-r2|Pseudo-R²]] is something else.** The indices of logistic regression have a similar
      name, but are no share of explained variance.
    ja: |
      **[[pseudo-r2|疑似決定係数]]と混同しない。**ロジスティック回帰で用いる指標は、名前は似ているが分散の説明率ではない。

reproduce:
  input:
    pl: Symulowane dane; `sen` to długość snu w godzinach, `nastroj` wynik w skali nastroju, a kolumny od `z1` do `z4` zawierają losowy szum.
    en: "Simulated data: `sen` is hours of sleep, `nastroj` the mood score, and `z1` to `z4` are random noise."
    ja: シミュレーションで生成したデータ。`sen`は睡眠時間、`nastroj`は気分得点、`z1`から`z4`は乱数のノイズである。
  read:
    pl: Porównaj `R2` i `adjusted` w obu modelach. Kod oblicza je wprost ze [wzorów @eq-r2] [i @eq-adjusted].
    en: Compare `R2` and `adjusted` in the two models. The code works them out straight from Equations [-@eq-r2] and [-@eq-adjusted].
    ja: 2つのモデルの`R2`と`adjusted`を比べる。これらは@eq-r2と@eq-adjustedのとおりに計算している。

faq:
  - question:
      pl: Jaka wartość R² jest dobra?
      en: What is a good value of R²?
      ja: 決定係数はいくつ以上ならよいか
    answer:
      pl: |
        To zależy od dziedziny i celu. Dla nauk behawioralnych @cohen1988 zaproponował wartości
        {{ 0.02 | stat("r2") }}, {{ 0.13 | stat("r2") }} i {{ 0.26 | stat("r2") }} jako efekt mały, średni
        i duży, ale to tylko umowne punkty odniesienia. Niski *R*² nie przekreśla dobrze oszacowanego
        współczynnika; oznacza, że wyników pojedynczych osób nie da się dokładnie przewidzieć.
      en: |
        That depends on the field and the purpose. For the behavioural sciences, @cohen1988 proposed
        {{ 0.02 | stat("r2") }}, {{ 0.13 | stat("r2") }} and {{ 0.26 | stat("r2") }} as small, medium and
        large, but these are only conventions. A low *R*² doesn't discredit a well-estimated coefficient;
        it means that individual outcomes can't be predicted closely.
      ja: |
        分野と目的による。@cohen1988は行動科学について、{{ 0.02 | stat("r2") }}、{{ 0.13 | stat("r2") }}、
        {{ 0.26 | stat("r2") }}をそれぞれ小・中・大の効果としたが、これは慣例的な目安にすぎない。
        *R*²が小さくても、精度よく推定された係数の価値は失われない。個人の値を正確には予測できないというだけである。
  - question:
      pl: Czy R² może być ujemny?
      en: Can R² be negative?
      ja: 決定係数が負になることはあるか
    answer:
      pl: |
        Zwykły *R*² modelu z wyrazem wolnym, obliczony na danych, do których model dopasowano, nie może.
        Skorygowany bywa ujemny, gdy predyktory wyjaśniają mniej, niż przeciętnie wyjaśniałby szum. Podaj
        wtedy otrzymaną wartość.
      en: |
        Plain *R*² can't, in a model with an intercept and on the data that it was fitted to. The adjusted
        value is negative when the predictors account for less than noise would on average. Report it as
        it is.
      ja: |
        切片のあるモデルで、当てはめに用いたデータから計算した通常の*R*²は負にならない。
        調整済みの値は、説明できた割合がノイズでも平均的に得られる水準を下回ると負になる。その場合もそのまま報告する。
  - question:
      pl: Czym jest ΔR²?
      en: What is ΔR²?
      ja: ΔR²とは何か
    answer:
      pl: |
        To przyrost *R*² po dodaniu do modelu kolejnych predyktorów, liczony na tych samych obserwacjach.
        Podaje się go w regresji hierarchicznej oraz w [[moderation|analizie moderacji]], gdzie mówi, ile
        wariancji wyjaśnia interakcja ponad same predyktory.
      en: |
        It is the rise in *R*² when further predictors join the model, on the same observations. It is
        reported in hierarchical regression and in [[moderation|moderation analysis]], where it is the
        variance that the interaction accounts for beyond the predictors themselves.
      ja: |
        同じデータで説明変数を追加したときの*R*²の増分である。
        階層的重回帰分析や[[moderation|調整効果の分析]]で報告する。後者では、交互作用項が追加で説明する分散の割合を表す。

related: [linear-regression, pseudo-r2, pearson-correlation, anova]
