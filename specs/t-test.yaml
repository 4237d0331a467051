layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/groups.bib
term: {pl: Test t, en: t test, ja: t検定}
reading: {pl: "", en: "", ja: てぃーけんてい}
category: {pl: Porównywanie grup, en: Comparing groups, ja: 群間比較}
aliases:
  pl: [Test t Studenta, Test t Welcha, d Cohena]
  en: [Student’s t test, Welch’s t test, Cohen’s d]
  ja: [Studentのt検定（すちゅーでんとのてぃーけんてい）, Welchのt検定（うぇるちのてぃーけんてい）, Cohenのd（こーえんのでぃー）]
title:
  pl: Czym jest test t i którą jego wersję wybrać?
  en: What is a t test, and which version should you use?
  ja: t検定とは何か、どの種類を使えばよいか
subtitle:
  pl: Test, który zestawia różnicę dwóch średnich z jej błędem standardowym.
  en: A test that weighs the difference between two means against its standard error.
  ja: 2つの平均値の差を、その標準誤差と比べて評価する検定である。

data:
  simulate:
    seed: 12
    n: 75
    columns:
      method: rep(c("quizzes", "rereading"), c(30, 45))
      score: round(c(rnorm(30, 68, 13), rnorm(45, 60, 9)))

variables:
  score: {label: {pl: wynik egzaminu, en: exam score, ja: 試験の得点}}
  method:
    label: {pl: metoda nauki, en: study method, ja: 学習法}
    levels:
      quizzes: {pl: quizy, en: quizzes, ja: 小テスト}
      rereading: {pl: czytanie, en: rereading, ja: 再読}

analyses:
  welch: {kind: t_test, formula: score ~ method}

expect:
  - welch.p < 0.05 and welch.estimate > 0
  - welch.groups.quizzes.sd > welch.groups.rereading.sd
  - welch.groups.quizzes.n < welch.groups.rereading.n
  - welch.d_ci.lower < 0.5 and welch.d_ci.upper > 0.8
  - welch.df < welch.n - 2

summary:
  pl: |
    Test t sprawdza, czy różnica dwóch średnich jest większa, niż można by oczekiwać z powodu samej
    losowości próby. Dla dwóch niezależnych grup wybierz wersję Welcha, która nie zakłada równych
    wariancji, a dla dwóch pomiarów tych samych osób – test dla prób zależnych. Obok wartości p podaj
    średnie, odchylenia standardowe i wielkość efektu z przedziałem ufności.
  en: |
    A t test asks whether two means differ by more than sampling alone would lead you to expect. For
    two independent groups, use Welch's version, which doesn't assume equal variances; for two
    measurements of the same people, use the paired test. Beside the p value, give the means, the
    standard deviations, and an effect size with its confidence interval.
  ja: |
    t検定は、2つの平均値の差が、標本の偶然のばらつきから予想される範囲を超えているかを調べる。
    独立な2群には等分散を仮定しないWelchの方法を、同じ人の2回の測定には対応のあるt検定を用いる。
    p値とともに、平均値、標準偏差、効果量とその信頼区間を報告する。

definition:
  pl: |
    **Test *t*** (ang. *t test*) służy do testowania hipotezy o jednej średniej lub o różnicy dwóch
    średnich, gdy odchylenie standardowe w populacji trzeba oszacować z próby [@student1908]. Ma trzy odmiany:

    - **dla prób niezależnych**: dwie grupy różnych osób, w wersji Studenta (równe wariancje) albo
      Welcha (dowolne wariancje) [@welch1947];
    - **dla prób zależnych**: dwa pomiary tych samych osób lub dobrane pary;
    - **dla jednej próby**: jedna średnia i ustalona wartość, na przykład norma.

    Każda zakłada, że osoby (lub pary) są od siebie niezależne, a średnia z próby ma w przybliżeniu
    rozkład normalny. W małej próbie wymaga to zbliżonego do normalnego rozkładu wyników; w dużej
    zwykle wystarcza [[central-limit-theorem|centralne twierdzenie graniczne]].
  en: |
    A ***t* test** tests a hypothesis about one mean, or about the difference between two, when the
    population's standard deviation has to be estimated from the sample [@student1908]. It has three forms:

    - **independent samples**: two groups of different people, in Student's version (equal variances)
      or Welch's (any variances) [@welch1947];
    - **paired**: two measurements of the same people, or matched pairs;
    - **one sample**: one mean and a fixed value, such as a norm.

    Each assumes that the people (or pairs) are independent of one another, and that the sample mean
    is roughly normally distributed. In a small sample that takes roughly normal scores; in a large
    one the [[central-limit-theorem|central limit theorem]] is usually enough.
  ja: |
    ***t*検定（t test）**は、母集団の標準偏差を標本から推定しなければならないときに、
    1つの平均値、または2つの平均値の差についての仮説を検定する方法である[@student1908]。次の3種類がある。

    - **対応のない*t*検定**：別々の人からなる2群を比べる。等分散を仮定するStudentの方法と、仮定しないWelchの方法[@welch1947]がある。
    - **対応のある*t*検定**：同じ人の2回の測定や、マッチングした対を比べる。
    - **1標本の*t*検定**：1つの平均値を、基準値などの定数と比べる。

    いずれも、個人（または対）が互いに独立であることと、標本平均がおおよそ正規分布に従うことを仮定する。
    小標本では得点の分布が正規分布に近い必要があるが、大標本では通常、[[central-limit-theorem|中心極限定理]]によって後者の仮定が満たされる。

formulas:
  pl: |
    Niech $M_1$ i $M_2$ oznaczają średnie w grupach, $s_1$ i $s_2$ odchylenia standardowe, a $n_1$ i $n_2$
    liczebności. **Statystyka Welcha** to różnica średnich podzielona przez jej błąd standardowy:

    $$t = \frac{M_1 - M_2}{\sqrt{v_1 + v_2}}, \quad v_i = \frac{s_i^2}{n_i}$$ {#eq-welch}

    Porównuje się ją z rozkładem *t* o liczbie stopni swobody, która zwykle nie jest całkowita:

    $$df = \frac{(v_1 + v_2)^2}{\frac{v_1^2}{n_1 - 1} + \frac{v_2^2}{n_2 - 1}}$$ {#eq-df}

    ***d* Cohena** [@cohen1988] wyraża tę samą różnicę w odchyleniach standardowych:

    $$d = \frac{M_1 - M_2}{\sqrt{(s_1^2 + s_2^2)/2}}$$ {#eq-d}

    W **teście dla prób zależnych** najpierw oblicza się różnicę w każdej z $n$ par. Średnia tych różnic to $M_D$,
    ich odchylenie standardowe to $s_D$, a $df = n - 1$:

    $$t = \frac{M_D}{s_D / \sqrt{n}}$$ {#eq-paired}
  en: |
    Let $M_1$ and $M_2$ be the groups' means, $s_1$ and $s_2$ their standard deviations, and $n_1$ and $n_2$
    their sizes. **Welch's statistic** is the difference between the means divided by its standard error:

    $$t = \frac{M_1 - M_2}{\sqrt{v_1 + v_2}}, \quad v_i = \frac{s_i^2}{n_i}$$ {#eq-welch}

    It is compared with a *t* distribution whose degrees of freedom are seldom a whole number:

    $$df = \frac{(v_1 + v_2)^2}{\frac{v_1^2}{n_1 - 1} + \frac{v_2^2}{n_2 - 1}}$$ {#eq-df}

    **Cohen's *d*** [@cohen1988] gives the same difference in standard deviations:

    $$d = \frac{M_1 - M_2}{\sqrt{(s_1^2 + s_2^2)/2}}$$ {#eq-d}

    The **paired test** first takes the difference within each of the $n$ pairs. Their mean is $M_D$,
    their standard deviation is $s_D$, and $df = n - 1$:

    $$t = \frac{M_D}{s_D / \sqrt{n}}$$ {#eq-paired}
  ja: |
    各群の平均値を$M_1$、$M_2$、標準偏差を$s_1$、$s_2$、人数を$n_1$、$n_2$とする。
    **Welchの統計量**は、平均値の差をその標準誤差で割ったものである。

    $$t = \frac{M_1 - M_2}{\sqrt{v_1 + v_2}}, \quad v_i = \frac{s_i^2}{n_i}$$ {#eq-welch}

    これを、次の自由度をもつ*t*分布と比べる。自由度は通常、整数にならない。

    $$df = \frac{(v_1 + v_2)^2}{\frac{v_1^2}{n_1 - 1} + \frac{v_2^2}{n_2 - 1}}$$ {#eq-df}

    **Cohenの*d***[@cohen1988]は、この差を、標準偏差を単位として表したものである。

    $$d = \frac{M_1 - M_2}{\sqrt{(s_1^2 + s_2^2)/2}}$$ {#eq-d}

    **対応のある*t*検定**では、まず$n$組の対ごとに差を求める。
    差の平均値を$M_D$、標準偏差を$s_D$とすると、統計量は次のとおりで、$df = n - 1$である。

    $$t = \frac{M_D}{s_D / \sqrt{n}}$$ {#eq-paired}

example:
  pl: |
    W symulowanym badaniu jedni studenci przygotowywali się do egzaminu, rozwiązując quizy
    (*n* = {{ welch.groups.quizzes.n }}), a drudzy – ponownie czytając notatki (*n* = {{ welch.groups.rereading.n }}).
    Mniejsza grupa ma większe odchylenie standardowe (@tbl-welch-test). Właśnie w takiej sytuacji wersja
    Studenta zbyt często odrzuca prawdziwą hipotezę zerową, więc stosujemy test Welcha.

    {{ welch.tables.test }}

    Średnie różnią się o {{ welch.estimate }} pkt, a błąd standardowy tej różnicy wynosi {{ welch.se }}.
    Ze [wzoru @eq-welch] otrzymujemy:

    $$t = \frac{{{ welch.estimate | digits(3) }}}{{{ welch.se | digits(3) }}} \approx {{ welch.statistic }}$$

    Gdyby średnie w populacjach były równe, statystyka co najmniej tak odległa od zera zdarzałaby się
    rzadko ({{ apa(welch.p) }}). [[confidence-interval|Przedział ufności]] pokazuje, jakie wielkości różnicy
    są zgodne z danymi: {{ apa(welch.ci) }}. Obie średnie przedstawia @fig-welch-means.

    {{ welch.figures.means }}
  en: |
    In a simulated study, some students prepared for an exam by taking quizzes
    (*n* = {{ welch.groups.quizzes.n }}) and others by rereading their notes (*n* = {{ welch.groups.rereading.n }}).
    The smaller group has the larger standard deviation (@tbl-welch-test). That is just when Student's
    version rejects a true null hypothesis too often, so we use Welch's.

    {{ welch.tables.test }}

    The means differ by {{ welch.estimate }} points, and the standard error of that difference is {{ welch.se }}.
    @eq-welch gives:

    $$t = \frac{{{ welch.estimate | digits(3) }}}{{{ welch.se | digits(3) }}} \approx {{ welch.statistic }}$$

    If the population means were equal, a statistic at least this far from zero would be rare
    ({{ apa(welch.p) }}). The [[confidence-interval|confidence interval]] shows which sizes of the difference
    are compatible with the data: {{ apa(welch.ci) }}. @fig-welch-means shows both means.

    {{ welch.figures.means }}
  ja: |
    小テストで試験に備えた学生（*n* = {{ welch.groups.quizzes.n }}）と、
    ノートの再読で備えた学生（*n* = {{ welch.groups.rereading.n }}）を、シミュレーションで生成したデータで比べる。
    人数の少ない群のほうが標準偏差が大きい（@tbl-welch-test）。
    このような場合、Studentの方法では第1種の過誤の確率が有意水準を上回るため、Welchの方法を用いる。

    {{ welch.tables.test }}

    平均値の差は{{ welch.estimate }}点、その標準誤差は{{ welch.se }}である。@eq-welchに代入すると次のようになる。

    $$t = \frac{{{ welch.estimate | digits(3) }}}{{{ welch.se | digits(3) }}} \approx {{ welch.statistic }}$$

    母平均が等しいとすれば、統計量がこれ以上0から離れることはまれである（{{ apa(welch.p) }}）。
    データと整合する差の大きさは、[[confidence-interval|信頼区間]]からわかる（{{ apa(welch.ci) }}）。
    両群の平均値を@fig-welch-meansに示す。

    {{ welch.figures.means }}

reporting:
  pl: |
    Podaj wersję testu, statystyki opisowe obu grup, wynik testu i wielkość efektu:

    > Test *t* Welcha wykazał, że studenci rozwiązujący quizy uzyskali istotnie wyższy wynik egzaminu
    > ({{ apa(welch.groups.quizzes.mean, welch.groups.quizzes.sd) }}) niż studenci czytający notatki
    > ({{ apa(welch.groups.rereading.mean, welch.groups.rereading.sd) }}), {{ apa(welch.test, welch.d, welch.d_ci) }}.
  en: |
    Give the version of the test, both groups' descriptive statistics, the result and the effect size:

    > Welch's *t* test showed that students who took quizzes scored significantly higher in the exam
    > ({{ apa(welch.groups.quizzes.mean, welch.groups.quizzes.sd) }}) than those who reread their notes
    > ({{ apa(welch.groups.rereading.mean, welch.groups.rereading.sd) }}), {{ apa(welch.test, welch.d, welch.d_ci) }}.
  ja: |
    検定の種類、両群の記述統計量、検定結果、効果量を記す。

    > Welchの*t*検定の結果、小テスト群（{{ apa(welch.groups.quizzes.mean, welch.groups.quizzes.sd) }}）の得点は、
    > 再読群（{{ apa(welch.groups.rereading.mean, welch.groups.rereading.sd) }}）より有意に高かった
    > （{{ apa(welch.test, welch.d, welch.d_ci) }}）。

pitfalls:
  - pl: |
      **Nie uzależniaj wyboru wersji od testu Levene’a.** W małych próbach często nie wykrywa on różnicy
      wariancji. Test Welcha traci niewiele mocy, gdy wariancje są równe, więc można go stosować domyślnie [@delacre2017].
    en: |
      **Don't let Levene's test choose the version.** In small samples it often misses a difference in
      variances. Welch's test loses little power when they are equal, so it can be your default [@delacre2017].
    ja: |
      **Levene検定の結果で方法を選ばない。**小標本では分散の違いを見逃すことが多い。
      Welchの方法は等分散のときも検定力をほとんど失わないため、はじめからこれを用いてよい[@delacre2017]。
  - pl: |
      **Dwa pomiary tych samych osób to nie dwie grupy.** Test dla prób niezależnych pomija korelację między
      pomiarami i źle szacuje błąd standardowy. Użyj [wzoru @eq-paired]; założenie normalności dotyczy wtedy różnic.
    en: |
      **Two measurements of the same people aren't two groups.** The test for independent samples ignores
      their correlation and gets the standard error wrong. Use @eq-paired; normality then concerns the differences.
    ja: |
      **同じ人の2回の測定は2群ではない。**対応のない検定は測定間の相関を無視するため、標準誤差を正しく推定できない。
      @eq-pairedを用いる。このとき正規性の仮定は差に対するものとなる。
  - pl: |
      **Wynik nieistotny nie dowodzi równości średnich.** Może oznaczać zbyt małą [[statistical-power|moc]].
      Sprawdź, czy przedział ufności wyklucza różnice, które miałyby praktyczne znaczenie.
    en: |
      **A non-significant result doesn't show that the means are equal.** It may reflect low
      [[statistical-power|power]]. See whether the confidence interval rules out differences that would matter.
    ja: |
      **有意でないことは、平均値が等しいことの証明ではない。**[[statistical-power|検定力]]が足りないだけかもしれない。
      実質的に意味のある大きさの差が信頼区間から外れているかを確認する。
  - pl: |
      **Wiele testów to wiele okazji do fałszywego odkrycia.** Trzy grupy lub więcej porównaj
      [[anova|analizą wariancji]], a porównując dwie grupy na wielu skalach, zastosuj poprawkę, na przykład Holma [@holm1979].
    en: |
      **Many tests are many chances of a false finding.** Compare three or more groups with an
      [[anova|analysis of variance]], and when you compare two groups on many scales, apply a correction such as Holm's [@holm1979].
    ja: |
      **検定を繰り返すと偽陽性が増える。**3群以上の比較には[[anova|分散分析]]を用いる。
      2群を多数の尺度で比べる場合は、Holm法[@holm1979]などで調整する。

reproduce:
  input:
    pl: |
      Symulowane dane ({{ data.n }} {{ data.n | plural("wiersz", "wiersze", "wierszy") }}): `method` to metoda nauki
      (`quizzes` – quizy, `rereading` – czytanie), a `score` to wynik egzaminu w punktach.
    en: |
      Simulated data ({{ data.n }} rows): `method` is the study method (`quizzes` or `rereading`), and
      `score` is the exam score in points.
    ja: |
      シミュレーションで生成したデータ（{{ data.n }}行）。
      `method`は学習法（`quizzes`は小テスト、`rereading`は再読）、`score`は試験の得点である。
  read:
    pl: |
      Znajdź `t`, `df` i wartość *p*, pod nimi przedział ufności dla różnicy średnich, a na końcu *d* Cohena.
      R domyślnie wykonuje test Welcha; w SciPy trzeba dopisać `equal_var=False`.
    en: |
      Find `t`, `df` and the *p* value, then the confidence interval of the difference, and last Cohen's *d*.
      R runs Welch's test by default; SciPy needs `equal_var=False`.
    ja: |
      `t`、`df`、*p*値、続いて平均値の差の信頼区間、最後にCohenの*d*を確認する。
      Rは既定でWelchの方法を用いるが、SciPyでは`equal_var=False`の指定が必要である。

faq:
  - question:
      pl: Co zrobić, gdy rozkład nie jest normalny?
      en: What if my data aren't normal?
      ja: 正規分布に従わない場合はどうすればよいか
    answer:
      pl: |
        Obejrzyj wykres każdej grupy. Test Shapiro–Wilka w dużej próbie wykrywa nawet niegroźne odstępstwa,
        a w małej przeocza poważne. Przy kilkudziesięciu osobach w grupie umiarkowana skośność zwykle nie szkodzi.
        Gdy grupy są małe, a rozkład silnie skośny lub z wartościami odstającymi, rozważ
        [[mann-whitney|test Manna–Whitneya]], pamiętając, że nie porównuje on średnich.
      en: |
        Plot each group. The Shapiro–Wilk test flags harmless departures in a large sample, and misses
        serious ones in a small sample. With a few dozen people in each group, moderate skew seldom matters.
        With small groups and strong skew or outliers, consider the [[mann-whitney|Mann–Whitney test]],
        bearing in mind that it doesn't compare means.
      ja: |
        まず群ごとに分布を図示する。Shapiro–Wilk検定は、大標本では問題にならない逸脱まで検出し、小標本では重大な逸脱を見逃す。
        各群に数十人いれば、多少の歪みは通常問題にならない。
        群が小さく、強い歪みや外れ値がある場合は[[mann-whitney|Mann–WhitneyのU検定]]を検討する。ただし、これは平均値を比べる検定ではない。
  - question:
      pl: Dlaczego liczba stopni swobody nie jest całkowita?
      en: Why aren't the degrees of freedom a whole number?
      ja: 自由度が整数にならないのはなぜか
    answer:
      pl: |
        Test Welcha szacuje ją z wariancji i liczebności grup (@eq-df). W przykładzie wynosi {{ welch.df }},
        podczas gdy w wersji Studenta byłoby to $n_1 + n_2 - 2$, czyli {{ (welch.n - 2) | stat("df") }}.
        Podaj ją z częścią ułamkową. W SPSS ten wynik znajdziesz w wierszu, w którym nie założono równości wariancji.
      en: |
        Welch's test estimates them from the groups' variances and sizes (@eq-df). Here they are {{ welch.df }},
        where Student's version would have $n_1 + n_2 - 2$, or {{ (welch.n - 2) | stat("df") }}.
        Report them with their decimals. In SPSS, this result is in the row where equal variances are not assumed.
      ja: |
        Welchの方法では、各群の分散と人数から自由度を推定するためである（@eq-df）。
        この例では{{ welch.df }}であり、Studentの方法なら$n_1 + n_2 - 2$、すなわち{{ (welch.n - 2) | stat("df") }}となる。
        自由度は小数のまま報告する。SPSSでは、等分散を仮定しない行にこの結果が出力される。
  - question:
      pl: Jakie d Cohena oznacza duży efekt?
      en: How large is a large Cohen's d?
      ja: Cohenのdはいくつ以上なら大きいといえるか
    answer:
      pl: |
        @cohen1988 zaproponował {{ 0.2 }}, {{ 0.5 }} i {{ 0.8 }} jako efekt mały, średni i duży, ale tylko na wypadek braku
        lepszego punktu odniesienia. Porównuj raczej z wynikami ze swojej dziedziny i patrz na przedział ufności:
        tutaj {{ apa(welch.d, welch.d_ci) }}, więc dane są zgodne zarówno z efektem mniejszym od średniego, jak i z dużym.
      en: |
        @cohen1988 offered {{ 0.2 }}, {{ 0.5 }} and {{ 0.8 }} as small, medium and large, but only for want of a better
        yardstick. Prefer to compare with findings in your field, and look at the interval: here
        {{ apa(welch.d, welch.d_ci) }}, so the data are compatible both with an effect below medium and with a large one.
      ja: |
        @cohen1988は{{ 0.2 }}、{{ 0.5 }}、{{ 0.8 }}を小・中・大の目安としたが、これはほかに基準がない場合のためのものである。
        自分の分野の先行研究と比べ、信頼区間も確認するとよい。
        この例の結果（{{ apa(welch.d, welch.d_ci) }}）は、中程度に満たない効果とも、大きな効果とも整合する。

related: [mann-whitney, anova, p-value, confidence-interval, statistical-power]
