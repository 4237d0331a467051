layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
term: {pl: Analiza wariancji, en: Analysis of variance, ja: 分散分析}
reading: {pl: "", en: "", ja: ぶんさんぶんせき}
category: {pl: Porównywanie grup, en: Comparing groups, ja: 群間比較}
aliases:
  pl: [ANOVA, Test Tukeya, Eta kwadrat]
  en: [ANOVA, Tukey’s test, Eta squared]
  ja: [ANOVA（あのば）, Tukey法（てゅーきーほう）, イータ2乗（いーたにじょう）]
title:
  pl: Czym jest analiza wariancji (ANOVA) i jak opisać jej wynik?
  en: What is analysis of variance (ANOVA), and how do you report it?
  ja: 分散分析（ANOVA）とは何か、結果をどう報告するか
subtitle:
  pl: Test, który sprawdza, czy średnie kilku grup różnią się bardziej, niż wynikałoby z przypadku.
  en: A test of whether the means of several groups differ by more than chance would explain.
  ja: 複数の群の平均値が、偶然で説明できる以上に異なるかを調べる検定である。

data:
  simulate:
    seed: 12
    n: 90
    columns:
      metoda: rep(c("czytanie", "notatki", "testy"), each = 30)
      wynik: round(rnorm(n, 60 + 2 * (metoda == "notatki") + 9 * (metoda == "testy"), 10))

variables:
  wynik: {label: {pl: wynik egzaminu, en: exam score, ja: 試験の得点}}
  metoda:
    label: {pl: metoda nauki, en: study method, ja: 学習法}
    levels:
      czytanie: {pl: czytanie, en: rereading, ja: 再読}
      notatki: {pl: notatki, en: note-taking, ja: ノート作成}
      testy: {pl: samotestowanie, en: self-testing, ja: 自己テスト}

analyses:
  model: {kind: anova, formula: wynik ~ metoda}

expect:
  - model.p < 0.05 and model.levene.p > 0.05
  - model.groups.czytanie.normality.p > 0.05 and model.groups.notatki.normality.p > 0.05
  - model.groups.testy.normality.p > 0.05
  - model.pairs["czytanie - testy"].estimate < 0 and model.pairs["czytanie - testy"].p < 0.05
  - model.pairs["notatki - testy"].estimate < 0 and model.pairs["notatki - testy"].p < 0.05
  - model.pairs["czytanie - notatki"].p > 0.05
  - model.omega2 < model.eta2

summary:
  pl: |
    Analiza wariancji porównuje średnie kilku grup jednym testem. Zestawia różnice między grupami
    z różnicami między osobami z tej samej grupy. Istotny wynik oznacza, że nie wszystkie średnie są
    równe, ale nie mówi, które się różnią: do tego służą testy post hoc. W pracy podaj statystykę F
    z obiema liczbami stopni swobody, wartość p, wielkość efektu oraz średnie i odchylenia w grupach.
  en: |
    Analysis of variance compares the means of several groups in one test. It sets the differences
    between groups against the differences among people in the same group. A significant result
    means that not all means are equal, but not which ones differ: post hoc tests tell you that.
    Report F with both of its degrees of freedom, p, an effect size, and each group's mean and SD.
  ja: |
    分散分析は、複数の群の平均値を1回の検定で比較する方法である。
    群間の違いを、同じ群に属する個人間の違いと比べる。
    有意な結果は、すべての平均値が等しいわけではないことを意味するが、どの群が異なるかは多重比較で調べる。
    論文には、F値と2つの自由度、p値、効果量、各群の平均値と標準偏差を記す。

definition:
  pl: |
    **Analiza wariancji** (ang. *analysis of variance*, ANOVA) sprawdza hipotezę, że średnie zmiennej
    ilościowej są w porównywanych populacjach równe. Uogólnia [[t-test|test *t*]] na więcej niż dwie
    grupy. Nazwa pochodzi od sposobu liczenia: całą zmienność wyników dzieli się na część **między
    grupami** i część **wewnątrz grup**.

    Zmienną, która wyznacza grupy, nazywa się **czynnikiem**. Analiza *jednoczynnikowa* ma jeden
    czynnik. *Wieloczynnikowa* ma ich kilka i bada także ich interakcję, czyli to, czy efekt jednego
    zależy od poziomu drugiego. Gdy te same osoby zbadano kilka razy, stosuje się analizę
    *z powtarzanym pomiarem*. Wersja jednoczynnikowa zakłada niezależność obserwacji, zbliżony do
    normalnego rozkład w każdej grupie i równe wariancje.
  en: |
    **Analysis of variance** (ANOVA) tests the hypothesis that a quantitative variable has the same
    mean in the populations compared. It extends the [[t-test|*t* test]] to more than two groups. The
    name comes from the way that it is computed: all the variation in the scores is split into a part
    **between groups** and a part **within groups**.

    The variable that defines the groups is called a **factor**. A *one-way* analysis has one factor.
    A *factorial* one has several, and also tests their interaction: whether the effect of one depends
    on the level of another. When the same people are measured several times, the analysis is a
    *repeated-measures* one. The one-way form assumes independent observations, a roughly normal
    distribution in each group, and equal variances.
  ja: |
    **分散分析（analysis of variance, ANOVA）**は、量的変数の平均値が、比較する母集団の間で等しいという仮説を検定する方法である。
    [[t-test|*t*検定]]を3群以上に拡張したものにあたる。
    得点のばらつき全体を**群間**の部分と**群内**の部分に分けて計算することから、この名がある。

    群を定める変数を**要因**という。要因が1つの場合を1要因分散分析と呼ぶ。
    要因が複数ある場合は、ある要因の効果が別の要因の水準によって変わるかどうか、すなわち交互作用も検定する。
    同じ人を複数回測定した場合は、反復測定分散分析を用いる。
    1要因分散分析の前提は、観測値が互いに独立であること、各群の分布が正規分布に近いこと、分散が等しいことである。

formulas:
  pl: |
    Mamy $k$ grup i łącznie $N$ osób. Grupa $j$ liczy $n_j$ osób, ma średnią $M_j$ i odchylenie
    standardowe $s_j$, a $M$ jest średnią wszystkich wyników. **Sumy kwadratów** między grupami ($SS_B$)
    i wewnątrz grup ($SS_W$) to:

    $$SS_B = \sum_j n_j (M_j - M)^2$$ {#eq-between}

    $$SS_W = \sum_j (n_j - 1) s_j^2$$ {#eq-within}

    **Statystyka *F*** jest ich ilorazem po podzieleniu każdej przez jej stopnie swobody. Jeśli średnie
    w populacjach są równe, zwykle wynosi około jedności:

    $$F = \frac{SS_B / (k - 1)}{SS_W / (N - k)}$$ {#eq-f}

    **Eta kwadrat** mówi, jaka część zmienności wyników w próbie przypada na różnice między grupami:

    $$\eta^2 = \frac{SS_B}{SS_B + SS_W}$$ {#eq-eta}
  en: |
    There are $k$ groups and $N$ people in all. Group $j$ has $n_j$ people, mean $M_j$ and standard
    deviation $s_j$, and $M$ is the mean of all scores. The **sums of squares** between groups ($SS_B$)
    and within groups ($SS_W$) are:

    $$SS_B = \sum_j n_j (M_j - M)^2$$ {#eq-between}

    $$SS_W = \sum_j (n_j - 1) s_j^2$$ {#eq-within}

    The ***F* statistic** is their ratio, once each is divided by its degrees of freedom. If the
    population means are equal, it tends to be near 1:

    $$F = \frac{SS_B / (k - 1)}{SS_W / (N - k)}$$ {#eq-f}

    **Eta squared** is the share of the sample's variation that lies between the groups:

    $$\eta^2 = \frac{SS_B}{SS_B + SS_W}$$ {#eq-eta}
  ja: |
    群の数を$k$、全体の人数を$N$とする。群$j$の人数を$n_j$、平均値を$M_j$、標準偏差を$s_j$とし、全体の平均値を$M$とする。
    群間の**平方和**（$SS_B$）と群内の平方和（$SS_W$）は次のとおりである。

    $$SS_B = \sum_j n_j (M_j - M)^2$$ {#eq-between}

    $$SS_W = \sum_j (n_j - 1) s_j^2$$ {#eq-within}

    ***F*値**は、それぞれを自由度で割ったものの比である。母平均がすべて等しければ、おおむね1に近い値をとる。

    $$F = \frac{SS_B / (k - 1)}{SS_W / (N - k)}$$ {#eq-f}

    **イータ2乗**は、標本のばらつきのうち群間の違いが占める割合を表す。

    $$\eta^2 = \frac{SS_B}{SS_B + SS_W}$$ {#eq-eta}

example:
  pl: |
    W symulowanym badaniu {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }} przydzielono do
    trzech metod nauki: ponownego czytania, robienia notatek i samotestowania. Wyniki egzaminu
    podsumowuje @tbl-model-groups. Testy Shapiro–Wilka nie wykazały istotnych odstępstw od normalności,
    a test Levene’a istotnych różnic wariancji, {{ model.levene }}.

    {{ model.tables.groups }}

    Wstawiamy sumy kwadratów do [wzoru @eq-f]:

    $$F = \frac{{{ model.ss_between }} / {{ model.df1 }}}{{{ model.ss_within }} / {{ model.df2 }}} \approx {{ model.statistic }}$$

    Gdyby średnie w populacjach były równe, tak duża wartość zdarzałaby się rzadko ({{ apa(model.p) }}).
    Na różnice między grupami przypada {{ model.eta2 | percent | digits(0) }} zmienności wyników.
    @Fig-model-means podpowiada, która grupa odstaje.

    {{ model.figures.means }}

    Sprawdza to test Tukeya [@kramer1956], który porównuje każdą parę z poprawką na liczbę par
    (@tbl-model-pairwise). Grupa samotestowania wypadła istotnie lepiej od obu pozostałych. Różnica
    między czytaniem a notatkami nie jest istotna.

    {{ model.tables.pairwise }}
  en: |
    In a simulated study, {{ model.n }} people were assigned to three ways of studying: rereading,
    note-taking and self-testing. @tbl-model-groups sums up their exam scores. Shapiro–Wilk tests show
    no significant departure from normality, and Levene's test no significant difference between the
    variances, {{ model.levene }}.

    {{ model.tables.groups }}

    We put the sums of squares into @eq-f:

    $$F = \frac{{{ model.ss_between }} / {{ model.df1 }}}{{{ model.ss_within }} / {{ model.df2 }}} \approx {{ model.statistic }}$$

    If the population means were equal, so large a value would be rare ({{ apa(model.p) }}). Differences
    between the groups account for {{ model.eta2 | percent | digits(0) }} of the variation in scores.
    @fig-model-means suggests which group stands apart.

    {{ model.figures.means }}

    Tukey's test [@kramer1956] checks it, by comparing each pair with an allowance for the number of
    pairs (@tbl-model-pairwise). The self-testing group scored significantly higher than each of the
    others. The difference between rereading and note-taking is not significant.

    {{ model.tables.pairwise }}
  ja: |
    {{ model.n }}人を再読、ノート作成、自己テストの3つの学習法に割り当てた研究を想定し、シミュレーションでデータを生成した。
    試験の得点を@tbl-model-groupsに示す。
    Shapiro–Wilk検定では正規分布からの有意な逸脱は認められず、Levene検定でも分散に有意な差は認められなかった（{{ model.levene }}）。

    {{ model.tables.groups }}

    平方和を@eq-fに代入する。

    $$F = \frac{{{ model.ss_between }} / {{ model.df1 }}}{{{ model.ss_within }} / {{ model.df2 }}} \approx {{ model.statistic }}$$

    母平均がすべて等しければ、これほど大きな値はまれにしか得られない（{{ apa(model.p) }}）。
    得点のばらつきのうち、群間の違いが占める割合は{{ model.eta2 | percent | digits(0) }}である。
    どの群が異なるかは、@fig-model-meansから見当がつく。

    {{ model.figures.means }}

    これを確かめるのがTukey法[@kramer1956]であり、対の数を考慮したうえですべての対を比較する（@tbl-model-pairwise）。
    自己テスト群の得点は、ほかの2群より有意に高かった。再読群とノート作成群の差は有意ではなかった。

    {{ model.tables.pairwise }}

reporting:
  pl: |
    Podaj test ogólny z wielkością efektu, a po nim porównania par ze średnimi:

    > Jednoczynnikowa analiza wariancji wykazała istotne różnice w wyniku egzaminu między metodami
    > nauki, {{ apa(model.test, model.eta2, model.ci) }}. Według testu Tukeya wynik w grupie
    > samotestowania ({{ apa(model.groups.testy.mean, model.groups.testy.sd) }}) był wyższy niż w grupie
    > czytania ({{ apa(model.groups.czytanie.mean, model.groups.czytanie.sd, model.pairs["czytanie - testy"].p) }})
    > i w grupie notatek ({{ apa(model.groups.notatki.mean, model.groups.notatki.sd, model.pairs["notatki - testy"].p) }}).
    > Dwie ostatnie grupy nie różniły się istotnie ({{ apa(model.pairs["czytanie - notatki"].p) }}).
  en: |
    Give the overall test with its effect size, then the pairs with their means:

    > A one-way analysis of variance showed that exam scores differed significantly by study method,
    > {{ apa(model.test, model.eta2, model.ci) }}. By Tukey's test, scores were higher with
    > self-testing ({{ apa(model.groups.testy.mean, model.groups.testy.sd) }}) than with
    > rereading ({{ apa(model.groups.czytanie.mean, model.groups.czytanie.sd, model.pairs["czytanie - testy"].p) }})
    > or note-taking ({{ apa(model.groups.notatki.mean, model.groups.notatki.sd, model.pairs["notatki - testy"].p) }}).
    > The last two did not differ significantly ({{ apa(model.pairs["czytanie - notatki"].p) }}).
  ja: |
    全体の検定と効果量に続けて、多重比較の結果を平均値とともに記す。

    > 1要因分散分析の結果、試験の得点には学習法による有意な差が認められた（{{ apa(model.test, model.eta2, model.ci) }}）。
    > Tukey法による多重比較では、自己テスト群（{{ apa(model.groups.testy.mean, model.groups.testy.sd) }}）の得点は、
    > 再読群（{{ apa(model.groups.czytanie.mean, model.groups.czytanie.sd, model.pairs["czytanie - testy"].p) }}）
    > およびノート作成群（{{ apa(model.groups.notatki.mean, model.groups.notatki.sd, model.pairs["notatki - testy"].p) }}）より高かった。
    > 再読群とノート作成群の間に有意な差は認められなかった（{{ apa(model.pairs["czytanie - notatki"].p) }}）。

pitfalls:
  - pl: |
      **Istotne *F* nie znaczy, że każda grupa różni się od każdej.** W przykładzie jedna z trzech par
      nie różni się istotnie. Nie dowodzi to też równości: [[confidence-interval|przedział ufności]] tej
      różnicy to {{ model.pairs["czytanie - notatki"].ci }}.
    en: |
      **A significant *F* doesn't mean that every group differs from every other.** In the example, one
      of the three pairs doesn't differ significantly. Nor does that prove them equal: the
      [[confidence-interval|confidence interval]] of their difference is {{ model.pairs["czytanie - notatki"].ci }}.
    ja: |
      ***F*値が有意でも、すべての群が互いに異なるとは限らない。**この例では、3対のうち1対の差は有意ではない。
      ただし、等しいと示されたわけでもない。その差の[[confidence-interval|信頼区間]]は{{ model.pairs["czytanie - notatki"].ci }}である。
  - pl: |
      **Nierówne wariancje zniekształcają wartość *p*,** zwłaszcza gdy grupy mają różną liczebność. Użyj
      wtedy analizy wariancji Welcha [@welch1951] i testu Gamesa–Howella [@games1976].
    en: |
      **Unequal variances distort the *p* value,** above all when the groups differ in size. Then use
      Welch's analysis of variance [@welch1951] and the Games–Howell test [@games1976].
    ja: |
      **分散が等しくないと*p*値が歪む。**群の大きさが異なる場合は特に影響が大きい。
      その場合は、Welchの分散分析[@welch1951]とGames–Howell法[@games1976]を用いる。
  - pl: |
      **Kolejne pomiary tych samych osób nie są osobnymi grupami.** Wymagają analizy z powtarzanym
      pomiarem. Od trzech pomiarów zakłada ona sferyczność, czyli równe wariancje różnic między
      pomiarami; przed skutkami jej braku chroni poprawka Greenhouse’a–Geissera [@greenhouse1959].
    en: |
      **Repeated measurements of the same people are not separate groups.** They need a
      repeated-measures analysis. From three measurements on, it assumes sphericity, that is, equal
      variances of the differences between them; the Greenhouse–Geisser correction [@greenhouse1959]
      guards against its failure.
    ja: |
      **同じ人の複数回の測定は、別々の群ではない。**反復測定分散分析を用いる。
      測定が3回以上の場合は、測定間の差の分散が等しいという球面性が前提となる。
      これが満たされない場合に備えるのが、Greenhouse–Geisser法による補正[@greenhouse1959]である。
  - pl: |
      **Przy kilku czynnikach podaj typ sum kwadratów.** Gdy grupy są nierównoliczne, SPSS (typ III)
      i funkcja `aov()` w R (typ I) mogą dać dla tych samych danych inne testy efektów głównych. SPSS podaje
      też *cząstkowe* η², które równa się zwykłemu tylko przy jednym czynniku
      międzygrupowym, bez zmiennych towarzyszących.
    en: |
      **With several factors, name the type of sums of squares.** When the groups are unequal in size,
      SPSS (type III) and R's `aov()` (type I) can give different tests of the main effects for the same
      data. SPSS also prints *partial* η², which equals the ordinary one only with a single
      between-subjects factor and no covariates.
    ja: |
      **要因が複数ある場合は、平方和のタイプを明記する。**群の大きさが等しくないと、SPSS（タイプIII）とRの`aov()`（タイプI）では、
      同じデータでも主効果の検定結果が異なりうる。また、SPSSが出力するのは偏η²であり、通常のη²と一致するのは参加者間要因が1つで、共変量がない場合に限られる。

reproduce:
  input:
    pl: |
      Symulowane dane ({{ data.n }} {{ data.n | plural("wiersz", "wiersze", "wierszy") }}): `metoda` to
      grupa, a `wynik` to punkty z egzaminu. Kod w R sam losuje dane; kod w Pythonie wczytuje je z pliku,
      który pobierzesz niżej.
    en: |
      Simulated data ({{ data.n }} rows): `metoda` is the group (`czytanie` for rereading, `notatki` for
      note-taking, `testy` for self-testing), and `wynik` is the exam score. The R code draws the data
      itself; the Python code reads them from the file offered below.
    ja: |
      シミュレーションで生成したデータ（{{ data.n }}行）。
      `metoda`は群（`czytanie`は再読、`notatki`はノート作成、`testy`は自己テスト）、`wynik`は試験の得点である。
      Rのコードはデータを生成し、Pythonのコードは下でダウンロードできるファイルを読み込む。
  read:
    pl: Znajdź statystykę *F* z dwiema liczbami stopni swobody, potem `eta2`, a na końcu kolumnę `p` w tabeli par.
    en: Find *F* with its two degrees of freedom, then `eta2`, and last the column `p` in the table of pairs.
    ja: "*F*値と2つの自由度、`eta2`、対ごとの表の`p`列を順に確認する。"

faq:
  - question:
      pl: Dlaczego nie wykonać po prostu kilku testów t?
      en: Why not simply run several t tests?
      ja: t検定を繰り返してはいけないのはなぜか
    answer:
      pl: |
        Każdy test niesie ryzyko fałszywego alarmu, a z liczbą testów ono rośnie. Trzy grupy to trzy
        pary, pięć grup to już dziesięć. Analiza wariancji i test Tukeya utrzymują ryzyko dla całego
        zestawu porównań na przyjętym poziomie, zwykle {{ 0.05 | stat("alpha") }}.
      en: |
        Each test carries a risk of a false alarm, and the risk grows with their number. Three groups
        make three pairs, and five make ten. Analysis of variance and Tukey's test keep the risk for
        the whole set of comparisons at the chosen level, usually {{ 0.05 | stat("alpha") }}.
      ja: |
        検定には、差がないのに有意と判定する危険が伴い、その危険は検定の回数とともに増す。
        対の数は3群で3、5群では10になる。分散分析とTukey法は、比較全体でのこの危険を、定めた水準（通常は{{ 0.05 | stat("alpha") }}）に抑える。
  - question:
      pl: Jaka wartość eta kwadrat jest duża?
      en: What is a large eta squared?
      ja: イータ2乗はいくつ以上なら大きいといえるか
    answer:
      pl: |
        Umownie {{ 0.01 | stat("eta2") }} to efekt mały, {{ 0.06 | stat("eta2") }} średni, a
        {{ 0.14 | stat("eta2") }} duży [@cohen1988], ale lepszym punktem odniesienia są podobne badania.
        W małych próbach η² zawyża efekt w populacji. Mniej obciążone jest ω², w naszym przykładzie
        {{ model.omega2 }} wobec {{ model.eta2 }}.
      en: |
        By convention {{ 0.01 | stat("eta2") }} is small, {{ 0.06 | stat("eta2") }} medium and
        {{ 0.14 | stat("eta2") }} large [@cohen1988], but similar studies are a better yardstick. In small
        samples η² overstates the effect in the population. ω² is less biased: in our example it is
        {{ model.omega2 }} against {{ model.eta2 }}.
      ja: |
        慣例的には{{ 0.01 | stat("eta2") }}が小、{{ 0.06 | stat("eta2") }}が中、{{ 0.14 | stat("eta2") }}が大とされるが[@cohen1988]、
        類似の研究と比べるほうがよい。標本が小さいと、η²は母集団の効果を過大に推定する。
        ω²は偏りがより小さく、この例ではη²の{{ model.eta2 }}に対して{{ model.omega2 }}である。
  - question:
      pl: Co zrobić, gdy rozkład nie jest normalny?
      en: What if the distribution isn't normal?
      ja: 分布が正規分布でない場合はどうすればよいか
    answer:
      pl: |
        Założenie dotyczy rozkładu wewnątrz grup, a nie w całej próbie. W dużych grupach o podobnej
        liczebności umiarkowane odstępstwa niewiele zmieniają dzięki
        [[central-limit-theorem|centralnemu twierdzeniu granicznemu]]. Przy małych grupach z silną
        skośnością lub wartościami odstającymi wybierz test Kruskala–Wallisa [@kruskal1952], który
        uogólnia [[mann-whitney|test Manna–Whitneya]].
      en: |
        The assumption is about the distribution within groups, not in the whole sample. In large groups
        of similar size, moderate departures matter little, thanks to the
        [[central-limit-theorem|central limit theorem]]. With small groups and strong skew or outliers,
        choose the Kruskal–Wallis test [@kruskal1952], which extends the [[mann-whitney|Mann–Whitney test]].
      ja: |
        正規性は、標本全体ではなく各群の分布についての前提である。
        各群が大きく、その大きさがそろっていれば、[[central-limit-theorem|中心極限定理]]により、多少の逸脱はほとんど影響しない。
        群が小さく、強い歪みや外れ値がある場合は、[[mann-whitney|Mann–WhitneyのU検定]]を拡張したKruskal–Wallis検定[@kruskal1952]を用いる。

related: [t-test, mann-whitney, p-value, statistical-power, linear-regression]
