layout: glossary
published: 2027-01-02
term: {pl: Kappa Cohena, en: Cohen’s kappa, ja: Cohenのκ係数}
reading: {pl: "", en: "", ja: こーえんのかっぱけいすう}
category: {pl: Pomiar i rzetelność, en: Measurement and reliability, ja: 測定と信頼性}
aliases:
  pl: [Zgodność sędziów]
  en: [Interrater agreement]
  ja: [評定者間一致度（ひょうていしゃかんいっちど）]
title:
  pl: Czym jest kappa Cohena i jak ocenić zgodność dwóch sędziów?
  en: What is Cohen’s kappa, and how do you measure agreement between two raters?
  ja: Cohenのκ係数とは何か、2人の評定者の一致度をどう評価するか
subtitle:
  pl: Miara zgodności ocen, która odlicza zgodność możliwą do uzyskania przez przypadek.
  en: A measure of agreement that discounts the matches expected by chance.
  ja: 偶然に生じる一致を差し引いて、評定の一致度を表す指標である。

data:
  simulate:
    seed: 12
    n: 120
    columns:
      ton: sample(c(1, 2, 3), n, replace = TRUE, prob = c(0.3, 0.25, 0.45))
      a: ifelse(runif(n) < 0.88, ton, sample(c(1, 2, 3), n, replace = TRUE))
      b: ifelse(runif(n) < 0.82, ton, sample(c(1, 2, 3), n, replace = TRUE))
datasets:
  rare:
    simulate:
      seed: 3
      n: 200
      columns:
        jest: rbinom(n, 1, 0.03)
        x: rbinom(n, 1, 0.03 + 0.6 * jest)
        y: rbinom(n, 1, 0.03 + 0.6 * jest)

variables:
  a:
    label: {pl: sędzia A, en: rater A, ja: 評定者A}
    levels: &tone
      1: {pl: negatywna, en: negative, ja: 否定的}
      2: {pl: neutralna, en: neutral, ja: 中立的}
      3: {pl: pozytywna, en: positive, ja: 肯定的}
  b: {label: {pl: sędzia B, en: rater B, ja: 評定者B}, levels: *tone}

analyses:
  model: {kind: agreement, raters: [a, b]}
  paradox:
    kind: agreement
    data: rare
    raters: [x, y]
    title: {pl: Rzadka kategoria, en: A rare category, ja: まれなカテゴリ}

expect:
  - 0.61 <= model.estimate < 0.8 and model.p < 0.05
  - paradox.agreement > model.agreement and paradox.estimate < 0.4

summary:
  pl: |
    Kappa Cohena mówi, jak zgodnie dwie osoby przypisują te same obiekty do kategorii, po odliczeniu
    trafień przypadkowych. Jedynka oznacza pełną zgodność, a zero taką, jakiej można oczekiwać, gdy
    oceny są od siebie niezależne. Podawaj ją z przedziałem ufności i z odsetkiem zgodnych ocen, bo
    przy rzadkich kategoriach kappa bywa niska mimo niemal identycznych ocen.
  en: |
    Cohen's kappa says how consistently two people sort the same cases into categories, once chance
    matches are discounted. One means complete agreement, and zero the agreement to expect if the
    ratings were independent. Report it with a confidence interval and the share of matching ratings,
    because with rare categories kappa can be low although the ratings nearly always match.
  ja: |
    Cohenのκ係数は、2人の評定者が同じ対象をカテゴリに分類したときの一致度を、偶然の一致を差し引いて表す。
    1は完全な一致を、0は評定が互いに独立な場合に期待される程度の一致を意味する。
    まれなカテゴリがあると、評定がほとんど一致していても値が低くなるため、信頼区間と一致率をあわせて報告する。

definition:
  pl: |
    **Kappa Cohena** (ang. *Cohen's kappa*, κ) to współczynnik zgodności dwóch sędziów, którzy
    niezależnie od siebie przypisują każdy obiekt do jednej z rozłącznych kategorii [@cohen1960].
    Stosuje się ją przy kodowaniu wypowiedzi i zachowań oraz przy porównywaniu diagnoz.

    Sam odsetek zgodnych ocen daje zbyt korzystny obraz: nawet sędziowie, którzy nie patrzą na materiał, czasem
    wybiorą to samo. Kappa pyta, jaką część drogi od **zgodności przypadkowej** do pełnej udało się
    pokonać. Wartość ujemna oznacza zgodność gorszą od przypadkowej.
  en: |
    **Cohen's kappa** (κ) is a coefficient of agreement between two raters who, independently of each
    other, put every case into one of several mutually exclusive categories [@cohen1960]. It is used
    in coding answers and behaviour, and in comparing diagnoses.

    The plain share of matching ratings overstates agreement: even raters who never look at the material will
    sometimes choose alike. Kappa asks how much of the way from **chance agreement** to complete
    agreement has been covered. A negative value means agreement worse than chance.
  ja: |
    **Cohenのκ係数（Cohen's kappa）**は、2人の評定者が互いに独立に、各対象を重なりのないカテゴリのいずれかに分類したときの一致度を表す[@cohen1960]。
    自由記述や行動のコーディング、診断の比較などに用いられる。

    単純な一致率は、一致の程度を過大に評価する。対象をまったく見ない評定者どうしでも、ときには同じカテゴリを選ぶからである。
    κ係数は、**偶然の一致**から完全な一致までの隔たりのうち、どれだけを埋められたかを表す。
    負の値は、一致が偶然の水準を下回ることを意味する。

formulas:
  pl: |
    Niech $p_o$ oznacza odsetek obiektów ocenionych zgodnie, a $p_e$ odsetek oczekiwany przez przypadek:

    $$\kappa = \frac{p_o - p_e}{1 - p_e}$$ {#eq-kappa}

    Jeśli sędziowie użyli kategorii $j$ z częstościami $a_j$ i $b_j$, to przy niezależnych ocenach
    oboje wybiorą ją z prawdopodobieństwem $a_j b_j$. Po zsumowaniu po wszystkich $k$ kategoriach:

    $$p_e = \sum_{j=1}^{k} a_j b_j$$ {#eq-chance}

    Gdy kategorie są uporządkowane, **kappa ważona** [@cohen1968] częściowo zalicza oceny bliskie.
    Para ocen $i$, $j$ wchodzi wtedy do $p_o$ i $p_e$ z wagą liniową ($q = 1$) albo kwadratową ($q = 2$):

    $$w_{ij} = 1 - \left(\frac{|i - j|}{k - 1}\right)^{q}$$ {#eq-weights}
  en: |
    Let $p_o$ be the share of cases rated alike, and $p_e$ the share expected by chance:

    $$\kappa = \frac{p_o - p_e}{1 - p_e}$$ {#eq-kappa}

    If the raters used category $j$ with relative frequencies $a_j$ and $b_j$, independent ratings
    would both fall in it with probability $a_j b_j$. Summed over all $k$ categories:

    $$p_e = \sum_{j=1}^{k} a_j b_j$$ {#eq-chance}

    For ordered categories, **weighted kappa** [@cohen1968] gives partial credit for near misses. A
    pair of ratings $i$, $j$ then enters $p_o$ and $p_e$ with a linear ($q = 1$) or quadratic ($q = 2$) weight:

    $$w_{ij} = 1 - \left(\frac{|i - j|}{k - 1}\right)^{q}$$ {#eq-weights}
  ja: |
    評定が一致した対象の割合を$p_o$、偶然に期待される一致の割合を$p_e$とする。

    $$\kappa = \frac{p_o - p_e}{1 - p_e}$$ {#eq-kappa}

    2人がカテゴリ$j$を用いた割合を$a_j$、$b_j$とすると、評定が独立なら、ともに$j$を選ぶ確率は$a_j b_j$である。
    これを$k$個のカテゴリについて合計する。

    $$p_e = \sum_{j=1}^{k} a_j b_j$$ {#eq-chance}

    カテゴリに順序がある場合、**重み付きκ係数**[@cohen1968]は、近い評定を部分的な一致とみなす。
    評定の組$i$、$j$は、線形（$q = 1$）または2次（$q = 2$）の重みで$p_o$と$p_e$に算入される。

    $$w_{ij} = 1 - \left(\frac{|i - j|}{k - 1}\right)^{q}$$ {#eq-weights}

example:
  pl: |
    Dwoje sędziów oceniło, czy opinia o kursie jest negatywna, neutralna, czy pozytywna. Symulowany
    materiał liczy {{ model.n }} {{ model.n | plural("opinię", "opinie", "opinii") }}. Oceny zgodne leżą
    na przekątnej [tabeli @tbl-model-counts] i stanowią {{ model.observed }} wszystkich.

    {{ model.tables.counts }}

    Zgodność przypadkowa zależy tylko od tego, jak często każdy sędzia sięgał po każdą kategorię
    (@fig-model-bars). Ze [wzoru @eq-chance] wynosi ona {{ model.expected }}.

    {{ model.figures.bars }}

    Po podstawieniu do [wzoru @eq-kappa]:

    $$\kappa = \frac{{{ model.observed | stat("probability") | digits(3) }} - {{ model.expected | stat("probability") | digits(3) }}}{1 - {{ model.expected | stat("probability") | digits(3) }}} \approx {{ model.estimate }}$$

    [[confidence-interval|Przedział ufności]] sięga od {{ model.lower }} do {{ model.upper }}. Mówi on więcej niż
    test istotności, bo zgodność lepsza od przypadkowej to bardzo niskie wymaganie.
  en: |
    Two raters judged whether each comment on a course was negative, neutral or positive. There are
    {{ model.n }} simulated comments. Matching ratings lie on the diagonal of @tbl-model-counts and make
    up {{ model.observed }} of the total.

    {{ model.tables.counts }}

    Chance agreement depends only on how often each rater used each category (@fig-model-bars).
    By @eq-chance it is {{ model.expected }}.

    {{ model.figures.bars }}

    @eq-kappa then gives:

    $$\kappa = \frac{{{ model.observed | stat("probability") | digits(3) }} - {{ model.expected | stat("probability") | digits(3) }}}{1 - {{ model.expected | stat("probability") | digits(3) }}} \approx {{ model.estimate }}$$

    The [[confidence-interval|confidence interval]] runs from {{ model.lower }} to {{ model.upper }}. It says more than
    the significance test, because doing better than chance is a very low bar.
  ja: |
    2人の評定者が、講座への感想を否定的・中立的・肯定的のいずれかに分類した。
    感想はシミュレーションで生成した{{ model.n }}件である。
    一致した評定は@tbl-model-countsの対角線上にあり、全体の{{ model.observed }}を占める。

    {{ model.tables.counts }}

    偶然の一致率は、各評定者が各カテゴリを用いた割合（@fig-model-bars）だけで決まり、@eq-chanceから{{ model.expected }}となる。

    {{ model.figures.bars }}

    これらを@eq-kappaに代入する。

    $$\kappa = \frac{{{ model.observed | stat("probability") | digits(3) }} - {{ model.expected | stat("probability") | digits(3) }}}{1 - {{ model.expected | stat("probability") | digits(3) }}} \approx {{ model.estimate }}$$

    [[confidence-interval|信頼区間]]は{{ model.lower }}から{{ model.upper }}である。
    偶然を上回ることは最低限の条件にすぎないため、有意性検定よりも信頼区間のほうが判断に役立つ。

reporting:
  pl: |
    Podaj liczbę sędziów i obiektów, odsetek zgodnych ocen oraz kappę z przedziałem ufności:

    > Dwoje sędziów niezależnie przypisało każdą opinię (*N* = {{ model.n }}) do jednej z trzech kategorii.
    > Oceny pokrywały się w {{ model.agreement }} przypadków, a zgodność była znaczna,
    > {{ apa(model.estimate, model.ci) }}.
  en: |
    Give the numbers of raters and cases, the share of matching ratings, and kappa with its interval:

    > Two raters independently assigned each comment (*N* = {{ model.n }}) to one of three categories.
    > Their ratings matched in {{ model.agreement }} of cases, and agreement was substantial,
    > {{ apa(model.estimate, model.ci) }}.
  ja: |
    評定者と対象の数、一致率、κ係数とその信頼区間を記す。

    > 2名の評定者が独立に、各感想（*N* = {{ model.n }}）を3つのカテゴリのいずれかに分類した。
    > 一致率は{{ model.agreement }}であり、かなりの一致が得られた（{{ apa(model.estimate, model.ci) }}）。

pitfalls:
  - pl: |
      **Rzadka kategoria obniża kappę.** W drugiej symulacji sędziowie szukali zjawiska, które prawie
      nie występuje. Zgodzili się w {{ paradox.agreement }} przypadków, ale zgodność przypadkowa wynosiła aż
      {{ paradox.expected }}, więc {{ apa(paradox.estimate) }} [@feinstein1990]. Pokaż wtedy całą tabelę ocen.
    en: |
      **A rare category lowers kappa.** In a second simulation the raters looked for something that
      hardly ever occurs. They agreed on {{ paradox.agreement }} of cases, but chance agreement was as high as
      {{ paradox.expected }}, so {{ apa(paradox.estimate) }} [@feinstein1990]. In such a case, show the whole table.
    ja: |
      **まれなカテゴリがあると値が下がる。**2つ目のシミュレーションでは、めったに生じない事象の有無を判定した。
      一致率は{{ paradox.agreement }}であったが、偶然の一致率も{{ paradox.expected }}に達するため、
      {{ apa(paradox.estimate) }}にとどまる[@feinstein1990]。このような場合はクロス集計表全体を示す。
  - pl: |
      **Związek to nie zgodność.** Sędzia, który zawsze ocenia o stopień wyżej od drugiego, da idealną
      [[pearson-correlation|korelację]] i istotny wynik [[chi-square-test|testu chi-kwadrat]], choć żadna para ocen się nie pokrywa.
    en: |
      **Association is not agreement.** A rater who is always one grade above the other gives a perfect
      [[pearson-correlation|correlation]] and a significant [[chi-square-test|chi-square test]], although no two ratings match.
    ja: |
      **関連と一致は異なる。**一方が常に1段階高く評定すれば、[[pearson-correlation|相関]]は完全で[[chi-square-test|カイ二乗検定]]も有意になるが、
      一致する評定は1つもない。
  - pl: |
      **Licz kappę przed uzgodnieniem ocen.** Po wspólnym omówieniu rozbieżności oceny nie są już
      niezależne, a współczynnik nie mówi nic o jakości klucza kodowego.
    en: |
      **Compute kappa before the raters confer.** Once they have talked their differences through, the
      ratings are no longer independent, and the coefficient says nothing about the coding scheme.
    ja: |
      **協議の前の評定で計算する。**不一致を話し合った後の評定は独立ではなく、係数は分類基準の質を表さない。
  - pl: |
      **Wybierz wagi przed analizą i je nazwij.** Kappa bez wag, z wagami liniowymi i z kwadratowymi
      (@eq-weights) to zwykle dla tych samych danych różne liczby. Wagi mają sens tylko dla kategorii uporządkowanych.
    en: |
      **Choose the weights in advance, and name them.** Plain, linear and quadratic kappa (@eq-weights)
      give different numbers for the same data. Weights make sense only for ordered categories.
    ja: |
      **重みは事前に決めて明記する。**重みなし、線形、2次（@eq-weights）では、同じデータでも値が異なる。
      重みを使えるのは、カテゴリに順序がある場合だけである。

reproduce:
  input:
    pl: Dwa symulowane zbiory, w których wiersz to jeden obiekt, a każdy sędzia ma swoją kolumnę (`a` i `b` w przykładzie, `x` i `y` dla rzadkiej kategorii).
    en: Two simulated data sets with a row for each case and a column for each rater (`a` and `b` in the example, `x` and `y` for the rare category).
    ja: シミュレーションで生成した2つのデータ。1行が1つの対象、1列が1人の評定者に対応する（計算例では`a`と`b`、まれなカテゴリの例では`x`と`y`）。
  read:
    pl: Pod tabelą ocen znajdziesz zgodność obserwowaną (`observed`), przypadkową (`expected`) i kappę, a niżej jej przedział ufności.
    en: Below the table of ratings, find the `observed` and `expected` agreement and kappa, then its confidence interval.
    ja: クロス集計表の下で、観測された一致率（`observed`）、偶然の一致率（`expected`）、κ係数、信頼区間を確認する。

faq:
  - question:
      pl: Jaka wartość kappy jest wystarczająca?
      en: How high should kappa be?
      ja: κ係数はいくつ以上あればよいか
    answer:
      pl: |
        Według popularnej konwencji [@landis1977] zgodność jest umiarkowana od {{ 0.41 | stat("kappa") }},
        znaczna od {{ 0.61 | stat("kappa") }} i niemal doskonała od {{ 0.81 | stat("kappa") }}. Progi są umowne:
        gdy od oceny zależy czyjaś diagnoza, wymagaj więcej i patrz na dolną granicę przedziału ufności.
      en: |
        By a popular convention [@landis1977], agreement is moderate from {{ 0.41 | stat("kappa") }},
        substantial from {{ 0.61 | stat("kappa") }} and almost perfect from {{ 0.81 | stat("kappa") }}. The bounds
        are arbitrary: where someone's diagnosis depends on the rating, ask for more and look at the interval's lower limit.
      ja: |
        よく使われる基準[@landis1977]では、{{ 0.41 | stat("kappa") }}以上を中程度の一致、{{ 0.61 | stat("kappa") }}以上をかなりの一致、
        {{ 0.81 | stat("kappa") }}以上をほぼ完全な一致とする。ただし区切りは便宜的である。
        診断のように影響の大きい評定ではより高い値を求め、信頼区間の下限にも注目する。
  - question:
      pl: Co zrobić, gdy sędziów jest więcej niż dwóch?
      en: What if there are more than two raters?
      ja: 評定者が3人以上の場合はどうするか
    answer:
      pl: Kappa Cohena dotyczy jednej pary. Możesz podać ją dla każdej pary osobno albo użyć miary dla wielu sędziów, takiej jak kappa Fleissa lub alfa Krippendorffa.
      en: Cohen's kappa is for one pair. Report it for each pair, or use a measure for many raters, such as Fleiss's kappa or Krippendorff's alpha.
      ja: Cohenのκ係数は2人の場合の指標である。すべての組について報告するか、Fleissのκ係数やKrippendorffのα係数など、多人数用の指標を用いる。
  - question:
      pl: Czy kappa nadaje się do ocen liczbowych?
      en: Does kappa suit ratings that are numbers?
      ja: 量的な評定にもκ係数を使えるか
    answer:
      pl: Dla kilku uporządkowanych stopni użyj kappy ważonej. Dla punktów, czasu i innych pomiarów ciągłych właściwy jest współczynnik korelacji wewnątrzklasowej, ICC [@shrout1979].
      en: For a few ordered grades, use weighted kappa. For scores, times and other continuous measurements, use the intraclass correlation, or ICC [@shrout1979].
      ja: 数段階の順序尺度には重み付きκ係数を用いる。得点や時間などの連続量には、級内相関係数[@shrout1979]が適している。

related: [cronbachs-alpha, chi-square-test, pearson-correlation, confidence-interval]
