layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Tabela APA dla regresji logistycznej, en: APA table for logistic regression, ja: ロジスティック回帰のAPA形式の表}
reading: {pl: "", en: "", ja: ろじすてぃっくかいきのえーぴーえーけいしきのひょう}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [Raportowanie regresji logistycznej]
  en: [Reporting logistic regression]
  ja: [ロジスティック回帰の結果の書き方（ろじすてぃっくかいきのけっかのかきかた）]
title:
  pl: Jak przedstawić regresję logistyczną w tabeli zgodnej z APA?
  en: How do you present a logistic regression in an APA table?
  ja: ロジスティック回帰の結果をAPA形式の表にどうまとめるか
subtitle:
  pl: Które kolumny podać, jak zapisać liczby i co umieścić w adnotacji pod tabelą.
  en: Which columns to give, how to write the numbers, and what goes in the note.
  ja: 表に載せる列、数値の書き方、注に記す内容を整理する。

data:
  simulate:
    seed: 88
    n: 500
    columns:
      wiek: round(runif(n, 18, 80))
      polityka: sample(1:5, n, TRUE, c(0.15, 0.25, 0.3, 0.2, 0.1))
      edukacja: sample(1:3, n, TRUE, c(0.3, 0.38, 0.32))
      glos: rbinom(n, 1, plogis(-2.4 + 0.025 * wiek + 0.5 * polityka + 0.25 * (edukacja == 2) + 0.9 * (edukacja == 3)))
  derive:
    dekady: wiek / 10

variables:
  dekady: {label: {pl: wiek (w dekadach), en: age (in decades), ja: 年齢（10歳単位）}}
  polityka: {label: {pl: zainteresowanie polityką, en: interest in politics, ja: 政治への関心}}
  edukacja:
    label: {pl: wykształcenie, en: education, ja: 最終学歴}
    levels:
      1: {pl: niższe niż średnie, en: below secondary, ja: 中学}
      2: {pl: średnie, en: secondary, ja: 高校}
      3: {pl: wyższe, en: higher, ja: 大学}
  glos:
    label: {pl: udział w wyborach, en: turnout, ja: 投票参加}
    levels:
      0: {pl: nie głosowano, en: did not vote, ja: 棄権}
      1: {pl: głosowano, en: voted, ja: 投票}

analyses:
  model: {kind: logistic, formula: glos ~ dekady + polityka + edukacja}

tables:
  turnout:
    from: model.coefficients
    caption:
      pl: Wiek, zainteresowanie polityką i wykształcenie jako predyktory udziału w wyborach
      en: Age, interest in politics and education as predictors of turnout
      ja: 投票参加を目的変数とするロジスティック回帰分析の結果

expect:
  - model.lr_test.p < 0.05
  - model.coefficients.dekady.odds_ratio_lower > 1 and model.coefficients.polityka.odds_ratio_lower > 1
  - model.coefficients.edukacja3.odds_ratio_lower > 1
  - model.coefficients.edukacja2.p > 0.05

summary:
  pl: |
    Dla każdego predyktora podaj współczynnik, jego błąd standardowy, statystykę testową, wartość p oraz iloraz szans
    z przedziałem ufności. Nad tabelą umieść numer i tytuł, a pod nią adnotację z wielkością próby i kodowaniem zmiennej zależnej.
    Wskaż kategorie odniesienia i używaj wyłącznie linii poziomych.
  en: |
    For each predictor give the coefficient, its standard error, the test statistic, the p value, and the odds ratio with
    its confidence interval. Put a number and a title above the table, and under it a note with the sample size and the
    coding of the outcome. Name the reference categories, and use horizontal rules only.
  ja: |
    説明変数ごとに、係数、標準誤差、検定統計量、p値、オッズ比とその信頼区間を示す。
    表の上に番号と表題を、下の注にサンプルサイズと目的変数のコード化を記す。
    参照カテゴリを明記し、罫線は横線だけにする。

definition:
  pl: |
    **Tabela w stylu APA** (ang. *APA-style table*) ma pogrubiony numer, tytuł pisany kursywą, nagłówek nad każdą kolumną
    i w razie potrzeby adnotację [@apa2020]. Powinna być zrozumiała bez czytania tekstu. Podręcznik APA nie narzuca zestawu kolumn
    dla [[logistic-regression|regresji logistycznej]]; zwykle podaje się te:

    | Kolumna | Znaczenie | W SPSS | W R |
    | --- | --- | --- | --- |
    | *b* | współczynnik | B | `Estimate` |
    | *SE* | błąd standardowy | Błąd standardowy | `Std. Error` |
    | *z* | statystyka Walda | Wald (*z*²) | `z value` |
    | *p* | [[p-value\|wartość *p*]] | Istotność | `Pr(>\|z\|)` |
    | *OR* | [[odds-ratio\|iloraz szans]] | Exp(B) | `exp(coef(fit))` |

    Liczby zaokrąglaj na ogół do dwóch miejsc dziesiętnych, a *p* do trzech. Zero przed kropką pomijaj tylko tam, gdzie
    wartość nie może przekroczyć jedności: w *p* tak, w *b* i *OR* nie. Jeśli używasz przecinka dziesiętnego, zero pisz zawsze.
    Symbole łacińskie pisz kursywą.
  en: |
    An **APA-style table** has a bold number, an italic title, a heading over each column and, where needed, a note
    [@apa2020]. It should make sense without the text. The manual prescribes no set of columns for
    [[logistic-regression|logistic regression]]; these are the usual ones:

    | Column | Meaning | In SPSS | In R |
    | --- | --- | --- | --- |
    | *b* | coefficient | B | `Estimate` |
    | *SE* | standard error | S.E. | `Std. Error` |
    | *z* | Wald statistic | Wald (*z*²) | `z value` |
    | *p* | [[p-value\|*p* value]] | Sig. | `Pr(>\|z\|)` |
    | *OR* | [[odds-ratio\|odds ratio]] | Exp(B) | `exp(coef(fit))` |

    As a rule, round to two decimals, and *p* to three. Drop the leading zero only where a value can't exceed one: in *p*,
    but not in *b* or *OR*. Set Latin symbols in italics.
  ja: |
    **APA形式の表（APA-style table）**は、太字の番号、斜体の表題（欧文の場合）、各列の見出し、および必要に応じた注からなる[@apa2020]。
    本文を読まなくても理解できるように作る。
    [[logistic-regression|ロジスティック回帰]]の表に載せる列は規定されていないが、次のものが一般的である。

    | 列 | 意味 | SPSS | R |
    | --- | --- | --- | --- |
    | *b* | 係数 | B | `Estimate` |
    | *SE* | 標準誤差 | 標準誤差 | `Std. Error` |
    | *z* | Wald統計量 | Wald（*z*²） | `z value` |
    | *p* | [[p-value\|*p*値]] | 有意確率 | `Pr(>\|z\|)` |
    | *OR* | [[odds-ratio\|オッズ比]] | Exp(B) | `exp(coef(fit))` |

    数値は原則として小数第2位まで、*p*値は第3位まで示す。
    小数点の前の0を省くのは、*p*値のように1を超えない値だけであり、*b*や*OR*では省かない。ラテン文字の記号は斜体にする。

formulas:
  pl: |
    Cały wiersz wynika ze współczynnika $b$ i jego błędu standardowego $SE$, więc łatwo sprawdzić, czy dobrze go przepisano:

    $$z = \frac{b}{SE}, \quad OR = e^{b}$$ {#eq-row}

    Granice {{ 0.95 | percent }} [[confidence-interval|przedziału ufności]] Walda dla ilorazu szans to:

    $$\exp(b \pm {{ 1.96 }} \cdot SE)$$ {#eq-interval}
  en: |
    A whole row follows from the coefficient $b$ and its standard error $SE$, which makes copying errors easy to find:

    $$z = \frac{b}{SE}, \quad OR = e^{b}$$ {#eq-row}

    The limits of the {{ 0.95 | percent }} Wald [[confidence-interval|confidence interval]] for the odds ratio are:

    $$\exp(b \pm {{ 1.96 }} \cdot SE)$$ {#eq-interval}
  ja: |
    各行の値はすべて係数$b$と標準誤差$SE$から求められるため、転記の誤りは簡単に点検できる。

    $$z = \frac{b}{SE}, \quad OR = e^{b}$$ {#eq-row}

    オッズ比の{{ 0.95 | percent }} Wald[[confidence-interval|信頼区間]]の下限と上限は次のとおりである。

    $$\exp(b \pm {{ 1.96 }} \cdot SE)$$ {#eq-interval}

example:
  pl: |
    Symulowany sondaż objął {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}; w wyborach głosowało
    {{ model.event_rate }} z nich. Predyktorami są wiek, zainteresowanie polityką (od 1 do 5) i wykształcenie.
    @tbl-turnout może posłużyć za wzór.

    {{ tables.turnout }}

    Wykształcenie ma trzy kategorie, ale tylko dwa współczynniki: oba są porównaniami z wykształceniem niższym niż średnie.
    Wiek podano w dekadach, bo iloraz szans dla jednego roku wyniósłby
    {{ (model.coefficients.dekady.estimate / 10) | exp | stat("odds_ratio") }} i wyglądałby niepozornie.
    Przy wielu predyktorach tabelę dobrze uzupełnia wykres (@fig-model-odds_ratios).

    {{ model.figures.odds_ratios }}
  en: |
    A simulated survey covers {{ model.n }} people, of whom {{ model.event_rate }} voted. The predictors are age, interest in
    politics (from 1 to 5) and education. @tbl-turnout can serve as a template.

    {{ tables.turnout }}

    Education has three categories but only two coefficients: both are comparisons with education below secondary. Age is
    in decades, because the odds ratio for one year would be
    {{ (model.coefficients.dekady.estimate / 10) | exp | stat("odds_ratio") }} and look slight. With many predictors, a
    plot is a good companion to the table (@fig-model-odds_ratios).

    {{ model.figures.odds_ratios }}
  ja: |
    シミュレーションで生成した{{ model.n }}人の調査データでは、{{ model.event_rate }}が選挙で投票した。
    説明変数は、年齢、政治への関心（5件法）、最終学歴である。@tbl-turnoutは、ひな形として利用できる。

    {{ tables.turnout }}

    最終学歴のカテゴリは3つであるが、係数は2つであり、どちらも「中学」との比較を表す。
    年齢を10歳単位としたのは、1歳あたりのオッズ比では{{ (model.coefficients.dekady.estimate / 10) | exp | stat("odds_ratio") }}となり、関連の大きさが伝わりにくいためである。
    説明変数が多い場合は、図を添えるとわかりやすい（@fig-model-odds_ratios）。

    {{ model.figures.odds_ratios }}

reporting:
  pl: |
    W tekście odeślij do tabeli, podaj dopasowanie modelu i najważniejsze wnioski. Nie powtarzaj wszystkich liczb:

    > Model regresji logistycznej (@tbl-turnout) był istotnie lepiej dopasowany do danych niż model zerowy,
    > {{ model.lr_test }}; *R*² Nagelkerkego = {{ model.r2.nagelkerke }}. Szansa udziału w wyborach była większa u osób
    > starszych i bardziej zainteresowanych polityką. W porównaniu z wykształceniem niższym niż średnie była większa przy
    > wykształceniu wyższym, {{ apa(model.coefficients.edukacja3.odds_ratio, model.coefficients.edukacja3.odds_ratio_ci) }},
    > a przy średnim nie różniła się istotnie.
  en: |
    In the text, refer to the table and give the model's fit and the main findings. Don't repeat every number:

    > The logistic regression (@tbl-turnout) fitted the data significantly better than the null model, {{ model.lr_test }},
    > Nagelkerke's *R*² = {{ model.r2.nagelkerke }}. The odds of voting were higher among older people and those more
    > interested in politics. Compared with education below secondary, they were higher for higher education,
    > {{ apa(model.coefficients.edukacja3.odds_ratio, model.coefficients.edukacja3.odds_ratio_ci) }}, and did not differ
    > significantly for secondary education.
  ja: |
    本文では表に言及し、モデルの当てはまりと主な結果を述べる。表の数値をすべて繰り返す必要はない。

    > ロジスティック回帰分析の結果を@tbl-turnoutに示す。
    > モデルの当てはまりはヌルモデルより有意によく（{{ model.lr_test }}）、Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}であった。
    > 投票のオッズは、年齢が高いほど、また政治への関心が強いほど高かった。
    > 中学卒と比べて、大学卒ではオッズが高く（{{ apa(model.coefficients.edukacja3.odds_ratio, model.coefficients.edukacja3.odds_ratio_ci) }}）、
    > 高校卒では有意な差はみられなかった。

pitfalls:
  - pl: |
      **Nie wklejaj wydruku z programu.** Zastąp nazwy kolumn z pliku pełnymi nazwami zmiennych, usuń linie pionowe
      i zbędne cyfry. Jeśli program pokazuje *p* złożone z samych zer, napisz *p* < {{ 0.001 | stat("p") }}.
    en: |
      **Don't paste the program's output.** Replace column names with the variables' full names, and remove vertical rules
      and spare digits. If the program shows a *p* of nothing but zeros, write *p* < {{ 0.001 | stat("p") }}.
    ja: |
      **ソフトウェアの出力をそのまま貼らない。**データの列名は変数の正式な名称に改め、縦線と余分な桁を除く。
      *p*値が0だけで表示された場合は、*p* < {{ 0.001 | stat("p") }}と書く。
  - pl: |
      **Zaznacz, czego dotyczy przedział.** Dla wykształcenia wyższego przedział dla *b* to
      {{ model.coefficients.edukacja3.ci }}, a dla *OR* {{ model.coefficients.edukacja3.odds_ratio_ci }}. Pierwszy porównuje
      się z zerem, drugi z jednością.
    en: |
      **Say what the interval is for.** For higher education, the interval for *b* is {{ model.coefficients.edukacja3.ci }}
      and that for the *OR* is {{ model.coefficients.edukacja3.odds_ratio_ci }}. The first is compared with zero, the second with one.
    ja: |
      **何の信頼区間かを明示する。**大学卒の場合、*b*の区間は{{ model.coefficients.edukacja3.ci }}、
      *OR*の区間は{{ model.coefficients.edukacja3.odds_ratio_ci }}である。前者は0と、後者は1と比べる。
  - pl: |
      **Kolumna „Wald” w SPSS to nie *z*.** Przy jednym stopniu swobody jest to *z*², czyli statystyka χ². Wartość *p* jest
      ta sama, ale nagłówek musi odpowiadać liczbom.
    en: |
      **SPSS's "Wald" column is not *z*.** With one degree of freedom it is *z*², a χ² statistic. The *p* value is the same,
      but the heading must match the numbers.
    ja: |
      **SPSSの「Wald」の列は*z*ではない。**自由度が1の場合、この値は*z*²、すなわちχ²統計量である。*p*値は同じであるが、見出しは数値に合わせる。
  - pl: |
      **Nie pomijaj nieistotnych wierszy.** Każdy współczynnik zależy od pozostałych zmiennych w modelu, więc czytelnik
      musi widzieć je wszystkie.
    en: |
      **Don't leave out the non-significant rows.** Each coefficient depends on the other variables in the model, so the
      reader needs to see them all.
    ja: |
      **有意でない行を省かない。**各係数はモデルに含まれるほかの変数に依存するため、すべての変数を示す必要がある。

reproduce:
  input:
    pl: "Symulowane dane: `wiek` w latach, `polityka` od 1 do 5, `edukacja` od 1 do 3; `glos` równa się 1, jeśli osoba głosowała."
    en: "Simulated data: `wiek` (age) in years, `polityka` (interest) from 1 to 5, `edukacja` (education) from 1 to 3; `glos` is 1 if the person voted."
    ja: シミュレーションで生成したデータ。`wiek`は年齢、`polityka`は政治への関心、`edukacja`は最終学歴であり、`glos`は投票した場合に1をとる。
  read:
    pl: Pierwsze cztery kolumny tabeli weź z podsumowania modelu. Następny krok oblicza ilorazy szans i przedziały ze [wzoru @eq-interval].
    en: Take the table's first four columns from the model's summary. The next step gives the odds ratios, and the intervals of @eq-interval.
    ja: 表の最初の4列は、モデルの要約から転記する。続く出力が、オッズ比と@eq-intervalによる信頼区間である。

faq:
  - question:
      pl: Czy podawać wyraz wolny?
      en: Should I include the intercept?
      ja: 切片は表に載せるべきか
    answer:
      pl: |
        Tak, bo bez niego nie da się obliczyć przewidywanych prawdopodobieństw. Zwykle się go nie interpretuje. Jego $e^{b}$
        nie jest ilorazem szans, lecz szansą przy wszystkich predyktorach równych zeru, więc tę komórkę można zostawić pustą.
      en: |
        Yes: without it nobody can work out predicted probabilities. It usually isn't interpreted. Its $e^{b}$ is not an odds
        ratio but the odds when every predictor is zero, so that cell may be left empty.
      ja: |
        載せる。切片がなければ予測確率を計算できないからである。ただし、通常は解釈しない。
        切片の$e^{b}$はオッズ比ではなく、すべての説明変数が0のときのオッズであるため、その欄は空けておいてもよい。
  - question:
      pl: Gwiazdki czy dokładne wartości p?
      en: Asterisks or exact p values?
      ja: アスタリスクと正確なp値のどちらを使うか
    answer:
      pl: |
        APA zaleca dokładne wartości [@apa2020]. Gwiazdki przydają się, gdy tabela zestawia kilka modeli i brakuje miejsca;
        objaśnij je wtedy w adnotacji. W tej samej adnotacji możesz podać test modelu i [[pseudo-r2|pseudo-R²]].
      en: |
        APA prefers exact values [@apa2020]. Asterisks help when a table sets several models side by side and space is short;
        explain them in the note. The note can also hold the model's test and a [[pseudo-r2|pseudo-R²]].
      ja: |
        APAは正確な値の記載を推奨している[@apa2020]。複数のモデルを並べて紙幅が足りない場合はアスタリスクを用い、その意味を注に記す。
        注には、モデル全体の検定結果や[[pseudo-r2|疑似決定係数]]を載せてもよい。
  - question:
      pl: Dlaczego przedziały z R różnią się od tych z SPSS?
      en: Why do R’s intervals differ from SPSS’s?
      ja: RとSPSSで信頼区間が異なるのはなぜか
    answer:
      pl: |
        SPSS podaje przedziały Walda, a `confint()` w R wyznacza je z profilu wiarygodności. W dużych próbach są niemal takie
        same, w małych dokładniejsze są te drugie. Przedziały Walda oblicza w R funkcja `confint.default()`. Napisz, których użyto.
      en: |
        SPSS gives Wald intervals, while R's `confint()` profiles the likelihood. In large samples they nearly agree; in small
        ones the profile is more reliable. R gives Wald's with `confint.default()`. Say which you used.
      ja: |
        SPSSはWald信頼区間を、Rの`confint()`はプロファイル尤度に基づく信頼区間を出力するためである。
        大標本ではほぼ一致し、小標本では後者のほうが信頼できる。RでWald信頼区間を求めるには`confint.default()`を使う。どちらを用いたかを明記する。

related: [logistic-regression, odds-ratio, pseudo-r2, confidence-interval, p-value]
guides: [guide-logistic-regression]
