layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
reading: {pl: "", en: "", ja: ろじすてぃっくかいき}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [Model logitowy, Logit]
  en: [Logit model, Log odds]
  ja: [ロジットモデル（ろじっともでる）, 対数オッズ（たいすうおっず）]
title:
  pl: Czym jest regresja logistyczna i kiedy ją stosować?
  en: What is logistic regression, and when do you use it?
  ja: ロジスティック回帰とは何か、どのようなときに使うか
subtitle:
  pl: Model, który wiąże prawdopodobieństwo wyniku typu tak/nie z jednym lub kilkoma predyktorami.
  en: A model that relates the probability of a yes-or-no outcome to one or more predictors.
  ja: 「あり・なし」のような2値の結果が起きる確率を、説明変数から予測するモデルである。

data:
  simulate:
    seed: 12
    n: 240
    columns:
      godziny: round(runif(n, 30, 50))
      lek: round(runif(n, 1, 10))
      zdal: rbinom(n, 1, plogis(-3.8 + 0.12 * godziny - 0.25 * lek))

variables:
  godziny: {label: {pl: godziny jazd, en: hours of lessons, ja: 教習時間}}
  lek: {label: {pl: lęk przed egzaminem, en: test anxiety, ja: 試験不安}}
  zdal:
    label: {pl: wynik egzaminu, en: test result, ja: 試験の結果}
    levels:
      0: {pl: niezdany, en: failed, ja: 不合格}
      1: {pl: zdany, en: passed, ja: 合格}

analyses:
  model:
    kind: logistic
    formula: zdal ~ godziny + lek
    predict:
      few: {godziny: 30, lek: 5}
      many: {godziny: 45, lek: 5}

expect:
  - model.lr_test.p < 0.05
  - model.coefficients.godziny.estimate > 0 and model.coefficients.godziny.p < 0.05
  - model.coefficients.lek.estimate < 0 and model.coefficients.lek.p < 0.05
  - model.events < model.n - model.events

summary:
  pl: |
    Regresję logistyczną stosuje się, gdy zmienna zależna ma dwie wartości, na przykład egzamin zdany
    albo niezdany. Model szacuje prawdopodobieństwo jednej z nich. Dodatni współczynnik oznacza, że
    rośnie ono wraz z predyktorem, a ujemny, że maleje. Siłę związku podaje się zwykle jako iloraz szans.
  en: |
    Use logistic regression when the outcome has two values, such as a test passed or failed. The model
    estimates the probability of one of them. A positive coefficient means that this probability rises
    with the predictor, and a negative one that it falls. The strength of the association is usually
    given as an odds ratio.
  ja: |
    ロジスティック回帰は、合格・不合格のように目的変数が2値の場合に用い、一方の結果が起きる確率を推定する。
    係数が正であれば説明変数が大きいほど確率は高く、負であれば低い。
    関連の強さは、オッズ比で報告するのが一般的である。

definition:
  pl: |
    **Regresja logistyczna** (ang. *logistic regression*) opisuje, jak prawdopodobieństwo wybranego wyniku,
    zwanego **zdarzeniem**, zależy od predyktorów ilościowych lub jakościowych [@hosmer2013].
    [[linear-regression|Regresja liniowa]] słabo się do tego nadaje, bo prosta prędzej czy później spada
    poniżej zera lub przekracza jedność. Model logistyczny zastępuje ją krzywą w kształcie litery S.

    Liniowo zmienia się tu **logit**, czyli logarytm naturalny szansy. **Szansa** to prawdopodobieństwo, że
    zdarzenie wystąpi, podzielone przez prawdopodobieństwo, że nie wystąpi. Współczynniki szacuje się metodą
    największej wiarygodności: wybiera się takie, przy których zaobserwowane wyniki są najbardziej prawdopodobne.
  en: |
    **Logistic regression** describes how the probability of a chosen outcome, called the **event**, depends
    on numeric or categorical predictors [@hosmer2013]. [[linear-regression|Linear regression]] suits this
    task poorly, because a straight line sooner or later drops below zero or climbs above one. The logistic
    model puts an S-shaped curve in its place.

    What changes linearly is the **logit**, the natural logarithm of the odds. The **odds** are the
    probability that the event happens divided by the probability that it doesn't. The coefficients are
    estimated by maximum likelihood: they are the ones that make the observed outcomes most probable.
  ja: |
    **ロジスティック回帰（logistic regression）**は、注目する結果（**イベント**）の起きる確率が、
    量的または質的な説明変数によってどう変わるかを表すモデルである[@hosmer2013]。
    [[linear-regression|線形回帰]]の直線は、いずれ0を下回るか1を超えるため、確率の予測には向かない。
    ロジスティック回帰では、直線の代わりにS字型の曲線を用いる。

    直線的に変化するのは、オッズの自然対数である**ロジット**である。
    **オッズ**とは、イベントが起きる確率を、起きない確率で割った値をいう。
    係数は最尤法で推定する。すなわち、観測された結果の得られる確率が最大になる値を選ぶ。

formulas:
  pl: |
    Niech $p$ oznacza prawdopodobieństwo zdarzenia, a $x_1, \dots, x_k$ predyktory. Logit $L$ jest ich funkcją liniową:

    $$L = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-logit}

    Wyraz wolny $b_0$ to logit przy wszystkich predyktorach równych zeru. Współczynnik $b_j$ to zmiana logitu,
    gdy $x_j$ rośnie o jednostkę, a pozostałe predyktory się nie zmieniają. Szansa zostaje wtedy pomnożona przez
    $e^{b_j}$, czyli przez [[odds-ratio|iloraz szans]]. Logit i prawdopodobieństwo przelicza się tak:

    $$L = \ln\frac{p}{1 - p}, \quad p = \frac{1}{1 + e^{-L}}$$ {#eq-probability}
  en: |
    Let $p$ be the probability of the event and $x_1, \dots, x_k$ the predictors. The logit $L$ is a linear function of them:

    $$L = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-logit}

    The intercept $b_0$ is the logit when every predictor is zero. The coefficient $b_j$ is the change in the
    logit when $x_j$ rises by one unit and the other predictors stay the same. The odds are then multiplied
    by $e^{b_j}$, the [[odds-ratio|odds ratio]]. The logit and the probability convert into each other:

    $$L = \ln\frac{p}{1 - p}, \quad p = \frac{1}{1 + e^{-L}}$$ {#eq-probability}
  ja: |
    イベントの確率を$p$、説明変数を$x_1, \dots, x_k$とする。ロジット$L$は次の和で表される。

    $$L = b_0 + b_1 x_1 + \dots + b_k x_k$$ {#eq-logit}

    切片$b_0$は、すべての説明変数が0のときのロジットである。
    係数$b_j$は、ほかの説明変数を一定にして$x_j$を1単位増やしたときのロジットの変化を表す。
    このときオッズは$e^{b_j}$倍になる。この倍率が[[odds-ratio|オッズ比]]である。
    ロジットと確率は次の式で変換できる。

    $$L = \ln\frac{p}{1 - p}, \quad p = \frac{1}{1 + e^{-L}}$$ {#eq-probability}

example:
  pl: |
    Szkoła jazdy sprawdza, z czym wiąże się zdanie egzaminu praktycznego za pierwszym razem. Symulowana próba
    liczy {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}; egzamin zdało {{ model.event_rate }}
    z nich. Predyktorami są liczba godzin jazd oraz lęk przed egzaminem w skali od 1 do 10 (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    Przy tym samym poziomie lęku każdej dodatkowej godzinie odpowiada szansa zdania
    {{ model.coefficients.godziny.odds_ratio }} raza większa. Przy tej samej liczbie godzin każdy punkt lęku
    mnoży szansę przez {{ model.coefficients.lek.odds_ratio }}, czyli ją zmniejsza.

    Łatwiej to zrozumieć po przeliczeniu na prawdopodobieństwa według [wzoru @eq-probability]. Przy lęku równym 5 przewidywane
    prawdopodobieństwo zdania wynosi {{ model.predictions.few.estimate | percent | digits(0) }} po {{ 30 }} godzinach jazd
    i {{ model.predictions.many.estimate | percent | digits(0) }} po {{ 45 }} godzinach.
    Całe krzywe pokazuje @fig-model-probabilities.

    {{ model.figures.probabilities }}
  en: |
    A driving school asks what goes with passing the practical test at the first attempt. The simulated sample
    has {{ model.n }} learners, of whom {{ model.event_rate }} passed. The predictors are hours of lessons and
    test anxiety on a scale from 1 to 10 (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    At the same level of anxiety, each extra hour goes with {{ model.coefficients.godziny.odds_ratio }} times
    the odds of passing. At the same number of hours, each point of anxiety multiplies the odds by
    {{ model.coefficients.lek.odds_ratio }}, and so lowers them.

    The probabilities from @eq-probability are easier to grasp. A learner with an anxiety of 5 has a predicted
    probability of passing of {{ model.predictions.few.estimate | percent | digits(0) }} after {{ 30 }} hours,
    and of {{ model.predictions.many.estimate | percent | digits(0) }} after {{ 45 }}.
    @fig-model-probabilities shows the whole curves.

    {{ model.figures.probabilities }}
  ja: |
    自動車教習所が、技能試験に1回目で合格することと関連する要因を調べる。
    シミュレーションで生成した{{ model.n }}人のうち、{{ model.event_rate }}が合格した。
    説明変数は、教習時間と試験不安（1から10の尺度）である（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    試験不安が同じであれば、教習が1時間長いごとに合格のオッズは{{ model.coefficients.godziny.odds_ratio }}倍になる。
    教習時間が同じであれば、試験不安が1点高いごとにオッズは{{ model.coefficients.lek.odds_ratio }}倍に下がる。

    @eq-probabilityで確率に直すと理解しやすい。
    試験不安が5の人の合格の予測確率は、教習が{{ 30 }}時間なら{{ model.predictions.few.estimate | percent | digits(0) }}、
    {{ 45 }}時間なら{{ model.predictions.many.estimate | percent | digits(0) }}である。
    曲線全体を@fig-model-probabilitiesに示す。

    {{ model.figures.probabilities }}

reporting:
  pl: |
    Napisz, który wynik jest zdarzeniem, podaj test całego modelu, a potem ilorazy szans z przedziałami ufności:

    > Model regresji logistycznej przewidujący zdanie egzaminu (*N* = {{ model.n }}) był istotnie lepiej
    > dopasowany do danych niż model zerowy, {{ model.lr_test }}; *R*² Nagelkerkego = {{ model.r2.nagelkerke }}.
    > Większa liczba godzin jazd wiązała się z większą szansą zdania,
    > {{ apa(model.coefficients.godziny.odds_ratio, model.coefficients.godziny.odds_ratio_ci, model.coefficients.godziny.p) }},
    > a silniejszy lęk – z mniejszą,
    > {{ apa(model.coefficients.lek.odds_ratio, model.coefficients.lek.odds_ratio_ci, model.coefficients.lek.p) }}.
  en: |
    Say which outcome is the event, give the test of the whole model, and then the odds ratios with their intervals:

    > A logistic regression predicting a pass (*N* = {{ model.n }}) fitted the data significantly better than
    > the null model, {{ model.lr_test }}, Nagelkerke's *R*² = {{ model.r2.nagelkerke }}. More hours of lessons
    > were associated with higher odds of passing,
    > {{ apa(model.coefficients.godziny.odds_ratio, model.coefficients.godziny.odds_ratio_ci, model.coefficients.godziny.p) }},
    > and greater anxiety with lower odds,
    > {{ apa(model.coefficients.lek.odds_ratio, model.coefficients.lek.odds_ratio_ci, model.coefficients.lek.p) }}.
  ja: |
    どちらの結果をイベントとしたかを述べ、モデル全体の検定結果に続けて、オッズ比と信頼区間を記す。

    > 試験の合格をイベントとするロジスティック回帰分析を行った（*N* = {{ model.n }}）。
    > モデルの当てはまりはヌルモデルより有意によく（{{ model.lr_test }}）、Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}であった。
    > 合格のオッズは、教習時間が長いほど高く
    > （{{ apa(model.coefficients.godziny.odds_ratio, model.coefficients.godziny.odds_ratio_ci, model.coefficients.godziny.p) }}）、
    > 試験不安が強いほど低かった
    > （{{ apa(model.coefficients.lek.odds_ratio, model.coefficients.lek.odds_ratio_ci, model.coefficients.lek.p) }}）。

pitfalls:
  - pl: |
      **Współczynnik nie jest zmianą prawdopodobieństwa.** Wartość {{ model.coefficients.godziny.estimate }} dotyczy
      logitu. Prawdopodobieństwo zmienia się najszybciej w środku skali, a przy jej końcach prawie wcale.
    en: |
      **A coefficient is not a change in probability.** The value {{ model.coefficients.godziny.estimate }} is in
      logits. The probability changes fastest in the middle of its range, and hardly at all near the ends.
    ja: |
      **係数は確率の変化量ではない。**{{ model.coefficients.godziny.estimate }}という値は、ロジットの変化量である。
      確率の変化は中央付近で最も大きく、0や1の近くではごく小さい。
  - pl: |
      **Sprawdź, który wynik program uznał za zdarzenie.** Gdy zamienisz kody, wszystkie współczynniki zmienią
      znak, a wartości *p* zostaną te same, więc łatwo niepostrzeżenie wyciągnąć odwrotny wniosek.
    en: |
      **Check which outcome the program took as the event.** Swap the codes, and every coefficient changes sign
      while the *p* values stay the same, so it is easy to draw the opposite conclusion without noticing.
    ja: |
      **どちらの結果がイベントとされたかを確認する。**コードを入れ替えると、*p*値は変わらないまま係数の符号がすべて反転する。
      そのため、気づかずに逆の結論を導きやすい。
  - pl: |
      **Nie dziel zmiennej ilościowej na dwie kategorie tylko po to, by użyć tego modelu.** Podział względem mediany
      pozbawia dane części informacji i zwykle obniża [[statistical-power|moc testu]].
    en: |
      **Don't split a numeric outcome in two just to use this model.** A median split throws information away
      and usually lowers [[statistical-power|power]].
    ja: |
      **このモデルを使うためだけに量的な目的変数を2値化しない。**中央値で分割すると情報が失われ、
      多くの場合[[statistical-power|検定力]]が下がる。
  - pl: |
      **Związek to jeszcze nie przyczyna.** Kursanci sami decydują, ile godzin wykupią, więc mogą się różnić także
      pod innymi względami. Model uwzględnia tylko te zmienne, które do niego wprowadzisz.
    en: |
      **An association is not yet a cause.** Learners choose how many hours to buy, so they may differ in other
      ways too. The model adjusts only for the variables that you put in it.
    ja: |
      **関連は因果を意味しない。**教習時間は無作為に割り付けたものではないため、時間の長い人と短い人は、ほかの点でも異なりうる。
      モデルが調整するのは、投入した変数だけである。

reproduce:
  input:
    pl: |
      Symulowane dane: `godziny` to liczba godzin jazd, `lek` to nasilenie lęku, a `zdal` równa się 1, jeśli
      osoba zdała egzamin.
    en: |
      Simulated data: `godziny` is hours of lessons, `lek` is anxiety, and `zdal` is 1 if the learner passed.
    ja: |
      シミュレーションで生成したデータ。`godziny`は教習時間、`lek`は試験不安であり、`zdal`は合格した場合に1をとる。
  read:
    pl: Znajdź tabelę współczynników, pod nią ilorazy szans, a na końcu dwa przewidywane prawdopodobieństwa.
    en: Find the table of coefficients, the odds ratios under it, and the two predicted probabilities at the end.
    ja: 係数の表、その下のオッズ比、最後に出力される2つの予測確率を確認する。

faq:
  - question:
      pl: Jakie założenia ma regresja logistyczna?
      en: What does logistic regression assume?
      ja: ロジスティック回帰の前提条件は何か
    answer:
      pl: |
        Obserwacje są niezależne, a predyktory ilościowe wiążą się z logitem liniowo. Oszacowanie wymaga też, by
        żaden predyktor nie był kombinacją liniową pozostałych i by nie było [[separation|separacji]]. Model nie zakłada
        normalności rozkładu ani równości wariancji.
      en: |
        The observations are independent, and numeric predictors are linearly related to the logit. Estimation also
        requires that no predictor be a linear combination of the others, and that there be no [[separation|separation]]. The model assumes neither
        normality nor equal variances.
      ja: |
        観測が互いに独立であること、量的な説明変数とロジットの関係が直線的であることを仮定する。
        また推定には、説明変数どうしに完全な共線性がなく、[[separation|分離]]が生じていないことが必要である。
        正規性や等分散性は仮定しない。
  - question:
      pl: Jak dużej próby potrzebuję?
      en: How large a sample do I need?
      ja: サンプルサイズはどのくらい必要か
    answer:
      pl: |
        Najważniejsza jest liczebność rzadszego wyniku, tutaj {{ model.events }}. Popularna reguła wymaga
        co najmniej dziesięciu takich przypadków na każdy współczynnik poza wyrazem wolnym [@peduzzi1996].
        To tylko orientacyjne minimum, które nie zastępuje analizy mocy.
      en: |
        What counts most is the number of cases with the rarer outcome, here {{ model.events }}. A common rule asks for
        at least ten of them for each coefficient besides the intercept [@peduzzi1996]. That is only a rough
        minimum, and no substitute for a power analysis.
      ja: |
        重要なのは、少ないほうの結果の件数である（この例では{{ model.events }}件）。
        切片を除く係数1つあたり10件以上という目安がよく使われる[@peduzzi1996]。
        ただし、これはおおよその下限であり、検定力分析の代わりにはならない。
  - question:
      pl: Co zrobić, gdy zmienna zależna ma więcej niż dwie kategorie?
      en: What if the outcome has more than two categories?
      ja: 目的変数のカテゴリが3つ以上の場合はどうするか
    answer:
      pl: |
        Gdy kategorie są uporządkowane, użyj [[guide-ordinal-regression|regresji porządkowej]], a gdy nie są –
        wielomianowej regresji logistycznej. Liczbę zdarzeń, na przykład wizyt u lekarza, opisuje
        [[poisson-regression|regresja Poissona]].
      en: |
        If the categories are ordered, use [[guide-ordinal-regression|ordinal regression]]; if not, multinomial
        logistic regression. A count, such as visits to a doctor, calls for [[poisson-regression|Poisson regression]].
      ja: |
        カテゴリに順序があれば[[guide-ordinal-regression|順序ロジスティック回帰]]を、なければ多項ロジスティック回帰を用いる。
        受診回数のような計数データには[[poisson-regression|ポアソン回帰]]を用いる。

related: [odds-ratio, pseudo-r2, roc-curve, separation, apa-logistic-table, linear-regression]
guides: [guide-logistic-regression, guide-ordinal-regression]
