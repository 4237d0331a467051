layout: glossary
published: 2027-01-02
bibliography: references/scales.bib
term: {pl: Korelacja Pearsona, en: Pearson correlation, ja: Pearsonの積率相関係数}
reading: {pl: "", en: "", ja: ぴあそんのせきりつそうかんけいすう}
category: {pl: Związki między zmiennymi, en: Association, ja: 変数間の関連}
aliases:
  pl: [Współczynnik korelacji, r Pearsona]
  en: [Correlation coefficient, Product-moment correlation]
  ja: [相関係数（そうかんけいすう）]
title:
  pl: Czym jest korelacja Pearsona i jak ją interpretować?
  en: What is the Pearson correlation, and how do you read it?
  ja: Pearsonの積率相関係数とは何か、どう解釈するか
subtitle:
  pl: Jedna liczba, która opisuje kierunek i siłę liniowego związku dwóch zmiennych.
  en: One number for the direction and strength of a linear association between two variables.
  ja: 2つの変数の直線的な関連の向きと強さを、1つの値で表す指標である。

data:
  simulate:
    seed: 21
    n: 120
    columns:
      sen: round(rnorm(n, 7, 1), 1)
      stres: round(rnorm(n, 34 - 2 * sen, 5.5))
      pobudzenie: runif(n, 0, 10)
      wynik: rnorm(n, 80 - 1.6 * (pobudzenie - 5)^2, 5)

variables:
  sen: {label: {pl: długość snu (h), en: sleep (hours), ja: 睡眠時間}}
  stres: {label: {pl: poziom stresu, en: stress, ja: ストレス得点}}
  pobudzenie: {label: {pl: pobudzenie, en: arousal, ja: 覚醒水準}}
  wynik: {label: {pl: wynik zadania, en: task score, ja: 課題成績}}

analyses:
  model: {kind: correlation, variables: [sen, stres]}

values:
  covariance: {expr: sum((sen - mean(sen)) * (stres - mean(stres))) / (length(sen) - 1)}
  curved: {expr: "cor(pobudzenie, wynik)", as: r}
  with_typo: {expr: "cor(c(sen, 70), c(stres, 25))", as: r}

figures:
  curved:
    kind: scatter
    x: pobudzenie
    y: wynik
    trend: true
    caption: {pl: "Silny związek, którego korelacja nie wykrywa", en: A strong association that the correlation misses, ja: 相関係数では捉えられない強い関連}

expect:
  - -0.495 < model.estimate < -0.3 and model.p < 0.05
  - values.curved | abs < 0.15
  - values.with_typo | abs < 0.1

summary:
  pl: |
    Współczynnik korelacji Pearsona przyjmuje wartości od −1 do 1. Znak mówi, czy wyższym wartościom
    jednej zmiennej towarzyszą wyższe, czy niższe wartości drugiej, a wartość bezwzględna, jak blisko
    prostej leżą punkty. Zero oznacza brak związku liniowego, a nie brak jakiegokolwiek związku. Zawsze
    obejrzyj wykres rozrzutu i nie wnioskuj z korelacji o przyczynie.
  en: |
    The Pearson correlation runs from −1 to 1. Its sign says whether higher values of one variable go
    with higher or lower values of the other, and its size says how closely the points follow a straight
    line. Zero means no linear association, not no association at all. Always look at the scatter plot,
    and don't infer a cause from a correlation.
  ja: |
    Pearsonの積率相関係数は−1から1までの値をとる。
    符号は、一方の値が高いときに他方が高いか低いかを表し、絶対値は、点がどれだけ直線の近くに並ぶかを表す。
    0は直線的な関連がないことを意味し、関連がまったくないことを意味するわけではない。
    必ず散布図を確認し、相関から因果関係があると結論づけない。

definition:
  pl: |
    **Współczynnik korelacji Pearsona** (ang. *Pearson correlation coefficient*, *r*) mierzy liniowy
    związek dwóch zmiennych ilościowych. Nie zależy od jednostek ani od tego, którą zmienną nazwiemy
    pierwszą. Wartości skrajne osiąga tylko wtedy, gdy wszystkie punkty leżą na jednej prostej.

    Jest blisko spokrewniony z [[linear-regression|regresją liniową]]: równa się nachyleniu prostej po
    standaryzacji obu zmiennych, a jego kwadrat to [[r-squared|współczynnik determinacji]].
  en: |
    The **Pearson correlation coefficient** (*r*) measures the linear association between two
    quantitative variables. It depends neither on their units nor on which of them comes first. It
    reaches its extremes only when all the points lie on one straight line.

    It is closely related to [[linear-regression|linear regression]]: it equals the line's slope once both
    variables are standardised, and its square is that line's [[r-squared|coefficient of determination]].
  ja: |
    **Pearsonの積率相関係数（Pearson correlation coefficient）**は、2つの量的変数の直線的な関連を表し、*r*と書く。
    測定の単位にも、2つの変数の順序にも依存しない。絶対値が1になるのは、すべての点が1本の直線上に並ぶときだけである。

    [[linear-regression|線形回帰]]との関係は深い。両方の変数を標準化したときの回帰直線の傾きに等しく、
    その2乗は単回帰分析の[[r-squared|決定係数]]である。

formulas:
  pl: |
    **Kowariancja** jest dodatnia, gdy obie zmienne zwykle odchylają się od swoich średnich, $\bar{x}$ i $\bar{y}$,
    w tę samą stronę. Dla $n$ par pomiarów:

    $$s_{xy} = \frac{\sum_i (x_i - \bar{x})(y_i - \bar{y})}{n - 1}$$ {#eq-covariance}

    Podzielenie jej przez odchylenia standardowe, $s_x$ i $s_y$, usuwa jednostki:

    $$r = \frac{s_{xy}}{s_x s_y}$$ {#eq-r}

    Hipotezę o zerowej korelacji w populacji sprawdza statystyka *t* o $n - 2$ stopniach swobody:

    $$t = r\sqrt{\frac{n - 2}{1 - r^2}}$$ {#eq-t}
  en: |
    The **covariance** is positive when the two variables tend to fall on the same side of their means,
    $\bar{x}$ and $\bar{y}$. For $n$ pairs of measurements:

    $$s_{xy} = \frac{\sum_i (x_i - \bar{x})(y_i - \bar{y})}{n - 1}$$ {#eq-covariance}

    Dividing it by the standard deviations, $s_x$ and $s_y$, removes the units:

    $$r = \frac{s_{xy}}{s_x s_y}$$ {#eq-r}

    The hypothesis of zero correlation in the population is tested by *t*, with $n - 2$ degrees of freedom:

    $$t = r\sqrt{\frac{n - 2}{1 - r^2}}$$ {#eq-t}
  ja: |
    **共分散**は、2つの変数がそれぞれの平均$\bar{x}$、$\bar{y}$から同じ向きにずれやすいときに正となる。
    $n$組の測定値について次のように定義する。

    $$s_{xy} = \frac{\sum_i (x_i - \bar{x})(y_i - \bar{y})}{n - 1}$$ {#eq-covariance}

    これを標準偏差$s_x$、$s_y$で割ると、単位の影響がなくなる。

    $$r = \frac{s_{xy}}{s_x s_y}$$ {#eq-r}

    母相関が0であるという仮説は、自由度$n - 2$の*t*統計量で検定する。

    $$t = r\sqrt{\frac{n - 2}{1 - r^2}}$$ {#eq-t}

example:
  pl: |
    Czy osoby, które śpią dłużej, odczuwają mniejszy stres? Symulowana próba liczy {{ model.n }}
    {{ model.n | plural("osobę", "osoby", "osób") }}. Punkty na [rysunku @fig-model-scatter] układają się wzdłuż
    opadającej prostej, choć są wokół niej mocno rozproszone.

    {{ model.figures.scatter }}

    Kowariancję i oba odchylenia standardowe podstawiamy do [wzoru @eq-r]:

    $$r = \frac{{{ values.covariance }}}{{{ model.variables.sen.sd }} \times {{ model.variables.stres.sd }}} \approx {{ model.estimate }}$$

    @eq-t daje {{ apa(model.statistic) }}, a więc korelację istotną statystycznie (@tbl-model-pairs).
    Zmienne mają {{ model.r2 | percent | digits(0) }} wspólnej wariancji.

    {{ model.tables.pairs }}

    Dla porównania @fig-curved pokazuje inną parę zmiennych. Wynik zadania jest najwyższy przy średnim
    pobudzeniu. Związek jest wyraźny, lecz nie liniowy, i korelacja wynosi zaledwie {{ values.curved }}.

    {{ figures.curved }}
  en: |
    Do people who sleep longer feel less stress? The simulated sample has {{ model.n }} people. The points
    in @fig-model-scatter follow a falling line, though they scatter widely around it.

    {{ model.figures.scatter }}

    We put the covariance and the two standard deviations into @eq-r:

    $$r = \frac{{{ values.covariance }}}{{{ model.variables.sen.sd }} \times {{ model.variables.stres.sd }}} \approx {{ model.estimate }}$$

    @eq-t gives {{ apa(model.statistic) }}, so the correlation is statistically significant (@tbl-model-pairs).
    The variables share {{ model.r2 | percent | digits(0) }} of their variance.

    {{ model.tables.pairs }}

    For contrast, @fig-curved shows another pair of variables. The task score is highest at moderate
    arousal. The association is plain but not linear, and the correlation is a mere {{ values.curved }}.

    {{ figures.curved }}
  ja: |
    睡眠時間が長い人ほどストレスは低いのだろうか。シミュレーションで生成した{{ model.n }}人のデータを@fig-model-scatterに示す。
    点のばらつきは大きいものの、全体として右下がりの直線に沿っている。

    {{ model.figures.scatter }}

    共分散と2つの標準偏差を@eq-rに代入する。

    $$r = \frac{{{ values.covariance }}}{{{ model.variables.sen.sd }} \times {{ model.variables.stres.sd }}} \approx {{ model.estimate }}$$

    @eq-tから{{ apa(model.statistic) }}となり、この相関は統計的に有意である（@tbl-model-pairs）。
    2つの変数は分散の{{ model.r2 | percent | digits(0) }}を共有している。

    {{ model.tables.pairs }}

    比較のため、別の2変数を@fig-curvedに示す。課題成績は、覚醒水準が中程度のときに最も高い。
    関連は明らかであるが直線的ではないため、相関係数は{{ values.curved }}にすぎない。

    {{ figures.curved }}

reporting:
  pl: |
    Podaj kierunek związku, współczynnik ze stopniami swobody, [[p-value|wartość p]] i [[confidence-interval|przedział ufności]]:

    > Długość snu była umiarkowanie, ujemnie skorelowana z poziomem stresu, {{ apa(model.test, model.ci) }}.
    > Osoby, które spały dłużej, zgłaszały przeciętnie niższy stres.
  en: |
    Give the direction, the coefficient with its degrees of freedom, the [[p-value|p value]] and the [[confidence-interval|confidence interval]]:

    > Hours of sleep had a moderate negative correlation with stress, {{ apa(model.test, model.ci) }}.
    > People who slept longer tended to report less stress.
  ja: |
    関連の向き、係数と自由度、[[p-value|p値]]、[[confidence-interval|信頼区間]]を記す。

    > 睡眠時間とストレス得点の間には中程度の負の相関が認められ（{{ apa(model.test, model.ci) }}）、
    > 睡眠時間が長い人ほどストレスが低い傾向にあった。

pitfalls:
  - pl: |
      **Korelacja nie wskazuje przyczyny.** Krótki sen może nasilać stres, stres może skracać sen, a jedno
      i drugie może wynikać z nadmiaru pracy. Pisz „wiąże się”, a nie „wpływa”.
    en: |
      **A correlation names no cause.** Short sleep may raise stress, stress may shorten sleep, and both may
      come from overwork. Write "is associated with", not "affects".
    ja: |
      **相関は因果を示さない。**睡眠不足がストレスを高めるのかもしれないし、その逆かもしれない。両方が過労に由来する可能性もある。
      「影響する」ではなく「関連する」と書く。
  - pl: |
      **Jedna obserwacja może zmienić wynik.** Dopiszmy do danych osobę, której przez pomyłkę wpisano {{ 70 }} godzin
      snu zamiast siedmiu: korelacja zmienia się z {{ model.estimate }} na {{ values.with_typo }}. Bardzo różne
      zbiory danych mogą też dawać ten sam współczynnik [@anscombe1973], dlatego zacznij od wykresu.
    en: |
      **One observation can change the result.** Add a person whose seven hours of sleep were mistyped as {{ 70 }},
      and the correlation goes from {{ model.estimate }} to {{ values.with_typo }}. Very different data sets can also
      give the same coefficient [@anscombe1973], so start with a plot.
    ja: |
      **1件の外れ値で結果が変わりうる。**睡眠時間の7を誤って{{ 70 }}と入力した人を1人加えるだけで、
      相関係数は{{ model.estimate }}から{{ values.with_typo }}に変わる。
      形のまったく異なるデータでも同じ係数になることもあるため[@anscombe1973]、まず散布図を描く。
  - pl: |
      **Wąski zakres wartości zwykle osłabia korelację.** Jeśli zbadasz tylko osoby śpiące podobnie długo,
      związek ze stresem będzie wyglądał na słabszy niż w całej populacji.
    en: |
      **A narrow range usually weakens a correlation.** If you study only people who sleep about equally
      long, the association with stress will look weaker than it is in the whole population.
    ja: |
      **値の範囲が狭いと相関は弱まりやすい。**睡眠時間が似通った人だけを調べると、ストレスとの関連は母集団全体での関連より弱く見える。
  - pl: |
      **Istotna nie znaczy silna.** W dużej próbie istotna bywa korelacja znikoma, a w dużej macierzy część
      gwiazdek pojawi się przypadkiem. Oceniaj wielkość współczynnika i wskaż z góry pary, których dotyczą hipotezy.
    en: |
      **Significant doesn't mean strong.** In a large sample a trivial correlation can be significant, and in a large
      matrix some asterisks appear by chance. Judge the coefficient's size, and name in advance the pairs that your hypotheses concern.
    ja: |
      **有意であることと強いことは異なる。**標本が大きければごく弱い相関も有意になり、大きな相関行列では偶然に有意となる組も現れる。
      係数の大きさを評価し、仮説の対象とする組は事前に決めておく。

reproduce:
  input:
    pl: Symulowane dane, w których `sen` to długość snu w godzinach, a `stres` to wynik kwestionariusza. Kolumny `pobudzenie` i `wynik` tworzą przykład nieliniowy.
    en: Simulated data in which `sen` is hours of sleep and `stres` a questionnaire score. The columns `pobudzenie` (arousal) and `wynik` (score) make the curved example.
    ja: シミュレーションで生成したデータ。`sen`は睡眠時間、`stres`はストレス得点である。`pobudzenie`（覚醒水準）と`wynik`（成績）は曲線的な関連の例に用いる。
  read:
    pl: W tabeli wyników znajdź `r`, granice przedziału ufności (`lower`, `upper`) i `p`.
    en: In the table of results, find `r`, the `lower` and `upper` confidence limits, and `p`.
    ja: 結果の表で、`r`、信頼区間の下限（`lower`）と上限（`upper`）、`p`を確認する。

faq:
  - question:
      pl: Od jakiej wartości korelacja jest silna?
      en: How large is a strong correlation?
      ja: どの程度の値から強い相関といえるか
    answer:
      pl: |
        W naukach społecznych za korelację słabą, umiarkowaną i silną często uznaje się wartości bezwzględne
        {{ 0.1 | stat("r") }}, {{ 0.3 | stat("r") }} i {{ 0.5 | stat("r") }} [@cohen1988]. Inne podręczniki podają
        wyższe progi, więc napisz, które stosujesz, i porównaj wynik z wcześniejszymi badaniami.
      en: |
        In the social sciences, absolute values of {{ 0.1 | stat("r") }}, {{ 0.3 | stat("r") }} and {{ 0.5 | stat("r") }}
        are often called weak, moderate and strong [@cohen1988]. Other textbooks set higher bounds, so say
        which you use, and compare your result with earlier studies.
      ja: |
        社会科学では、絶対値{{ 0.1 | stat("r") }}、{{ 0.3 | stat("r") }}、{{ 0.5 | stat("r") }}をそれぞれ弱い・中程度・強い相関の目安とすることが多い[@cohen1988]。
        より高い基準を示す教科書もあるため、用いた基準を明記し、先行研究の値とも比較する。
  - question:
      pl: Kiedy wybrać korelację Spearmana?
      en: When should I use Spearman's correlation?
      ja: Spearmanの順位相関係数はどのようなときに使うか
    answer:
      pl: Gdy zmienna jest porządkowa, w danych są obserwacje odstające albo związek stale rośnie lub stale maleje, ale nie po prostej. To korelacja Pearsona obliczona na rangach. Związku w kształcie symetrycznego łuku nie wykryje żadna z nich.
      en: When a variable is ordinal, when there are outliers, or when the association keeps rising or falling but not along a straight line. It is Pearson's correlation computed on ranks. Neither detects a symmetric arch.
      ja: 変数が順序尺度である場合、外れ値がある場合、関連が単調ではあるが直線的でない場合に用いる。これは順位について計算したPearsonの相関係数である。左右対称な山型の関連は、どちらの係数でも捉えられない。
  - question:
      pl: Czy zmienne muszą mieć rozkład normalny?
      en: Must the variables be normally distributed?
      ja: 変数は正規分布に従う必要があるか
    answer:
      pl: Do obliczenia współczynnika nie. Normalność zakładają test i przedział ufności. W większych próbach test dobrze znosi umiarkowane odstępstwa, natomiast przedział może być niedokładny przy silnej skośności lub wartościach skrajnych.
      en: Not to compute the coefficient. The test and the interval assume normality. In larger samples the test tolerates moderate departures well, but the interval can be inaccurate under strong skew or extreme values.
      ja: 係数の計算には必要ない。正規性を仮定するのは検定と信頼区間である。標本がある程度大きければ検定は多少の逸脱に頑健であるが、強い歪みや極端な値があると信頼区間は不正確になりうる。

related: [linear-regression, r-squared, chi-square-test, cronbachs-alpha, p-value]
