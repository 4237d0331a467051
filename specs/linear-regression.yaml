layout: glossary
published: 2027-01-02
term: {pl: Regresja liniowa, en: Linear regression, ja: 線形回帰}
reading: {pl: "", en: "", ja: せんけいかいき}
category: {pl: Modele regresji, en: Regression models, ja: 回帰モデル}
aliases:
  pl: [Regresja wielokrotna, Metoda najmniejszych kwadratów]
  en: [Multiple regression, Ordinary least squares]
  ja: [重回帰分析（じゅうかいきぶんせき）, 最小二乗法（さいしょうにじょうほう）]
title:
  pl: Czym jest regresja liniowa i jak czytać jej współczynniki?
  en: What is linear regression, and how do you read its coefficients?
  ja: 線形回帰とは何か、係数をどう読むか
subtitle:
  pl: Model, który opisuje, jak średnia zmiennej ilościowej zmienia się wraz z predyktorami.
  en: A model of how the mean of a numeric outcome changes with its predictors.
  ja: 量的な目的変数の平均が、説明変数とともにどう変わるかを表すモデルである。

data:
  simulate:
    seed: 12
    n: 160
    columns:
      nauka: round(runif(n, 2, 20))
      lek: round(rnorm(n, 22, 5))
      wynik: round(rnorm(n, 62 + 1.2 * nauka - 0.6 * lek, 8))

variables:
  nauka: {label: {pl: czas nauki, en: study time, ja: 学習時間}}
  lek: {label: {pl: lęk egzaminacyjny, en: test anxiety, ja: テスト不安}}
  wynik: {label: {pl: wynik egzaminu, en: exam score, ja: 試験得点}}

analyses:
  model:
    kind: linear
    formula: wynik ~ nauka + lek
    predict:
      student: {nauka: 10, lek: 20}

expect:
  - model.f_test.p < 0.05
  - model.coefficients.nauka.estimate > 0 and model.coefficients.nauka.p < 0.05
  - model.coefficients.lek.estimate < 0 and model.coefficients.lek.p < 0.05
  - model.coefficients.nauka.beta > -model.coefficients.lek.beta
  - model.breusch_pagan.p > 0.05 and model.normality.p > 0.05

summary:
  pl: |
    Regresja liniowa przewiduje zmienną ilościową na podstawie jednego lub kilku predyktorów. Każdy
    współczynnik mówi, o ile średnio różni się wynik osób, które różnią się o jednostkę danego
    predyktora, a pozostałe mają takie same. Założenia modelu dotyczą reszt, a nie rozkładów samych
    zmiennych. Sam model nie dowodzi związku przyczynowego.
  en: |
    Linear regression predicts a numeric outcome from one or more predictors. Each coefficient says
    how much the outcome differs, on average, between people who differ by one unit of that predictor
    and are alike in the others. The model's assumptions are about its residuals, not about the
    distributions of the variables. The model alone doesn't prove a cause.
  ja: |
    線形回帰は、1つ以上の説明変数から量的な目的変数を予測する手法である。
    各係数は、他の説明変数が同じで、その説明変数だけが1単位異なる人の間で、目的変数が平均してどれだけ異なるかを表す。
    モデルの前提は、変数そのものの分布ではなく残差に関するものである。
    回帰分析だけで因果関係を示すことはできない。

definition:
  pl: |
    **Regresja liniowa** (ang. *linear regression*) opisuje średnią wartość **zmiennej zależnej** jako
    ważoną sumę **predyktorów**. Przy jednym predyktorze mówimy o regresji prostej, przy kilku
    o wielokrotnej [@cohen2003]. Predyktory mogą być ilościowe lub jakościowe; te drugie zamienia się
    na zmienne zero-jedynkowe, które porównują każdą kategorię z kategorią odniesienia.

    Różnica między wynikiem zaobserwowanym a przewidywanym to **reszta**. Testy i
    [[confidence-interval|przedziały ufności]] zakładają, że zależność jest liniowa, obserwacje są
    niezależne, a reszty mają stałą wariancję i w przybliżeniu normalny rozkład. Jeśli zmienna zależna
    ma tylko dwie wartości, użyj [[logistic-regression|regresji logistycznej]].
  en: |
    **Linear regression** describes the mean of an **outcome** as a weighted sum of **predictors**.
    With one predictor it is called simple regression, and with several, multiple regression
    [@cohen2003]. Predictors may be numeric or categorical; the latter become dummy variables, which
    compare each category with a reference category.

    The difference between an observed and a predicted outcome is a **residual**. Tests and
    [[confidence-interval|confidence intervals]] assume that the relation is linear, that observations
    are independent, and that the residuals have a constant variance and a roughly normal distribution.
    If the outcome has only two values, use [[logistic-regression|logistic regression]].
  ja: |
    **線形回帰（linear regression）**は、**目的変数**の平均を**説明変数**の重み付き和で表す。
    説明変数が1つなら単回帰分析、複数なら重回帰分析と呼ぶ[@cohen2003]。
    説明変数は量的変数でもカテゴリ変数でもよい。カテゴリ変数はダミー変数に変換し、各カテゴリを参照カテゴリと比較する。

    観測値と予測値の差を**残差**という。
    検定と[[confidence-interval|信頼区間]]は、関係が線形であること、観測値が互いに独立であること、
    残差の分散が一定で、その分布がおおむね正規分布であることを前提とする。
    目的変数が2値の場合は[[logistic-regression|ロジスティック回帰]]を用いる。

formulas:
  pl: |
    Przy $k$ predyktorach $x_1, \dots, x_k$ przewidywany wynik $\hat{y}$ wynosi:

    $$\hat{y} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    **Wyraz wolny** $b_0$ to przewidywanie dla osoby, u której wszystkie predyktory są równe zeru.
    **Metoda najmniejszych kwadratów** dobiera współczynniki tak, by suma kwadratów reszt
    $n$ obserwacji była jak najmniejsza:

    $$\sum_{i=1}^{n} (y_i - \hat{y}_i)^2 \to \min$$ {#eq-squares}

    **Współczynnik standaryzowany** wyraża $b_j$ w odchyleniach standardowych predyktora ($s_j$)
    i zmiennej zależnej ($s_y$):

    $$\beta_j = b_j \, \frac{s_j}{s_y}$$ {#eq-beta}

    Każdy współczynnik testuje się statystyką $t = b_j / SE_j$ o $n - k - 1$ stopniach swobody, gdzie
    $SE_j$ jest jego błędem standardowym.
  en: |
    With $k$ predictors $x_1, \dots, x_k$, the predicted outcome $\hat{y}$ is:

    $$\hat{y} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    The **intercept** $b_0$ is the prediction for someone whose predictors are all zero. **Ordinary
    least squares** picks the coefficients that make the sum of the $n$ squared residuals smallest:

    $$\sum_{i=1}^{n} (y_i - \hat{y}_i)^2 \to \min$$ {#eq-squares}

    The **standardised coefficient** puts $b_j$ in standard deviations of the predictor ($s_j$) and of
    the outcome ($s_y$):

    $$\beta_j = b_j \, \frac{s_j}{s_y}$$ {#eq-beta}

    Each coefficient is tested by $t = b_j / SE_j$ with $n - k - 1$ degrees of freedom, where $SE_j$ is
    its standard error.
  ja: |
    説明変数を$x_1, \dots, x_k$の$k$個とすると、予測値$\hat{y}$は次の式で表される。

    $$\hat{y} = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-model}

    **切片**$b_0$は、すべての説明変数が0のときの予測値である。
    **最小二乗法**では、$n$個の残差の平方和が最小になるように係数を決める。

    $$\sum_{i=1}^{n} (y_i - \hat{y}_i)^2 \to \min$$ {#eq-squares}

    **標準化係数**は、説明変数の標準偏差$s_j$と目的変数の標準偏差$s_y$を単位として$b_j$を表したものである。

    $$\beta_j = b_j \, \frac{s_j}{s_y}$$ {#eq-beta}

    各係数は、その標準誤差を$SE_j$として、自由度$n - k - 1$の統計量$t = b_j / SE_j$で検定する。

example:
  pl: |
    Sprawdzamy, jak wynik egzaminu (w punktach) wiąże się z czasem nauki (w godzinach tygodniowo)
    i lękiem egzaminacyjnym. Symulowana próba liczy {{ model.n }}
    {{ model.n | plural("osobę", "osoby", "osób") }}. Współczynniki podano w [tabeli @tbl-model-coefficients].

    {{ model.tables.coefficients }}

    Spośród osób o tym samym poziomie lęku te, które uczą się o godzinę dłużej, mają wynik wyższy
    średnio o {{ model.coefficients.nauka.estimate }} pkt. Przy tym samym czasie nauki lękowi wyższemu
    o jednostkę towarzyszy wynik niższy o {{ model.coefficients.lek.estimate | abs }} pkt. Jednostki są
    różne, więc siłę obu związków porównujemy za pomocą β: w tej próbie silniejszy jest związek z czasem nauki.

    Dla osoby, która uczy się {{ 10 }} godzin i ma {{ 20 }} punktów w skali lęku, model przewiduje
    {{ model.predictions.student.estimate }} pkt. Średnią takich osób znamy dość dokładnie,
    {{ apa(model.predictions.student.ci) }}, ale przedział predykcji dla jednej osoby jest znacznie
    szerszy: {{ model.predictions.student.pi }}.

    Założenia oceniamy na [rysunku @fig-model-diagnostics]. Po lewej reszty powinny tworzyć pas
    o stałej szerokości, bez łuku i bez lejka; po prawej powinny leżeć blisko przekątnej. Tak właśnie
    jest w tym przykładzie.

    {{ model.figures.diagnostics }}
  en: |
    We ask how an exam score (in points) is related to study time (in hours a week) and test anxiety.
    The simulated sample has {{ model.n }} students. @tbl-model-coefficients gives the coefficients.

    {{ model.tables.coefficients }}

    Among equally anxious students, those who study an hour longer score
    {{ model.coefficients.nauka.estimate }} points higher on average. At the same study time, one more
    unit of anxiety goes with a score that is {{ model.coefficients.lek.estimate | abs }} points lower.
    The units differ, so we compare the two by β: in this sample, study time has the stronger association.

    For a student who studies {{ 10 }} hours and has an anxiety score of {{ 20 }}, the model predicts
    {{ model.predictions.student.estimate }} points. The mean of such students is known quite precisely,
    {{ apa(model.predictions.student.ci) }}, but the prediction interval for one student is much wider:
    {{ model.predictions.student.pi }}.

    We judge the assumptions from @fig-model-diagnostics. On the left, the residuals should form a band
    of even width, with no curve and no funnel; on the right, they should lie near the diagonal. Here
    they do.

    {{ model.figures.diagnostics }}
  ja: |
    試験得点が、学習時間（週あたりの時間数）やテスト不安とどう関連するかを調べる。
    データはシミュレーションで生成した{{ model.n }}人分である。係数を@tbl-model-coefficientsに示す。

    {{ model.tables.coefficients }}

    テスト不安が同じであれば、学習時間が1時間長い学生は、得点が平均して{{ model.coefficients.nauka.estimate }}点高い。
    学習時間が同じであれば、テスト不安が1単位高い学生は、得点が{{ model.coefficients.lek.estimate | abs }}点低い。
    単位が異なるため、関連の強さはβで比べる。この標本では学習時間との関連のほうが強い。

    学習時間が{{ 10 }}時間、テスト不安が{{ 20 }}の学生の予測値は{{ model.predictions.student.estimate }}点である。
    このような学生の平均はかなり高い精度で推定できるが（{{ apa(model.predictions.student.ci) }}）、
    1人の学生についての予測区間は{{ model.predictions.student.pi }}とはるかに広い。

    前提は@fig-model-diagnosticsで確認する。
    左の図では残差が曲線状や扇状にならず一定の幅で散らばること、右の図では対角線の近くに並ぶことが望ましい。
    この例はどちらも満たしている。

    {{ model.figures.diagnostics }}

reporting:
  pl: |
    Podaj test całego modelu i [[r-squared|współczynnik determinacji]], a potem współczynniki z przedziałami ufności:

    > Model regresji liniowej był istotny statystycznie, {{ model.f_test }}, i wyjaśniał
    > {{ model.r2 | percent }} wariancji wyniku egzaminu. Wyższy wynik wiązał się z dłuższym czasem nauki,
    > {{ apa(model.coefficients.nauka.estimate, model.coefficients.nauka.ci, model.coefficients.nauka.beta, model.coefficients.nauka.p) }},
    > oraz z niższym lękiem egzaminacyjnym,
    > {{ apa(model.coefficients.lek.estimate, model.coefficients.lek.ci, model.coefficients.lek.beta, model.coefficients.lek.p) }}.
  en: |
    Give the test of the whole model and the [[r-squared|coefficient of determination]], then the coefficients with their intervals:

    > The linear regression was statistically significant, {{ model.f_test }}, and accounted for
    > {{ model.r2 | percent }} of the variance in exam scores. Higher scores were associated with longer study time,
    > {{ apa(model.coefficients.nauka.estimate, model.coefficients.nauka.ci, model.coefficients.nauka.beta, model.coefficients.nauka.p) }},
    > and with lower test anxiety,
    > {{ apa(model.coefficients.lek.estimate, model.coefficients.lek.ci, model.coefficients.lek.beta, model.coefficients.lek.p) }}.
  ja: |
    モデル全体の検定と[[r-squared|決定係数]]に続けて、各係数とその信頼区間を記す。

    > 重回帰分析の結果、モデルは有意であり（{{ model.f_test }}）、試験得点の分散の{{ model.r2 | percent }}を説明した。
    > 試験得点は、学習時間と正の関連
    > （{{ apa(model.coefficients.nauka.estimate, model.coefficients.nauka.ci, model.coefficients.nauka.beta, model.coefficients.nauka.p) }}）を、
    > テスト不安と負の関連
    > （{{ apa(model.coefficients.lek.estimate, model.coefficients.lek.ci, model.coefficients.lek.beta, model.coefficients.lek.p) }}）を示した。

pitfalls:
  - pl: |
      **Związek to nie wpływ.** Model kontroluje tylko te zmienne, które do niego włączysz. Bez
      eksperymentu pisz „wiązał się z”, a nie „wpływał na”.
    en: |
      **An association is not an effect.** The model adjusts only for the variables that you put in it.
      Without an experiment, write "was associated with", not "affected".
    ja: |
      **関連を影響と読み替えない。**モデルが統制するのは、投入した変数だけである。
      実験でなければ、「影響した」ではなく「関連した」と書く。
  - pl: |
      **Normalność sprawdzaj dla reszt.** Ani predyktory, ani sama zmienna zależna nie muszą mieć
      rozkładu normalnego. W dużej próbie ważniejsze są liniowość, stała wariancja i niezależność obserwacji.
    en: |
      **Check normality in the residuals.** Neither the predictors nor the outcome itself has to be
      normal. In a large sample, linearity, constant variance and independence matter more.
    ja: |
      **正規性は残差について確認する。**説明変数も目的変数そのものも、正規分布に従う必要はない。
      標本が大きい場合は、線形性、等分散性、観測値の独立性のほうが重要である。
  - pl: |
      **Współczynnik zależy od pozostałych predyktorów.** Po dodaniu skorelowanego predyktora może zmaleć, a nawet
      zmienić znak. Silna współliniowość zwiększa też błędy standardowe; mierzy ją VIF (tutaj
      {{ model.vif.nauka }}, a wartość {{ 1 }} oznacza brak współliniowości).
    en: |
      **A coefficient depends on the rest of the model.** Adding a correlated predictor can shrink it, or
      even reverse its sign. Strong collinearity also inflates standard errors; the VIF measures that
      (here {{ model.vif.nauka }}, where {{ 1 }} means none).
    ja: |
      **係数は他の説明変数に左右される。**相関のある説明変数を加えると、係数が小さくなったり符号が変わったりする。
      多重共線性が強いと標準誤差も大きくなる。その程度はVIFで測る（この例では{{ model.vif.nauka }}。{{ 1 }}なら共線性はない）。
  - pl: |
      **Nie przewiduj poza zakresem danych.** Nic nie gwarantuje, że prosta biegnie dalej tak samo.
      Z tego powodu wyraz wolny często nie ma sensownej interpretacji.
    en: |
      **Don't predict beyond the data.** Nothing guarantees that the line goes on in the same way. For
      that reason the intercept often has no sensible reading.
    ja: |
      **データの範囲外を予測しない。**範囲外でも同じ直線が続く保証はない。
      切片に実質的な意味がないことが多いのも、このためである。

reproduce:
  input:
    pl: Symulowane dane z trzema kolumnami; `nauka` to czas nauki, `lek` lęk egzaminacyjny, a `wynik` wynik egzaminu.
    en: "Simulated data with three columns: `nauka` (study time), `lek` (test anxiety) and `wynik` (exam score)."
    ja: シミュレーションで生成したデータ。`nauka`は学習時間、`lek`はテスト不安、`wynik`は試験得点である。
  read:
    pl: Znajdź współczynniki z przedziałami ufności, kolumnę `beta` obliczoną ze [wzoru @eq-beta], a na końcu przewidywanie z oboma przedziałami.
    en: Find the coefficients with their intervals, the column `beta` from @eq-beta, and at the end the prediction with both of its intervals.
    ja: 係数とその信頼区間、@eq-betaで求めた`beta`の列、最後に予測値と2種類の区間を確認する。

faq:
  - question:
      pl: Podawać b czy β?
      en: Should I report b or β?
      ja: bとβのどちらを報告すべきか
    answer:
      pl: |
        Najlepiej oba. Współczynnik *b* jest wyrażony w jednostkach zmiennych, więc łatwo go zrozumieć
        i porównać z innym badaniem, w którym użyto tych samych narzędzi. Współczynnik β pozwala zestawić
        predyktory o różnych jednostkach, ale zależy od ich zróżnicowania w próbie.
      en: |
        Preferably both. The coefficient *b* is in the variables' own units, so it is easy to understand
        and to compare with a study that used the same measures. With β you can set predictors with
        different units side by side, but it depends on how much they vary in the sample.
      ja: |
        両方を示すのがよい。*b*は変数本来の単位で表されるため理解しやすく、同じ尺度を用いた研究とも比較できる。
        βは単位の異なる説明変数を比べられるが、標本での各変数のばらつきに左右される。
  - question:
      pl: Co zrobić, gdy wariancja reszt nie jest stała?
      en: What if the residual variance isn't constant?
      ja: 残差の分散が一定でない場合はどうするか
    answer:
      pl: |
        Same współczynniki pozostają nieobciążone, ale zwykłe błędy standardowe mogą być mylące. Użyj
        błędów odpornych typu HC3 [@mackinnon1985]. Jeśli rozrzut rośnie wraz z wynikiem, jak w przypadku
        dochodów, rozważ też zlogarytmowanie zmiennej zależnej.
      en: |
        The coefficients stay unbiased, but the usual standard errors can mislead. Use robust HC3
        standard errors [@mackinnon1985]. If the spread grows with the outcome, as it does for incomes,
        consider taking the outcome's logarithm too.
      ja: |
        係数そのものに偏りは生じないが、通常の標準誤差は不正確になりうる。頑健標準誤差（HC3）を用いるとよい[@mackinnon1985]。
        所得のように値が大きいほどばらつきも大きい場合は、目的変数の対数変換も検討する。
  - question:
      pl: Czym regresja różni się od korelacji?
      en: How does regression differ from correlation?
      ja: 回帰と相関はどう違うか
    answer:
      pl: |
        [[pearson-correlation|Korelacja Pearsona]] traktuje obie zmienne symetrycznie i pomija wszystkie
        inne. Regresja wyróżnia zmienną zależną i pozwala kontrolować pozostałe predyktory. Przy jednym
        predyktorze β jest równe *r*, a oba testy dają tę samą [[p-value|wartość *p*]].
      en: |
        [[pearson-correlation|Pearson's correlation]] treats two variables alike and ignores all others.
        Regression singles out an outcome and can adjust for other predictors. With one predictor, β
        equals *r*, and both tests give the same [[p-value|*p* value]].
      ja: |
        [[pearson-correlation|Pearsonの相関係数]]は2つの変数を対等に扱い、他の変数を考慮しない。
        回帰は目的変数を定め、他の説明変数を統制できる。
        説明変数が1つならβは*r*に等しく、検定の[[p-value|*p*値]]も一致する。

related: [r-squared, pearson-correlation, moderation, mediation, logistic-regression]
