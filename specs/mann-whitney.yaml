layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/groups.bib
term: {pl: Test U Manna–Whitneya, en: Mann–Whitney U test, ja: Mann–WhitneyのU検定}
reading: {pl: "", en: "", ja: まんほいっとにーのゆーけんてい}
category: {pl: Porównywanie grup, en: Comparing groups, ja: 群間比較}
aliases:
  pl: [Test sumy rang Wilcoxona, Korelacja rangowo-dwuseryjna]
  en: [Wilcoxon rank-sum test, Rank-biserial correlation]
  ja: [Wilcoxonの順位和検定（うぃるこくそんのじゅんいわけんてい）, 順位双列相関（じゅんいそうれつそうかん）]
title:
  pl: Co sprawdza test U Manna–Whitneya i kiedy go użyć?
  en: What does the Mann–Whitney U test show, and when should you use it?
  ja: Mann–WhitneyのU検定で何がわかるか、いつ使うか
subtitle:
  pl: Test rangowy, który sprawdza, czy wyniki w jednej grupie są na ogół wyższe niż w drugiej.
  en: A rank test of whether values in one group tend to be higher than in another.
  ja: 一方の群の値が他方より高い傾向にあるかを、順位に基づいて調べる検定である。

data:
  simulate:
    seed: 4
    n: 34
    columns:
      group: rep(c("beginners", "trained"), c(16, 18))
      minutes: rlnorm(n, ifelse(group == "beginners", 2.6, 2), 0.6)

variables:
  minutes: {label: {pl: czas w minutach, en: time in minutes, ja: 所要時間（分）}}
  group:
    label: {pl: doświadczenie, en: experience, ja: 経験}
    levels:
      beginners: {pl: początkujący, en: beginners, ja: 初心者}
      trained: {pl: przeszkoleni, en: trained, ja: 研修修了者}

analyses:
  ranks: {kind: mann_whitney, formula: minutes ~ group}

expect:
  - ranks.p < 0.05 and ranks.r > 0 and ranks.exact
  - ranks.groups.beginners.median > ranks.groups.trained.median
  - ranks.groups.beginners.mean > ranks.groups.beginners.median
  - ranks.groups.trained.mean > ranks.groups.trained.median

summary:
  pl: |
    Test Manna–Whitneya porównuje dwie niezależne grupy, korzystając tylko z kolejności wyników. Nadaje się
    do danych porządkowych oraz do małych prób o skośnym rozkładzie lub z wartościami odstającymi. Mówi,
    czy losowo wybrana osoba z jednej grupy ma zwykle wyższy wynik niż osoba z drugiej. Nie porównuje
    średnich, a mediany tylko wtedy, gdy oba rozkłady mają ten sam kształt i rozproszenie.
  en: |
    The Mann–Whitney test compares two independent groups, using only the order of their values. It suits
    ordinal data, and small samples with skew or outliers. It tells whether a person picked at random from
    one group tends to score higher than one from the other. It doesn't compare means, and it compares
    medians only if the two distributions have the same shape and spread.
  ja: |
    Mann–WhitneyのU検定は、値の大小の順序だけを用いて独立な2群を比べる。
    順序尺度のデータや、歪みや外れ値のある小標本に適している。
    この検定でわかるのは、一方の群から無作為に選んだ人の値が、他方の群の人より高い傾向にあるかどうかである。
    平均値を比べるものではなく、中央値の比較といえるのも、2つの分布の形と散らばりが等しい場合に限られる。

definition:
  pl: |
    **Test *U* Manna–Whitneya** (ang. *Mann–Whitney U test*) to nieparametryczny test dla dwóch niezależnych
    grup [@mann1947], równoważny testowi sumy rang Wilcoxona [@wilcoxon1945]. Wyniki obu grup ustawia się
    w jednym szeregu i zastępuje **rangami**: najniższy dostaje rangę 1, następny 2 i tak dalej. Równe wyniki
    dostają średnią z przypadających na nie rang; są to **rangi wiązane**.

    Hipoteza zerowa głosi, że obie grupy pochodzą z tego samego rozkładu. Test wymaga niezależnych obserwacji
    i co najmniej porządkowej skali pomiaru, ale w odróżnieniu od [[t-test|testu t]] nie zakłada normalności.
  en: |
    The **Mann–Whitney *U* test** is a nonparametric test for two independent groups [@mann1947], equivalent
    to the Wilcoxon rank-sum test [@wilcoxon1945]. The values of both groups are put in one order and replaced
    by **ranks**: 1 for the lowest, 2 for the next, and so on. Equal values, called **ties**, share the
    average of their ranks.

    The null hypothesis is that both groups come from the same distribution. The test needs independent
    observations on at least an ordinal scale but, unlike the [[t-test|t test]], it doesn't assume normality.
  ja: |
    **Mann–Whitneyの*U*検定（Mann–Whitney U test）**は、独立な2群のためのノンパラメトリック検定であり[@mann1947]、
    Wilcoxonの順位和検定[@wilcoxon1945]と同等である。
    両群の値をまとめて小さい順に並べ、1、2、…という**順位**に置き換える。
    等しい値（**同順位**）には、該当する順位の平均を与える。

    帰無仮説は、2群が同じ分布に従うというものである。
    観測値が互いに独立で、順序尺度以上の水準で測定されていることが必要だが、[[t-test|t検定]]と異なり正規性は仮定しない。

formulas:
  pl: |
    Niech $n_1$ i $n_2$ oznaczają liczebności grup, $N$ ich sumę, a $R_1$ sumę rang w pierwszej grupie. Wtedy:

    $$U = R_1 - \frac{n_1(n_1 + 1)}{2}$$ {#eq-u}

    Spośród $n_1 n_2$ par złożonych z osób z różnych grup $U$ zlicza te, w których wyższy wynik ma osoba
    z pierwszej grupy; remis liczy się za pół. W małych próbach bez rang wiązanych wartość *p* oblicza się
    dokładnie, a w pozostałych z przybliżenia normalnego (tu bez poprawek na rangi wiązane i na ciągłość):

    $$z = \frac{U - n_1 n_2 / 2}{\sqrt{n_1 n_2 (N + 1) / 12}}$$ {#eq-z}

    Miarą wielkości efektu jest **korelacja rangowo-dwuseryjna** [@cureton1956], czyli odsetek par wygranych
    przez pierwszą grupę minus odsetek przegranych:

    $$r_{\mathrm{rb}} = \frac{2U}{n_1 n_2} - 1$$ {#eq-r}
  en: |
    Let $n_1$ and $n_2$ be the groups' sizes, $N$ their total, and $R_1$ the sum of the first group's ranks. Then:

    $$U = R_1 - \frac{n_1(n_1 + 1)}{2}$$ {#eq-u}

    Of the $n_1 n_2$ pairs with one person from each group, $U$ counts those in which the first group's
    member is higher; a tie counts as half. In small samples without ties the *p* value is computed exactly,
    and otherwise from a normal approximation (here without the corrections for ties and continuity):

    $$z = \frac{U - n_1 n_2 / 2}{\sqrt{n_1 n_2 (N + 1) / 12}}$$ {#eq-z}

    The effect size is the **rank-biserial correlation** [@cureton1956]: the share of pairs that the first
    group wins, minus the share that it loses:

    $$r_{\mathrm{rb}} = \frac{2U}{n_1 n_2} - 1$$ {#eq-r}
  ja: |
    各群の人数を$n_1$、$n_2$、その合計を$N$、第1群の順位の和を$R_1$とすると、統計量は次のとおりである。

    $$U = R_1 - \frac{n_1(n_1 + 1)}{2}$$ {#eq-u}

    $U$は、各群から1人ずつ選んでできる$n_1 n_2$組の対のうち、第1群の人のほうが高い対の数である（同じ値の対は半分と数える）。
    *p*値は、同順位のない小標本では正確法で、それ以外では正規近似で求める。次の式では同順位と連続性の補正を省いている。

    $$z = \frac{U - n_1 n_2 / 2}{\sqrt{n_1 n_2 (N + 1) / 12}}$$ {#eq-z}

    効果量には**順位双列相関**[@cureton1956]を用いる。第1群が上回る対の割合から、下回る対の割合を引いたものである。

    $$r_{\mathrm{rb}} = \frac{2U}{n_1 n_2} - 1$$ {#eq-r}

example:
  pl: |
    W symulowanym badaniu mierzono czas wykonania zadania u osób początkujących (*n* = {{ ranks.groups.beginners.n }})
    i przeszkolonych (*n* = {{ ranks.groups.trained.n }}). Grupy są małe, a rozkłady prawoskośne, jak to zwykle
    bywa z czasem (@fig-ranks-box), więc porównujemy rangi.

    {{ ranks.figures.box }}

    Osobę początkującą można zestawić z przeszkoloną na {{ (ranks.groups.beginners.n * ranks.groups.trained.n) | stat("count") }}
    sposobów. W {{ ranks.statistic }} z tych par dłużej pracowała osoba początkująca; to właśnie jest *U*.
    Ze [wzoru @eq-r] otrzymujemy:

    $$r_{\mathrm{rb}} = \frac{2 \cdot {{ ranks.statistic }}}{{{ ranks.groups.beginners.n }} \cdot {{ ranks.groups.trained.n }}} - 1 \approx {{ ranks.r }}$$

    Przy jednakowych rozkładach oczekiwalibyśmy takiej przewagi w połowie par. Różnica jest istotna
    statystycznie ({{ apa(ranks.p) }}, test dokładny); pełne wyniki zawiera @tbl-ranks-test.

    {{ ranks.tables.test }}
  en: |
    A simulated study timed beginners (*n* = {{ ranks.groups.beginners.n }}) and trained staff
    (*n* = {{ ranks.groups.trained.n }}) on a task. The groups are small and, as times usually are, the values
    are skewed to the right (@fig-ranks-box), so we compare ranks.

    {{ ranks.figures.box }}

    A beginner can be paired with a trained person in {{ (ranks.groups.beginners.n * ranks.groups.trained.n) | stat("count") }}
    ways. In {{ ranks.statistic }} of those pairs the beginner took longer, and that count is *U*.
    @eq-r gives:

    $$r_{\mathrm{rb}} = \frac{2 \cdot {{ ranks.statistic }}}{{{ ranks.groups.beginners.n }} \cdot {{ ranks.groups.trained.n }}} - 1 \approx {{ ranks.r }}$$

    With identical distributions we would expect it in half of the pairs. The difference is statistically
    significant ({{ apa(ranks.p) }}, exact test); @tbl-ranks-test has the full results.

    {{ ranks.tables.test }}
  ja: |
    初心者（*n* = {{ ranks.groups.beginners.n }}）と研修修了者（*n* = {{ ranks.groups.trained.n }}）の課題の所要時間を、
    シミュレーションで生成したデータで比べる。
    群が小さく、時間のデータによくあるように分布が右に歪んでいるため（@fig-ranks-box）、順位を用いる。

    {{ ranks.figures.box }}

    初心者と研修修了者の組み合わせは{{ (ranks.groups.beginners.n * ranks.groups.trained.n) | stat("count") }}通りある。
    そのうち初心者の所要時間のほうが長い対は{{ ranks.statistic }}組であり、この数が*U*である。@eq-rに代入すると次のようになる。

    $$r_{\mathrm{rb}} = \frac{2 \cdot {{ ranks.statistic }}}{{{ ranks.groups.beginners.n }} \cdot {{ ranks.groups.trained.n }}} - 1 \approx {{ ranks.r }}$$

    分布が同じであれば、そのような対は半数になると期待される。この差は統計的に有意である（{{ apa(ranks.p) }}、正確法）。
    結果の全体を@tbl-ranks-testに示す。

    {{ ranks.tables.test }}

reporting:
  pl: |
    Podaj mediany i liczebności grup, statystykę *U*, wartość *p* i wielkość efektu:

    > Test *U* Manna–Whitneya wykazał, że osoby początkujące wykonywały zadanie istotnie dłużej
    > ({{ apa(ranks.groups.beginners.median, ranks.groups.beginners.n) }}) niż osoby przeszkolone
    > ({{ apa(ranks.groups.trained.median, ranks.groups.trained.n) }}), {{ apa(ranks.test, ranks.r, ranks.r_ci) }}.
  en: |
    Give the groups' medians and sizes, *U*, the *p* value and the effect size:

    > A Mann–Whitney *U* test showed that beginners took significantly longer over the task
    > ({{ apa(ranks.groups.beginners.median, ranks.groups.beginners.n) }}) than trained staff
    > ({{ apa(ranks.groups.trained.median, ranks.groups.trained.n) }}), {{ apa(ranks.test, ranks.r, ranks.r_ci) }}.
  ja: |
    各群の中央値と人数、*U*、*p*値、効果量を記す。

    > Mann–Whitneyの*U*検定の結果、初心者（{{ apa(ranks.groups.beginners.median, ranks.groups.beginners.n) }}）の所要時間は、
    > 研修修了者（{{ apa(ranks.groups.trained.median, ranks.groups.trained.n) }}）より有意に長かった
    > （{{ apa(ranks.test, ranks.r, ranks.r_ci) }}）。

pitfalls:
  - pl: |
      **To nie jest test median.** Wynik może być istotny przy równych medianach i nieistotny przy bardzo
      różnych [@divine2018]. Pisz, że wyniki w grupie były wyższe, a kierunek odczytuj ze średnich rang.
    en: |
      **It isn't a test of medians.** It can be significant with equal medians, and not significant with very
      different ones [@divine2018]. Write that a group's values were higher, and read the direction from the mean ranks.
    ja: |
      **中央値の検定ではない。**中央値が等しくても有意になることがあり、大きく異なっても有意にならないことがある[@divine2018]。
      「値が高かった」と記述し、差の向きは平均順位から読み取る。
  - pl: |
      **Nie rozwiązuje problemu nierównych wariancji.** Gdy grupy wyraźnie różnią się rozproszeniem, a zwłaszcza
      także liczebnością, wartość *p* może być niedokładna. Jeśli interesują Cię średnie, użyj [[t-test|testu Welcha]].
    en: |
      **It is no cure for unequal variances.** When the groups differ much in spread, above all if they also
      differ in size, the *p* value can be inaccurate. If means are what you care about, use [[t-test|Welch's test]].
    ja: |
      **不等分散の対策にはならない。**散らばりが群間で大きく異なり、特に人数も異なる場合、*p*値は不正確になりうる。
      関心が平均値にあるなら[[t-test|Welchのt検定]]を用いる。
  - pl: |
      **Dwa testy noszą nazwisko Wilcoxona.** Test sumy rang to test Manna–Whitneya i dotyczy niezależnych grup.
      Do dwóch pomiarów tych samych osób służy test rang znakowanych.
    en: |
      **Two tests bear Wilcoxon's name.** The rank-sum test is the Mann–Whitney test, for independent groups.
      Two measurements of the same people need the signed-rank test.
    ja: |
      **Wilcoxonの名がつく検定は2つある。**順位和検定はMann–Whitneyの*U*検定と同じもので、独立な群に用いる。
      同じ人の2回の測定には符号付き順位検定を用いる。
  - pl: |
      **Nie wybieraj testu po obejrzeniu wyniku.** Jeśli wykonasz i test *t*, i test *U*, a podasz ten z mniejszą
      [[p-value|wartością p]], ryzyko fałszywego odkrycia przekroczy przyjęty poziom istotności.
    en: |
      **Don't choose the test by its result.** If you run both a *t* test and a *U* test and report the smaller
      [[p-value|p value]], the risk of a false finding exceeds your significance level.
    ja: |
      **結果を見てから検定を選ばない。**仮に*t*検定と*U*検定の両方を行い、[[p-value|p値]]の小さいほうを報告すると、
      偽陽性の確率が有意水準を上回る。

reproduce:
  input:
    pl: |
      Symulowane dane ({{ data.n }} {{ data.n | plural("wiersz", "wiersze", "wierszy") }}): `group` to grupa
      (`beginners` – początkujący, `trained` – przeszkoleni), a `minutes` to czas o rozkładzie logarytmiczno-normalnym.
    en: |
      Simulated data ({{ data.n }} rows): `group` is `beginners` or `trained`, and `minutes` is a time with a
      log-normal distribution.
    ja: |
      シミュレーションで生成したデータ（{{ data.n }}行）。
      `group`は群（`beginners`は初心者、`trained`は研修修了者）、`minutes`は対数正規分布に従う所要時間である。
  read:
    pl: |
      Znajdź mediany i średnie rangi, potem statystykę *U* (R oznacza ją literą `W`) z wartością *p*, a na końcu
      korelację rangowo-dwuseryjną.
    en: |
      Find the medians and mean ranks, then *U* (which R calls `W`) with its *p* value, and last the
      rank-biserial correlation.
    ja: |
      中央値と平均順位、続いて*U*（Rでは`W`と表示される）と*p*値、最後に順位双列相関を確認する。

faq:
  - question:
      pl: Dlaczego SPSS i R podają różne U?
      en: Why do SPSS and R give different values of U?
      ja: SPSSとRでUの値が異なるのはなぜか
    answer:
      pl: |
        Każda grupa ma własne *U*, a oba sumują się do $n_1 n_2$. R podaje wartość dla pierwszej grupy
        (tu {{ ranks.statistic }}), a klasyczna procedura SPSS mniejszą z dwóch
        (tu {{ (ranks.groups.beginners.n * ranks.groups.trained.n - ranks.statistic) | stat("count") }}). To ten sam test.
        Przybliżone wartości *p* mogą się nieco różnić, bo R domyślnie stosuje poprawkę na ciągłość.
      en: |
        Each group has its own *U*, and the two add up to $n_1 n_2$. R gives the first group's
        (here {{ ranks.statistic }}), and the classic SPSS procedure the smaller one
        (here {{ (ranks.groups.beginners.n * ranks.groups.trained.n - ranks.statistic) | stat("count") }}). The test is the same.
        Approximate *p* values can differ slightly, because R makes a continuity correction by default.
      ja: |
        *U*は群ごとに定まり、2つの和は$n_1 n_2$になる。Rは第1群の値（この例では{{ ranks.statistic }}）を、
        SPSSの従来の手続きは小さいほうの値（この例では{{ (ranks.groups.beginners.n * ranks.groups.trained.n - ranks.statistic) | stat("count") }}）を出力する。
        検定としては同じである。Rは既定で連続性の補正を行うため、近似による*p*値はわずかに異なることがある。
  - question:
      pl: Czy można go użyć do odpowiedzi na skali Likerta?
      en: Can I use it for answers on a Likert scale?
      ja: リッカート尺度の回答に使えるか
    answer:
      pl: |
        Tak, do pojedynczego pytania pasuje dobrze, bo wykorzystuje tylko kolejność odpowiedzi. Rang wiązanych
        jest wtedy dużo, więc stosuje się przybliżenie normalne z poprawką. Mediany często wychodzą równe, dlatego
        pokaż także średnie rangi lub rozkład odpowiedzi. Sumę wielu pozycji zwykle można porównać testem *t*.
      en: |
        Yes. It suits a single item, since it uses only the order of the answers. There are then many ties, so
        the normal approximation is used with its correction. The medians often come out equal, so show the
        mean ranks or the distribution of answers too. A sum of many items can usually go into a *t* test.
      ja: |
        使える。回答の順序だけを用いるため、単一の項目に適している。同順位が多くなるので、補正した正規近似を用いる。
        中央値は等しくなることが多いため、平均順位や回答の分布も示す。多数の項目の合計得点であれば、通常は*t*検定で比べてよい。
  - question:
      pl: Co zrobić, gdy grup jest więcej niż dwie?
      en: What if I have more than two groups?
      ja: 群が3つ以上ある場合はどうすればよいか
    answer:
      pl: |
        Użyj testu Kruskala–Wallisa [@kruskal1952], rangowego odpowiednika jednoczynnikowej [[anova|analizy wariancji]].
        Jeśli da wynik istotny, porównaj grupy parami testem Dunn [@dunn1964] z poprawką na liczbę porównań.
      en: |
        Use the Kruskal–Wallis test [@kruskal1952], the rank counterpart of one-way [[anova|analysis of variance]].
        If it is significant, compare the pairs with Dunn's test [@dunn1964], corrected for their number.
      ja: |
        1要因[[anova|分散分析]]の順位版にあたるKruskal–Wallis検定[@kruskal1952]を用いる。
        有意であれば、Dunnの検定[@dunn1964]で対ごとに比較し、比較の数に応じて*p*値を調整する。

related: [t-test, anova, p-value, chi-square-test]
