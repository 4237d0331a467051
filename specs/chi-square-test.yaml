layout: glossary
published: 2027-01-02
bibliography: references/scales.bib
term: {pl: Test chi-kwadrat, en: Chi-square test, ja: カイ二乗検定}
reading: {pl: "", en: "", ja: かいにじょうけんてい}
category: {pl: Związki między zmiennymi, en: Association, ja: 変数間の関連}
aliases:
  pl: [Test niezależności, Test χ² Pearsona]
  en: [Test of independence, Pearson’s χ² test]
  ja: [独立性の検定（どくりつせいのけんてい）, χ²検定（かいにじょうけんてい）]
title:
  pl: Czym jest test niezależności chi-kwadrat i jak odczytać jego wynik?
  en: What is the chi-square test of independence, and how do you read it?
  ja: カイ二乗検定（独立性の検定）とは何か、結果をどう読むか
subtitle:
  pl: Test, który sprawdza, czy dwie zmienne jakościowe są ze sobą powiązane.
  en: A test of whether two categorical variables are associated.
  ja: 2つのカテゴリ変数の間に関連があるかどうかを調べる検定である。

data:
  simulate:
    seed: 4
    n: 300
    columns:
      tryb: sample(c(1, 2, 3), n, replace = TRUE)
      ukonczyl: rbinom(n, 1, 0.95 - 0.15 * tryb)

variables:
  tryb:
    label: {pl: tryb nauki, en: mode of study, ja: 受講形態}
    levels:
      1: {pl: stacjonarny, en: on campus, ja: 対面}
      2: {pl: hybrydowy, en: hybrid, ja: 併用}
      3: {pl: zdalny, en: online, ja: オンライン}
  ukonczyl:
    label: {pl: ukończenie kursu, en: course completion, ja: 講座の修了}
    levels:
      0: {pl: nie ukończono, en: not completed, ja: 未修了}
      1: {pl: ukończono, en: completed, ja: 修了}

analyses:
  model: {kind: crosstab, variables: [tryb, ukonczyl]}

expect:
  - model.p < 0.05 and model.min_expected >= 5
  - model.cells["1"]["1"].residual > 1.96 and model.cells["3"]["1"].residual < -1.96
  - model.cells["2"]["1"].residual | abs < 1.96
  - model.cells["1"]["1"].percent > model.cells["2"]["1"].percent > model.cells["3"]["1"].percent

summary:
  pl: |
    Test chi-kwadrat porównuje liczebności w tabeli krzyżowej z tymi, których oczekiwalibyśmy, gdyby
    zmienne były niezależne. Istotny wynik przemawia za istnieniem związku, ale nie mówi, jak jest on
    silny ani na czym polega. Pokazują to dopiero V Craméra, odsetki i reszty. Każda osoba może trafić
    do tabeli tylko raz, a liczebności oczekiwane nie mogą być zbyt małe.
  en: |
    The chi-square test compares the counts in a contingency table with those to expect if the
    variables were independent. A significant result is evidence of an association, but says neither
    how strong it is nor what it consists of. Cramér's V, percentages and residuals show that. Each
    person may enter the table only once, and the expected counts must not be too small.
  ja: |
    カイ二乗検定は、クロス集計表の度数を、2つの変数が独立である場合に期待される度数と比較する。
    有意な結果は関連があることを示唆するが、その強さや内容までは示さない。それらはCramérのV、割合、残差から読み取る。
    同じ人を重複して数えていないことと、期待度数が小さすぎないことが前提である。

definition:
  pl: |
    **Test niezależności chi-kwadrat** (ang. *chi-square test of independence*) wywodzi się z pracy
    Pearsona [-@pearson1900]. Stosuje się go do **tabeli krzyżowej**, w której wiersze to kategorie
    jednej zmiennej, kolumny to kategorie drugiej, a komórki zawierają liczbę obserwacji.

    Hipoteza zerowa głosi, że zmienne są **niezależne**: w populacji każdy wiersz dzieli się między
    kolumny w tych samych proporcjach. Im bardziej tabela od tego odbiega, tym większa statystyka χ²
    i tym mniejsza [[p-value|wartość p]].
  en: |
    The **chi-square test of independence** goes back to Pearson [-@pearson1900]. It applies to a
    **contingency table**, whose rows are the categories of one variable, whose columns are those of
    another, and whose cells hold numbers of observations.

    The null hypothesis is that the variables are **independent**: in the population, every row divides
    among the columns in the same proportions. The further the table departs from that, the larger χ²
    and the smaller the [[p-value|p value]].
  ja: |
    **独立性のカイ二乗検定（chi-square test of independence）**は、Pearson[-@pearson1900]に由来する。
    一方の変数のカテゴリを行に、他方のカテゴリを列にとって度数を数えた**クロス集計表**に適用する。

    帰無仮説は、2つの変数が**独立**であること、すなわち母集団ではどの行でも列の構成比が等しいことである。
    表がこの状態から離れるほどχ²値は大きくなり、[[p-value|p値]]は小さくなる。

formulas:
  pl: |
    **Liczebność oczekiwana** w wierszu $i$ i kolumnie $j$ wynika z sumy wiersza $R_i$, sumy kolumny $C_j$
    i wielkości próby $N$:

    $$E_{ij} = \frac{R_i C_j}{N}$$ {#eq-expected}

    Statystyka sumuje po wszystkich komórkach rozbieżności z liczebnościami obserwowanymi $O_{ij}$:

    $$\chi^2 = \sum_{i,j} \frac{(O_{ij} - E_{ij})^2}{E_{ij}}$$ {#eq-chi}

    Dla $r$ wierszy i $c$ kolumn ma ona $(r - 1)(c - 1)$ stopni swobody. Siłę związku w skali od 0 do 1
    wyraża ***V* Craméra**, gdzie $m$ to mniejsza z liczb $r$ i $c$:

    $$V = \sqrt{\frac{\chi^2}{N(m - 1)}}$$ {#eq-v}
  en: |
    The **expected count** in row $i$ and column $j$ follows from the row total $R_i$, the column total $C_j$
    and the sample size $N$:

    $$E_{ij} = \frac{R_i C_j}{N}$$ {#eq-expected}

    The statistic adds up, over all cells, the discrepancies from the observed counts $O_{ij}$:

    $$\chi^2 = \sum_{i,j} \frac{(O_{ij} - E_{ij})^2}{E_{ij}}$$ {#eq-chi}

    With $r$ rows and $c$ columns it has $(r - 1)(c - 1)$ degrees of freedom. **Cramér's *V*** gives the
    strength of the association from 0 to 1, where $m$ is the smaller of $r$ and $c$:

    $$V = \sqrt{\frac{\chi^2}{N(m - 1)}}$$ {#eq-v}
  ja: |
    第$i$行第$j$列の**期待度数**は、行の合計$R_i$、列の合計$C_j$、サンプルサイズ$N$から求める。

    $$E_{ij} = \frac{R_i C_j}{N}$$ {#eq-expected}

    検定統計量は、観測度数$O_{ij}$とのずれをすべてのセルについて合計したものである。

    $$\chi^2 = \sum_{i,j} \frac{(O_{ij} - E_{ij})^2}{E_{ij}}$$ {#eq-chi}

    $r$行$c$列の表では、自由度は$(r - 1)(c - 1)$である。
    関連の強さは、0から1の値をとる**Cramérの*V***で表す。$m$は$r$と$c$の小さいほうである。

    $$V = \sqrt{\frac{\chi^2}{N(m - 1)}}$$ {#eq-v}

example:
  pl: |
    Czy ukończenie kursu wiąże się z trybem nauki? Symulowana próba liczy {{ model.n }}
    {{ model.n | plural("osobę", "osoby", "osób") }}. Odsetek kończących jest najwyższy w trybie stacjonarnym,
    a najniższy w zdalnym (@tbl-model-counts, @fig-model-bars).

    {{ model.tables.counts }}

    {{ model.figures.bars }}

    Gdyby tryb nie miał związku z ukończeniem, oczekiwana liczba absolwentów trybu zdalnego wynosiłaby
    według [wzoru @eq-expected]:

    $$E = \frac{{{ model.rows["3"].n }} \times {{ model.columns["1"].n }}}{{{ model.n }}} \approx {{ model.cells["3"]["1"].expected }}$$

    Zaobserwowana liczba to {{ model.cells["3"]["1"].n }}. Rozbieżności ze wszystkich sześciu komórek (@eq-chi) dają
    {{ model.test }}, a @eq-v daje {{ apa(model.estimate) }}. Reszty w [tabeli @tbl-model-residuals] pokazują, skąd
    bierze się wynik: tryb stacjonarny i zdalny odbiegają od oczekiwań w przeciwne strony, a hybrydowy jest ich bliski.

    {{ model.tables.residuals }}
  en: |
    Is completing a course associated with the mode of study? The simulated sample has {{ model.n }} people. The
    share who completed is highest on campus and lowest online (@tbl-model-counts, @fig-model-bars).

    {{ model.tables.counts }}

    {{ model.figures.bars }}

    If the mode were unrelated to completion, @eq-expected would give this many online completers:

    $$E = \frac{{{ model.rows["3"].n }} \times {{ model.columns["1"].n }}}{{{ model.n }}} \approx {{ model.cells["3"]["1"].expected }}$$

    We observed {{ model.cells["3"]["1"].n }}. The discrepancies of all six cells (@eq-chi) give {{ model.test }},
    and @eq-v gives {{ apa(model.estimate) }}. The residuals in @tbl-model-residuals show where the result comes
    from: the campus and online groups depart from expectation in opposite directions, and the hybrid group is close to it.

    {{ model.tables.residuals }}
  ja: |
    講座の修了は受講形態と関連するだろうか。シミュレーションで生成した{{ model.n }}人のデータでは、
    修了した人の割合は対面で最も高く、オンラインで最も低い（@tbl-model-counts、@fig-model-bars）。

    {{ model.tables.counts }}

    {{ model.figures.bars }}

    受講形態と修了が無関係であれば、オンラインの修了者の期待度数は、@eq-expectedから次のようになる。

    $$E = \frac{{{ model.rows["3"].n }} \times {{ model.columns["1"].n }}}{{{ model.n }}} \approx {{ model.cells["3"]["1"].expected }}$$

    実際には{{ model.cells["3"]["1"].n }}人であった。6つのセルのずれを合計すると（@eq-chi）{{ model.test }}となり、
    @eq-vから{{ apa(model.estimate) }}を得る。
    @tbl-model-residualsの残差をみると、対面とオンラインは期待度数から逆向きにずれており、併用は期待度数に近い。

    {{ model.tables.residuals }}

reporting:
  pl: |
    Podaj test, wielkość próby i siłę związku, a potem opisz go odsetkami:

    > Ukończenie kursu było istotnie związane z trybem nauki, {{ apa(model.test, model.n | stat("total"), model.estimate, model.ci) }}.
    > Kurs ukończyło {{ model.cells["1"]["1"].percent }} osób w trybie stacjonarnym,
    > {{ model.cells["2"]["1"].percent }} w hybrydowym i {{ model.cells["3"]["1"].percent }} w zdalnym.
  en: |
    Give the test, the sample size and the strength of the association, then describe it in percentages:

    > Course completion was significantly associated with the mode of study, {{ apa(model.test, model.n | stat("total"), model.estimate, model.ci) }}.
    > The course was completed by {{ model.cells["1"]["1"].percent }} of on-campus,
    > {{ model.cells["2"]["1"].percent }} of hybrid and {{ model.cells["3"]["1"].percent }} of online students.
  ja: |
    検定結果、サンプルサイズ、関連の強さを示し、続けて割合で内容を述べる。

    > 講座の修了と受講形態の間に有意な関連が認められた（{{ apa(model.test, model.n | stat("total"), model.estimate, model.ci) }}）。
    > 修了率は、対面で{{ model.cells["1"]["1"].percent }}、併用で{{ model.cells["2"]["1"].percent }}、
    > オンラインで{{ model.cells["3"]["1"].percent }}であった。

pitfalls:
  - pl: |
      **Warunek dotyczy liczebności oczekiwanych, nie obserwowanych.** Żadna nie powinna być mniejsza niż 1,
      a mniejsza niż 5 może być najwyżej co piąta [@cochran1954]. U nas najmniejsza wynosi
      {{ model.min_expected }}. Gdy warunek nie jest spełniony, użyj dokładnego testu Fishera.
    en: |
      **The condition is about expected counts, not observed ones.** None should be below 1, and at most one
      in five below 5 [@cochran1954]. Our smallest is {{ model.min_expected }}. If the condition fails, use
      Fisher's exact test.
    ja: |
      **適用条件は観測度数ではなく期待度数で判断する。**1未満のセルがなく、5未満のセルが全体の5分の1以下であることが目安である[@cochran1954]。
      この例の最小値は{{ model.min_expected }}である。条件を満たさない場合はFisherの正確確率検定を用いる。
  - pl: |
      **Każdą osobę policz raz.** Pomiary tych samych osób przed zmianą i po niej porównuje test McNemara
      [@mcnemar1947]. W pytaniu wielokrotnego wyboru analizuj każdą odpowiedź osobno.
    en: |
      **Count each person once.** To compare the same people before and after, use McNemar's test
      [@mcnemar1947]. For a question that allows several answers, analyse each answer separately.
    ja: |
      **1人を1回だけ数える。**同じ人の事前と事後を比べるにはMcNemar検定[@mcnemar1947]を用いる。
      複数回答の設問は、選択肢ごとに分析する。
  - pl: |
      **Używaj liczebności, a nie procentów.** Przy tych samych odsetkach statystyka rośnie proporcjonalnie do wielkości próby, więc
      wpisanie odsetków w miejsce liczby osób daje wynik dla próby, której nie było.
    en: |
      **Use counts, not percentages.** For given proportions the statistic grows in step with the sample size, so entering
      percentages in place of people gives the result for a sample that never existed.
    ja: |
      **割合ではなく度数で計算する。**構成比が同じなら検定統計量はサンプルサイズに比例するため、人数の代わりに百分率を入力すると、実在しない標本についての結果になる。
  - pl: |
      **Związek to nie wpływ.** Jeśli uczestnicy sami wybierali tryb, grupy mogły się różnić choćby ilością
      wolnego czasu. Takie zmienne pozwala uwzględnić [[logistic-regression|regresja logistyczna]].
    en: |
      **An association is not an effect.** If participants chose their own mode, the groups may differ in,
      say, their free time. [[logistic-regression|Logistic regression]] can take such variables into account.
    ja: |
      **関連は影響を意味しない。**受講形態を本人が選んだのであれば、自由に使える時間などが群間で異なるかもしれない。
      そのような変数は[[logistic-regression|ロジスティック回帰]]で統制できる。

reproduce:
  input:
    pl: Symulowane dane, w których `tryb` to 1 (stacjonarny), 2 (hybrydowy) lub 3 (zdalny), a `ukonczyl` równa się 1, jeśli osoba ukończyła kurs.
    en: Simulated data in which `tryb` is 1 (on campus), 2 (hybrid) or 3 (online), and `ukonczyl` is 1 if the person completed the course.
    ja: シミュレーションで生成したデータ。`tryb`は1（対面）、2（併用）、3（オンライン）をとり、`ukonczyl`は講座を修了した場合に1をとる。
  read:
    pl: Po tabeli i odsetkach znajdziesz wynik testu, liczebności oczekiwane, reszty skorygowane, a na końcu *V* z przedziałem ufności.
    en: After the table and its percentages come the test, the expected counts, the adjusted residuals, and last *V* with its confidence interval.
    ja: 度数と割合に続いて、検定結果、期待度数、調整済み標準化残差、最後に*V*とその信頼区間が出力される。

faq:
  - question:
      pl: Dlaczego R i SPSS dają różne wyniki dla tabeli 2 × 2?
      en: Why do R and SPSS differ for a 2 × 2 table?
      ja: 2×2の表でRとSPSSの結果が異なるのはなぜか
    answer:
      pl: Funkcja `chisq.test` w R domyślnie stosuje wtedy poprawkę Yatesa na ciągłość, która zmniejsza statystykę. SPSS w pierwszym wierszu podaje wynik bez poprawki. W R uzyskasz go, dopisując `correct = FALSE`. Napisz, którą wersję podajesz.
      en: For such a table, R's `chisq.test` applies Yates's continuity correction by default, which lowers the statistic. The first row in SPSS is uncorrected; `correct = FALSE` gives the same in R. Say which you report.
      ja: Rの`chisq.test`は、既定でYatesの連続性の補正を行うため、統計量が小さくなる。SPSSの出力の1行目は補正なしの値であり、Rでは`correct = FALSE`で同じ値が得られる。どちらを報告したかを明記する。
  - question:
      pl: Jak ustalić, które komórki odpowiadają za wynik?
      en: How do I find which cells drive the result?
      ja: どのセルが結果に寄与しているかは、どうすればわかるか
    answer:
      pl: |
        Obejrzyj skorygowane reszty standaryzowane. Przy niezależności mają w przybliżeniu standardowy rozkład normalny
        [@agresti2013], więc uwagę zwracają te spoza zakresu ±{{ 1.96 }}. W dużej tabeli przyjmij ostrzejszy próg,
        bo część reszt przekroczy ten zakres przypadkiem.
      en: |
        Look at the adjusted standardised residuals. Under independence they are roughly standard normal
        [@agresti2013], so those beyond ±{{ 1.96 }} stand out. In a large table use a stricter bound, because
        some will pass that one by chance.
      ja: |
        調整済み標準化残差をみる（残差分析）。独立であれば残差は近似的に標準正規分布に従うため[@agresti2013]、
        絶対値が{{ 1.96 }}を超えるセルに注目する。大きな表では偶然に超えるセルも現れるので、より厳しい基準を用いる。
  - question:
      pl: Jaka wartość V Craméra oznacza silny związek?
      en: What value of Cramér's V is a strong association?
      ja: CramérのVはどの程度で強い関連といえるか
    answer:
      pl: |
        Gdy tabela ma dwa wiersze lub dwie kolumny, za efekt mały, średni i duży uznaje się umownie
        {{ 0.1 | stat("cramers_v") }}, {{ 0.3 | stat("cramers_v") }} i {{ 0.5 | stat("cramers_v") }} [@cohen1988]; w większych
        tabelach progi są niższe. Dla tabeli 2 × 2 czytelniejszy bywa [[odds-ratio|iloraz szans]].
      en: |
        In a table with two rows or two columns, {{ 0.1 | stat("cramers_v") }}, {{ 0.3 | stat("cramers_v") }} and
        {{ 0.5 | stat("cramers_v") }} are conventionally small, medium and large [@cohen1988]; in larger tables the
        bounds are lower. For a 2 × 2 table, the [[odds-ratio|odds ratio]] is often easier to read.
      ja: |
        行または列が2つの表では、{{ 0.1 | stat("cramers_v") }}、{{ 0.3 | stat("cramers_v") }}、{{ 0.5 | stat("cramers_v") }}を
        小・中・大の目安とする[@cohen1988]。より大きな表では目安は低くなる。2×2の表では[[odds-ratio|オッズ比]]のほうが解釈しやすいことも多い。

related: [odds-ratio, logistic-regression, pearson-correlation, cohens-kappa, p-value]
