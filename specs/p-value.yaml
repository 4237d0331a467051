layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/foundations.bib
term: {pl: Wartość p, en: p value, ja: p値}
reading: {pl: "", en: "", ja: ぴーち}
category: {pl: Podstawy wnioskowania, en: Foundations of inference, ja: 推測統計の基礎}
aliases:
  pl: [Prawdopodobieństwo testowe, p-wartość, Graniczny poziom istotności]
  en: [Probability value, Observed significance level]
  ja: [有意確率（ゆういかくりつ）]
title:
  pl: Czym jest wartość p i co naprawdę mówi?
  en: What is a p value, and what does it really tell you?
  ja: p値とは何か、そこから何がいえるか
subtitle:
  pl: Prawdopodobieństwo wyniku co najmniej tak skrajnego jak uzyskany, gdy hipoteza zerowa jest prawdziwa.
  en: The probability of a result at least as extreme as yours, if the null hypothesis is true.
  ja: 帰無仮説が正しいときに、得られた結果と同じかそれ以上に極端な結果が生じる確率である。

data:
  simulate:
    seed: 2
    n: 60
    columns:
      method: rep(c("quiz", "reading"), each = 30)
      score: round(rnorm(n, 50 + 5 * (method == "quiz"), 10))

datasets:
  studies:
    simulate:
      seed: 8
      n: 1000
      columns:
        gap: round(replicate(n, mean(rnorm(30, 50, 10)) - mean(rnorm(30, 50, 10))), 3)
        se: round(replicate(n, sqrt((var(rnorm(30, 50, 10)) + var(rnorm(30, 50, 10))) / 30)), 3)
    derive:
      p_null: 2 * pt(-abs(gap / se), 58)
      p_effect: 2 * pt(-abs((gap + 5) / se), 58)

variables:
  score: {label: {pl: wynik egzaminu, en: exam score, ja: 試験の得点}}
  method:
    label: {pl: metoda nauki, en: study method, ja: 学習法}
    levels:
      quiz: {pl: quizy, en: quizzes, ja: 小テスト}
      reading: {pl: czytanie, en: rereading, ja: 再読}

analyses:
  exam: {kind: t_test, formula: score ~ method, equal_variances: true}

values:
  false_alarms: {data: studies, expr: mean(p_null < 0.05), as: percent}
  detected: {data: studies, expr: mean(p_effect < 0.05), as: percent}
  any_of_twenty: {expr: 1 - 0.95^20, as: percent}

figures:
  no_effect: {kind: histogram, data: studies, x: p_null, bins: 20, x_label: &p {pl: Wartość p, en: p value, ja: p値}, y_label: &studies {pl: Liczba badań, en: Number of studies, ja: 研究の数}}
  effect: {kind: histogram, data: studies, x: p_effect, bins: 20, x_label: *p, y_label: *studies}
  repeats:
    panels: [no_effect, effect]
    titles:
      - {pl: Metody się nie różnią, en: The methods don't differ, ja: 学習法に差がない場合}
      - {pl: Różnica wynosi 5 punktów, en: They differ by 5 points, ja: 5点の差がある場合}
    caption:
      pl: Wartości *p* w powtórzeniach tego samego badania
      en: The *p* values from repeats of the same study
      ja: 同じ研究を繰り返したときの*p*値
    note:
      pl: Pierwszy słupek każdego panelu odpowiada w przybliżeniu wynikom istotnym. Osie pionowe mają różne skale.
      en: The first bar of each panel roughly matches the significant results. The vertical scales differ.
      ja: 各パネルの左端の棒は、有意な結果におおむね対応する。縦軸の目盛りはパネルごとに異なる。
    alt:
      pl: Dwa histogramy. Bez różnicy wartości p rozkładają się równomiernie od 0 do 1; przy prawdziwej różnicy skupiają się blisko zera.
      en: Two histograms. With no difference, p values spread evenly from 0 to 1; with a true difference, they pile up near zero.
      ja: 2つのヒストグラム。差がなければp値は0から1まで一様に分布し、差があれば0の近くに集まる。

expect:
  - 0.01 < exam.p < 0.05 and exam.estimate > 0
  - exam.groups.quiz.n == exam.groups.reading.n
  - 0.04 < values.false_alarms < 0.06
  - 0.45 < values.detected < 0.55

summary:
  pl: |
    Wartość *p* mówi, jak często dostawalibyśmy wynik co najmniej tak skrajny jak nasz, gdyby hipoteza
    zerowa i pozostałe założenia testu były prawdziwe. Im jest mniejsza, tym gorzej dane pasują do
    tej hipotezy. Nie jest prawdopodobieństwem, że hipoteza jest prawdziwa, i nie mierzy siły efektu,
    dlatego podawaj ją razem z wielkością efektu i przedziałem ufności.
  en: |
    A *p* value says how often you would get a result at least as extreme as yours if the null
    hypothesis and the test's other assumptions were true. The smaller it is, the worse the data fit
    that hypothesis. It isn't the probability that the hypothesis is true, and it doesn't measure
    the size of an effect, so report it with an effect size and a confidence interval.
  ja: |
    *p*値は、帰無仮説と検定のその他の前提が正しいときに、手元の結果と同じかそれ以上に極端な結果がどのくらいの頻度で生じるかを表す。
    値が小さいほど、データは帰無仮説と整合しにくい。
    仮説が正しい確率でも効果の大きさでもないため、効果量と信頼区間をあわせて報告する。

definition:
  pl: |
    **Wartość *p*** (ang. *p value*) to prawdopodobieństwo, że statystyka testowa przyjmie wartość co
    najmniej tak skrajną jak zaobserwowana, obliczone przy założeniu, że prawdziwa jest **hipoteza
    zerowa** i że spełnione są pozostałe założenia modelu [@wasserstein2016]. Hipoteza zerowa zwykle
    głosi, że w populacji nie ma różnicy ani związku.

    Wartość *p* porównuje się z **poziomem istotności** α, ustalonym przed analizą, najczęściej na
    {{ 0.05 | stat("alpha") }}. Gdy jest od niego mniejsza, odrzucamy hipotezę zerową i nazywamy wynik
    **istotnym statystycznie**. Kto tak postępuje, ten odrzuca prawdziwą hipotezę zerową, czyli
    popełnia **błąd I rodzaju**, z prawdopodobieństwem nie większym niż α.
  en: |
    A ***p* value** is the probability that the test statistic takes a value at least as extreme as
    the observed one, worked out on the assumption that the **null hypothesis** is true and the
    model's other assumptions hold [@wasserstein2016]. The null hypothesis usually says that there is
    no difference, or no association, in the population.

    The *p* value is compared with a **significance level** α, chosen before the analysis and most
    often {{ 0.05 | stat("alpha") }}. If it is smaller, we reject the null hypothesis and call the
    result **statistically significant**. Whoever follows this rule rejects a true null hypothesis,
    which is a **Type I error**, with a probability of at most α.
  ja: |
    ***p*値（p value）**は、**帰無仮説**が正しく、モデルのその他の前提も成り立つと仮定したときに、
    検定統計量が実際に得られた値と同じかそれ以上に極端な値をとる確率である[@wasserstein2016]。
    帰無仮説は通常、母集団では差や関連がないという仮説である。

    *p*値は、分析の前に定めた**有意水準**α（多くは{{ 0.05 | stat("alpha") }}）と比較する。
    *p*値がαより小さければ帰無仮説を棄却し、結果は**統計的に有意**であるという。
    この規則に従えば、正しい帰無仮説を棄却する誤り（**第1種の過誤**）の確率はα以下に抑えられる。

formulas:
  pl: |
    Niech $T$ oznacza statystykę testową, $t$ jej wartość w naszej próbie, a $H_0$ hipotezę zerową.
    W teście dwustronnym, gdy rozkład statystyki jest symetryczny wokół zera, liczą się odchylenia w obie strony:

    $$p = P_{H_0}\left(|T| \ge |t|\right)$$ {#eq-p}

    W [[t-test|teście *t*]] statystyką jest różnica średnich $M_1$ i $M_2$ podzielona przez jej błąd
    standardowy $SE$, a wartość *p* odczytuje się z dystrybuanty $F$ rozkładu Studenta:

    $$t = \frac{M_1 - M_2}{SE}$$ {#eq-t}

    $$p = 2\left[1 - F(|t|)\right]$$ {#eq-tails}

    Jeśli wykonasz $m$ niezależnych testów i wszystkie hipotezy zerowe są prawdziwe, to
    prawdopodobieństwo co najmniej jednego istotnego wyniku wynosi:

    $$1 - (1 - \alpha)^m$$ {#eq-many}
  en: |
    Let $T$ be the test statistic, $t$ its value in our sample, and $H_0$ the null hypothesis. In a
    two-sided test whose statistic is symmetric about zero, departures in both directions count:

    $$p = P_{H_0}\left(|T| \ge |t|\right)$$ {#eq-p}

    In the [[t-test|*t* test]], the statistic is the difference between the means $M_1$ and $M_2$ over
    its standard error $SE$, and *p* is read from Student's distribution function $F$:

    $$t = \frac{M_1 - M_2}{SE}$$ {#eq-t}

    $$p = 2\left[1 - F(|t|)\right]$$ {#eq-tails}

    If you run $m$ independent tests and every null hypothesis is true, the probability of at least
    one significant result is:

    $$1 - (1 - \alpha)^m$$ {#eq-many}
  ja: |
    検定統計量を$T$、標本から得たその値を$t$、帰無仮説を$H_0$とする。
    統計量の分布が0を中心に対称であれば、両側検定では正負どちらの方向のずれも数える。

    $$p = P_{H_0}\left(|T| \ge |t|\right)$$ {#eq-p}

    [[t-test|*t*検定]]の統計量は、平均値$M_1$と$M_2$の差をその標準誤差$SE$で割ったものであり、
    *p*値は*t*分布の分布関数$F$から求める。

    $$t = \frac{M_1 - M_2}{SE}$$ {#eq-t}

    $$p = 2\left[1 - F(|t|)\right]$$ {#eq-tails}

    互いに独立な検定を$m$回行い、帰無仮説がすべて正しいとき、少なくとも1つが有意になる確率は次のとおりである。

    $$1 - (1 - \alpha)^m$$ {#eq-many}

example:
  pl: |
    W symulowanym eksperymencie studenci uczyli się do egzaminu, rozwiązując quizy albo ponownie
    czytając notatki; każda grupa liczyła {{ exam.groups.quiz.n }} osób. Średni wynik wyniósł
    {{ exam.groups.quiz.mean }} punktu po quizach i {{ exam.groups.reading.mean }} po czytaniu
    (@tbl-exam-test). Ze [wzoru @eq-t] otrzymujemy:

    $$t = \frac{{{ exam.estimate | digits(3) }}}{{{ exam.se | digits(3) }}} \approx {{ exam.statistic }}$$

    Przy {{ exam.df }} stopniach swobody daje to {{ apa(exam.p) }}. Gdyby obie metody były równie
    skuteczne, statystyka co najmniej tak odległa od zera pojawiałaby się w {{ exam.p | percent }}
    takich eksperymentów.

    {{ exam.tables.test }}

    Co by się działo przy powtarzaniu badania? Zasymulowaliśmy je {{ datasets.studies.n }} razy
    (@fig-repeats). Gdy metody się nie różnią, wartości *p* rozkładają się równomiernie, a istotnych
    jest {{ values.false_alarms }} wyników, czyli mniej więcej tyle, ile wynosi α. Gdy quizy naprawdę
    dają 5 punktów przewagi, jak w populacji, z której pochodzi nasza próba, istotnych jest
    {{ values.detected }} wyników. Co drugie powtórzenie przeoczyłoby więc rzeczywistą różnicę.

    {{ figures.repeats }}
  en: |
    In a simulated experiment, students prepared for an exam by taking quizzes or by rereading their
    notes, with {{ exam.groups.quiz.n }} in each group. The mean score was {{ exam.groups.quiz.mean }}
    after quizzes and {{ exam.groups.reading.mean }} after rereading (@tbl-exam-test). @eq-t gives:

    $$t = \frac{{{ exam.estimate | digits(3) }}}{{{ exam.se | digits(3) }}} \approx {{ exam.statistic }}$$

    With {{ exam.df }} degrees of freedom, that makes {{ apa(exam.p) }}. If the two methods were equally
    good, a statistic at least this far from zero would turn up in {{ exam.p | percent }} of such experiments.

    {{ exam.tables.test }}

    What if the study were repeated? We simulated it {{ datasets.studies.n }} times (@fig-repeats).
    When the methods don't differ, the *p* values spread evenly, and {{ values.false_alarms }} of the
    results are significant, which is about α. When quizzes really are 5 points better, as in the
    population that our sample came from, {{ values.detected }} are significant. So every other
    repeat would miss a real difference.

    {{ figures.repeats }}
  ja: |
    学生が小テストかノートの再読のいずれかで試験に備える実験を想定し、シミュレーションでデータを生成した（各群{{ exam.groups.quiz.n }}人）。
    平均点は小テスト群が{{ exam.groups.quiz.mean }}点、再読群が{{ exam.groups.reading.mean }}点であった（@tbl-exam-test）。
    @eq-tに代入すると次のようになる。

    $$t = \frac{{{ exam.estimate | digits(3) }}}{{{ exam.se | digits(3) }}} \approx {{ exam.statistic }}$$

    自由度は{{ exam.df }}であり、{{ apa(exam.p) }}となる。
    2つの学習法の効果が等しければ、統計量が0からこれ以上離れるのは、同様の実験の{{ exam.p | percent }}にとどまる。

    {{ exam.tables.test }}

    この研究を繰り返すとどうなるかを、{{ datasets.studies.n }}回のシミュレーションで調べた（@fig-repeats）。
    学習法に差がない場合、*p*値は一様に分布し、有意になったのはαとほぼ等しい{{ values.false_alarms }}であった。
    この例の母集団と同じく小テストのほうが5点高い場合、有意になったのは{{ values.detected }}であった。
    つまり、およそ2回に1回は実在する差を見逃すことになる。

    {{ figures.repeats }}

reporting:
  pl: |
    Podaj statystykę, stopnie swobody i dokładną wartość *p*, a po nich wielkość efektu z przedziałem ufności:

    > Studenci rozwiązujący quizy uzyskali istotnie wyższy wynik egzaminu
    > ({{ apa(exam.groups.quiz.mean, exam.groups.quiz.sd) }}) niż studenci czytający notatki
    > ({{ apa(exam.groups.reading.mean, exam.groups.reading.sd) }}), {{ exam.test }};
    > {{ apa(exam.d, exam.d_ci) }}.
  en: |
    Give the statistic, its degrees of freedom and the exact *p* value, then an effect size with its interval:

    > Students who took quizzes scored significantly higher on the exam
    > ({{ apa(exam.groups.quiz.mean, exam.groups.quiz.sd) }}) than those who reread their notes
    > ({{ apa(exam.groups.reading.mean, exam.groups.reading.sd) }}), {{ exam.test }},
    > {{ apa(exam.d, exam.d_ci) }}.
  ja: |
    検定統計量、自由度、正確な*p*値に続けて、効果量とその信頼区間を記す。

    > 試験の得点は、小テスト群（{{ apa(exam.groups.quiz.mean, exam.groups.quiz.sd) }}）のほうが
    > 再読群（{{ apa(exam.groups.reading.mean, exam.groups.reading.sd) }}）より有意に高かった
    > （{{ exam.test }}, {{ apa(exam.d, exam.d_ci) }}）。

pitfalls:
  - pl: |
      **To nie jest prawdopodobieństwo hipotezy.** Wynik {{ apa(exam.p) }} nie znaczy, że hipoteza zerowa
      jest prawdziwa z prawdopodobieństwem {{ exam.p | percent }}. Wartość *p* oblicza się, zakładając
      tę hipotezę, więc mówi ona o danych, a nie o hipotezie [@greenland2016].
    en: |
      **It isn't the probability of the hypothesis.** Our {{ apa(exam.p) }} doesn't mean that the null
      hypothesis has a {{ exam.p | percent }} chance of being true. A *p* value is computed by assuming
      that hypothesis, so it is a statement about the data [@greenland2016].
    ja: |
      **仮説が正しい確率ではない。**{{ apa(exam.p) }}は、帰無仮説が{{ exam.p | percent }}の確率で正しいという意味ではない。
      *p*値は帰無仮説を仮定して計算するものであり、仮説ではなくデータについての確率である[@greenland2016]。
  - pl: |
      **Brak istotności nie dowodzi braku efektu.** W naszej symulacji różnica istniała, a test wykrył
      ją tylko w {{ values.detected }} badań, bo mniej więcej taka jest jego [[statistical-power|moc]] przy tej
      liczebności. Pisz „nie stwierdzono istotnej różnicy”, a nie „grupy się nie różnią”.
    en: |
      **"Not significant" doesn't prove that there is no effect.** In our simulation the difference was
      real, yet only {{ values.detected }} of the studies found it: that is about the test's
      [[statistical-power|power]] at this sample size. Write "no significant difference was found",
      and not "the groups don't differ".
    ja: |
      **有意でないことは、効果がないことの証明ではない。**シミュレーションでは差が実在したが、検出できた研究は{{ values.detected }}にすぎない。
      この割合は、このサンプルサイズでの[[statistical-power|検定力]]にほぼ等しい。
      「差はない」ではなく「有意な差は認められなかった」と書く。
  - pl: |
      **Małe *p* nie oznacza dużego efektu.** W dostatecznie dużej próbie istotna staje się nawet
      błaha różnica. O wielkości efektu mówi oszacowanie i jego [[confidence-interval|przedział ufności]]:
      tutaj różnica wynosi {{ exam.estimate }} punktu, {{ apa(exam.ci) }}.
    en: |
      **A small *p* doesn't mean a large effect.** In a big enough sample, even a trivial difference is
      significant. For size, look at the estimate and its [[confidence-interval|confidence interval]]:
      here the difference is {{ exam.estimate }} points, {{ apa(exam.ci) }}.
    ja: |
      ***p*値が小さくても、効果が大きいとは限らない。**標本が十分に大きければ、ごくわずかな差でも有意になる。
      効果の大きさは、推定値とその[[confidence-interval|信頼区間]]で判断する。
      この例では、差は{{ exam.estimate }}点（{{ apa(exam.ci) }}）である。
  - pl: |
      **Kto długo szuka, ten znajdzie.** Przy 20 niezależnych testach prawdziwych hipotez zerowych
      @eq-many daje {{ values.any_of_twenty }}. Podobnie działa dobieranie osób lub zmiennych, aż wynik
      stanie się istotny [@simmons2011]. Zaplanuj analizy z góry, opisz wszystkie i zastosuj poprawkę
      na wielokrotne porównania [@holm1979].
    en: |
      **Search long enough and you will find something.** For 20 independent tests of true null
      hypotheses, @eq-many gives {{ values.any_of_twenty }}. Adding participants or swapping variables
      until the result is significant works the same way [@simmons2011]. Plan your analyses, report
      them all, and correct for multiple comparisons [@holm1979].
    ja: |
      **検定を重ねれば、いずれ有意になる。**正しい帰無仮説について独立な検定を20回行うと、@eq-manyの値は{{ values.any_of_twenty }}になる。
      有意になるまで参加者を追加したり変数を入れ替えたりする場合も同様である[@simmons2011]。
      分析は事前に計画してすべて報告し、多重性の調整を行う[@holm1979]。

reproduce:
  input:
    pl: |
      Dwa symulowane zbiory. W pierwszym `method` to metoda nauki, a `score` to wynik egzaminu. W drugim
      wiersz jest jednym badaniem: `gap` to różnica średnich, gdy metody się nie różnią, a `se` to jej błąd
      standardowy. Losujemy je osobno, bo w rozkładzie normalnym średnia i wariancja z próby są niezależne.
    en: |
      Two simulated data sets. In the first, `method` is the study method and `score` the exam score.
      In the second, a row is one study: `gap` is the difference in means when the methods don't differ,
      and `se` is its standard error. We draw them separately, since the mean and the variance of a
      normal sample are independent.
    ja: |
      シミュレーションで生成した2つのデータ。1つ目の`method`は学習法、`score`は試験の得点である。
      2つ目は1行が1回の研究にあたり、`gap`は学習法に差がない場合の平均値の差、`se`はその標準誤差である。
      正規分布では標本平均と標本分散が独立であるため、両者は別々に生成している。
  read:
    pl: |
      W wyniku testu *t* znajdź statystykę i wartość *p*. Drugi kod wypisuje odsetki istotnych wyników:
      bez różnicy (`false_alarms`) i przy prawdziwej różnicy (`detected`).
    en: |
      In the *t* test's output, find the statistic and the *p* value. The second listing prints the
      shares of significant results with no difference (`false_alarms`) and with a true one (`detected`).
    ja: |
      *t*検定の出力で、検定統計量と*p*値を確認する。
      2つ目のコードは、差がない場合（`false_alarms`）と差がある場合（`detected`）に有意になった割合を出力する。

faq:
  - question:
      pl: Program pokazuje same zera. Jak zapisać taką wartość p?
      en: My software shows a p value of all zeros. What do I write?
      ja: p値の桁がすべて0と表示された場合はどう書くか
    answer:
      pl: |
        To skutek zaokrąglenia: wartość jest bardzo mała, ale dodatnia. Napisz
        {{ 0.0001 | stat("p") | apa }}. Większe wartości podawaj dokładnie, z trzema miejscami
        dziesiętnymi, także wtedy, gdy wynik nie jest istotny.
      en: |
        That is rounding: the value is very small, but not zero. Write {{ 0.0001 | stat("p") | apa }}.
        Give larger values exactly, to three decimals, even when the result isn't significant.
      ja: |
        丸めによる表示であり、実際の値はきわめて小さいが0ではない。{{ 0.0001 | stat("p") | apa }}と書く。
        それより大きい値は、有意でない場合も含め、小数第3位まで正確に記す。
  - question:
      pl: Czy wynik tuż powyżej progu to „tendencja statystyczna”?
      en: Is a result just above the threshold "marginally significant"?
      ja: 有意水準をわずかに上回る結果は「有意傾向」と書いてよいか
    answer:
      pl: |
        Lepiej tak nie pisać. Próg jest umową, więc wartości leżące tuż po obu jego stronach świadczą
        przeciw hipotezie zerowej niemal tak samo, ale przesuwanie go po obejrzeniu wyników zwiększa ryzyko
        błędu I rodzaju. Podaj dokładną wartość *p* i przedział ufności oraz napisz, że wynik nie był istotny.
      en: |
        It is better not to say so. The threshold is a convention, so values just either side of it are
        nearly the same evidence, but moving it after you have seen the results raises the risk of a
        Type I error. Give the exact *p* value and the confidence interval, and say that the result
        wasn't significant.
      ja: |
        避けたほうがよい。有意水準は慣例であり、その前後の値は証拠としてほとんど変わらないが、
        結果を見てから基準を動かすと第1種の過誤の確率が高くなる。
        正確な*p*値と信頼区間を示し、有意ではなかったと記す。
  - question:
      pl: Kiedy wolno użyć testu jednostronnego?
      en: When may I use a one-sided test?
      ja: 片側検定を用いてよいのはどのような場合か
    answer:
      pl: |
        Gdy kierunek ustalono przed zebraniem danych, a efekt w przeciwną stronę prowadziłby do tego
        samego wniosku co brak efektu. W teście *t* jednostronna wartość *p* jest połową dwustronnej
        tylko wtedy, gdy różnica ma przewidziany kierunek. W razie wątpliwości wybierz test dwustronny.
      en: |
        When the direction was fixed before the data were collected, and an effect the other way would
        lead to the same conclusion as no effect. In a *t* test, the one-sided *p* value is half the
        two-sided one only if the difference goes the predicted way. If in doubt, test both sides.
      ja: |
        データの収集前に方向を定めてあり、逆方向の効果が出ても、効果がない場合と同じ結論になるときである。
        *t*検定で片側の*p*値が両側の半分になるのは、差が予測した方向にある場合に限られる。迷うときは両側検定を用いる。

related: [confidence-interval, statistical-power, t-test, central-limit-theorem]
