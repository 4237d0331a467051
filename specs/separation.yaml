layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Separacja, en: Separation, ja: 分離}
reading: {pl: "", en: "", ja: ぶんり}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [Metoda Firtha, Separacja całkowita, Separacja quasi-całkowita]
  en: [Firth’s method, Complete separation, Quasi-complete separation]
  ja: [Firth法（ふぁーすほう）, 完全分離（かんぜんぶんり）, 準完全分離（じゅんかんぜんぶんり）]
title:
  pl: Czym jest separacja w regresji logistycznej i co z nią zrobić?
  en: What is separation in logistic regression, and what can you do about it?
  ja: ロジスティック回帰の分離とは何か、どう対処するか
subtitle:
  pl: Sytuacja, w której predyktory bezbłędnie wskazują wynik, a współczynnik dąży do nieskończoności.
  en: When the predictors give the outcome away without error, and a coefficient runs off to infinity.
  ja: 説明変数から結果が例外なく決まるために、係数の推定値が発散する現象である。

data:
  simulate:
    seed: 70
    n: 120
    columns:
      kask: rbinom(n, 1, 0.35)
      uraz: rbinom(n, 1, 0.22 - 0.2 * kask)

variables:
  kask:
    label: {pl: kask, en: helmet, ja: ヘルメット}
    levels:
      0: {pl: bez kasku, en: not worn, ja: 非着用}
      1: {pl: w kasku, en: worn, ja: 着用}
  uraz:
    label: {pl: poważny uraz głowy, en: serious head injury, ja: 重い頭部外傷}
    levels:
      0: {pl: brak urazu, en: no injury, ja: 外傷なし}
      1: {pl: uraz, en: injury, ja: 外傷あり}

analyses:
  plain:
    kind: logistic
    title: {pl: Zwykła regresja logistyczna, en: Ordinary logistic regression, ja: 通常のロジスティック回帰}
    formula: uraz ~ kask
    expect_problem: separation
  firth:
    kind: logistic
    title: {pl: Metoda Firtha, en: Firth’s method, ja: Firth法}
    formula: uraz ~ kask
    method: firth

values:
  helmet_injured: {expr: sum(kask == 1 & uraz == 1), as: count}
  bare_injured: {expr: sum(kask == 0 & uraz == 1), as: count}

expect:
  - values.helmet_injured == 0 and 0 < values.bare_injured < data.kask.count["0"]
  - plain.steps["10"].estimate < plain.steps["6"].estimate < plain.steps["2"].estimate < 0
  - plain.steps["10"].se > 2 * (plain.steps["10"].estimate | abs)
  - firth.coefficients.kask1.p < 0.05 and firth.coefficients.kask1.odds_ratio_upper < 1
  - firth.coefficients.kask1.odds_ratio_upper > 100 * firth.coefficients.kask1.odds_ratio_lower

summary:
  pl: |
    Separacja występuje na przykład wtedy, gdy w jednej z grup zdarzenie nie dotyczy nikogo albo dotyczy wszystkich.
    Zwykła regresja logistyczna nie ma wtedy skończonego rozwiązania, choć program często wypisuje ogromny współczynnik
    z jeszcze większym błędem standardowym. Nie podawaj tych liczb. Skończone oszacowania daje metoda Firtha.
  en: |
    Separation occurs when, for example, nobody in one group has the event, or everybody does. Ordinary logistic
    regression then has no finite solution, though software often prints a huge coefficient with an even larger
    standard error. Don't report those numbers. Firth's method gives finite estimates.
  ja: |
    分離は、ある群でイベントが1件も起きていない場合や、全員に起きている場合などに生じる。
    このとき通常のロジスティック回帰には有限の解がないが、ソフトウェアは極端な係数と、さらに大きな標準誤差を出力することが多い。
    この値を報告してはならない。Firth法を用いれば有限の推定値が得られる。

definition:
  pl: |
    **Separacja** (ang. *separation*) oznacza, że jeden predyktor albo ich kombinacja oddziela osoby ze zdarzeniem od
    pozostałych [@albert1984]. Jest **całkowita**, gdy granica dzieli bezbłędnie wszystkich, na przykład zdali dokładnie
    ci, którzy uczyli się ponad dziesięć godzin. Jest **quasi-całkowita**, gdy oba wyniki spotykają się tylko na samej
    granicy; najczęściej zdradza ją zero w tabeli krzyżowej.

    Model [[logistic-regression|regresji logistycznej]] próbuje wtedy przewidzieć prawdopodobieństwo równe dokładnie zeru
    lub jedności, a do tego potrzeba nieskończonego współczynnika. Sprzyjają temu małe próby, rzadkie zdarzenia
    i kategorie o małej liczebności.
  en: |
    **Separation** means that one predictor, or a combination of them, divides those with the event from the rest
    [@albert1984]. It is **complete** when a boundary sorts everyone without error, as when exactly those who studied
    for over ten hours passed. It is **quasi-complete** when the two outcomes meet only on the boundary itself; the
    usual sign is a zero in a cross-table.

    A [[logistic-regression|logistic regression]] then tries to predict a probability of exactly zero or one, and that
    takes an infinite coefficient. Small samples, rare events and small categories make it more likely.
  ja: |
    **分離（separation）**とは、1つの説明変数またはその組み合わせによって、イベントのある人とない人が分けられてしまう状態をいう[@albert1984]。
    「10時間を超えて勉強した人だけが全員合格した」のように、境界が全員を誤りなく分ける場合を**完全分離**という。
    境界の上でだけ両方の結果が混在する場合は**準完全分離**といい、クロス表に度数0のセルがあるのが典型である。

    このとき[[logistic-regression|ロジスティック回帰]]は、ちょうど0または1の確率を予測しようとするが、それには無限大の係数が必要になる。
    標本が小さい場合、イベントがまれな場合、人数の少ないカテゴリがある場合に生じやすい。

formulas:
  pl: |
    Przy jednym predyktorze dwuwartościowym współczynnik $\beta$ jest logarytmem [[odds-ratio|ilorazu szans]]. Niech $a$
    i $b$ oznaczają liczby osób ze zdarzeniem i bez niego w jednej grupie, a $c$ i $d$ w drugiej:

    $$\hat\beta = \ln\frac{ad}{bc}$$ {#eq-plain}

    Gdy którakolwiek z tych liczb jest zerem, wynik nie jest skończony. **Metoda Firtha** [@firth1993; @heinze2002] dodaje
    do logarytmu wiarygodności $LL$ karę zależną od wyznacznika macierzy informacji Fishera $I$:

    $$LL^{*} = LL + \tfrac{1}{2} \ln \det I$$ {#eq-penalty}

    W tabeli czteropolowej sprowadza się to do dodania jednej drugiej do każdej komórki:

    $$\hat\beta^{*} = \ln\frac{(a + \frac{1}{2})(d + \frac{1}{2})}{(b + \frac{1}{2})(c + \frac{1}{2})}$$ {#eq-firth}
  en: |
    With one binary predictor, the coefficient $\beta$ is the logarithm of the [[odds-ratio|odds ratio]]. Let $a$ and $b$
    be the numbers with and without the event in one group, and $c$ and $d$ those in the other:

    $$\hat\beta = \ln\frac{ad}{bc}$$ {#eq-plain}

    If any of them is zero, the result isn't finite. **Firth's method** [@firth1993; @heinze2002] adds to the
    log-likelihood $LL$ a penalty from the determinant of the Fisher information matrix $I$:

    $$LL^{*} = LL + \tfrac{1}{2} \ln \det I$$ {#eq-penalty}

    In a two-by-two table this comes down to adding one half to each cell:

    $$\hat\beta^{*} = \ln\frac{(a + \frac{1}{2})(d + \frac{1}{2})}{(b + \frac{1}{2})(c + \frac{1}{2})}$$ {#eq-firth}
  ja: |
    2値の説明変数が1つの場合、係数$\beta$は[[odds-ratio|オッズ比]]の対数である。
    一方の群でイベントが起きた人数と起きなかった人数を$a$、$b$とし、もう一方の群では$c$、$d$とする。

    $$\hat\beta = \ln\frac{ad}{bc}$$ {#eq-plain}

    いずれかが0であれば、この値は有限にならない。
    **Firth法**[@firth1993; @heinze2002]は、Fisher情報行列$I$の行列式に基づく罰則項を、対数尤度$LL$に加える。

    $$LL^{*} = LL + \tfrac{1}{2} \ln \det I$$ {#eq-penalty}

    2×2の分割表では、これは各セルに2分の1を加えることに等しい。

    $$\hat\beta^{*} = \ln\frac{(a + \frac{1}{2})(d + \frac{1}{2})}{(b + \frac{1}{2})(c + \frac{1}{2})}$$ {#eq-firth}

example:
  pl: |
    Symulowane dane dotyczą {{ firth.n }} rowerzystów po wypadku. Poważny uraz głowy stwierdzono u
    {{ values.bare_injured }} spośród {{ data.kask.count["0"] }} osób bez kasku; nie doznała go żadna spośród {{ data.kask.count["1"] }} osób w kasku.
    To separacja quasi-całkowita: @eq-plain wymagałby logarytmu zera.

    Program szuka współczynnika metodą kolejnych przybliżeń. Po dwóch iteracjach oszacowanie wynosi {{ plain.steps["2"].estimate }}, po
    dziesięciu już {{ plain.steps["10"].estimate }} i nadal się nie stabilizuje (@fig-plain-steps). Błąd standardowy rośnie jeszcze
    szybciej: z {{ plain.steps["2"].se }} do {{ plain.steps["10"].se }}. Wynik zależy więc tylko od tego, kiedy program się zatrzyma.

    {{ plain.figures.steps }}

    Metoda Firtha daje skończony współczynnik {{ firth.coefficients.kask1.estimate }}, zgodny ze [wzorem @eq-firth]
    (@tbl-firth-coefficients). Przedział ufności jest bardzo szeroki: dane wskazują kierunek związku, ale jego siłę tylko z grubsza.

    {{ firth.tables.coefficients }}
  en: |
    The simulated data are on {{ firth.n }} cyclists after a crash. A serious head injury was found in
    {{ values.bare_injured }} of the {{ data.kask.count["0"] }} without a helmet, and in none of the {{ data.kask.count["1"] }}
    with one. This is quasi-complete separation: @eq-plain would need the logarithm of zero.

    Software looks for the coefficient by successive approximation. After two iterations it has
    {{ plain.steps["2"].estimate }}, after ten {{ plain.steps["10"].estimate }}, with no end in sight (@fig-plain-steps). The
    standard error grows faster still, from {{ plain.steps["2"].se }} to {{ plain.steps["10"].se }}. So the result depends only
    on when the program stops.

    {{ plain.figures.steps }}

    Firth's method gives a finite coefficient of {{ firth.coefficients.kask1.estimate }}, as @eq-firth does
    (@tbl-firth-coefficients). The interval is very wide: the data show the direction of the association, but its
    strength only roughly.

    {{ firth.tables.coefficients }}
  ja: |
    自転車事故にあった{{ firth.n }}人のデータをシミュレーションで生成した。
    重い頭部外傷は、ヘルメット非着用の{{ data.kask.count["0"] }}人中{{ values.bare_injured }}人にみられ、着用していた{{ data.kask.count["1"] }}人には1人もみられなかった。
    これは準完全分離であり、@eq-plainでは0の対数が必要になる。

    ソフトウェアは反復計算で係数を求める。推定値は2回目で{{ plain.steps["2"].estimate }}、10回目で{{ plain.steps["10"].estimate }}となり、収束しない（@fig-plain-steps）。
    標準誤差はさらに速く、{{ plain.steps["2"].se }}から{{ plain.steps["10"].se }}へ増大する。
    つまり出力される値は、計算をどこで打ち切ったかによって決まる。

    {{ plain.figures.steps }}

    Firth法では有限の係数{{ firth.coefficients.kask1.estimate }}が得られ、@eq-firthの値と一致する（@tbl-firth-coefficients）。
    信頼区間は非常に広い。関連の向きはわかるが、その強さは大まかにしかわからない。

    {{ firth.tables.coefficients }}

reporting:
  pl: |
    Napisz, skąd wzięła się separacja, jakiej metody użyto i jak wyznaczono przedział:

    > Żadna z {{ data.kask.count["1"] }} osób w kasku nie doznała poważnego urazu głowy (separacja quasi-całkowita), dlatego
    > zastosowano regresję logistyczną Firtha z przedziałami ufności z profilu wiarygodności z karą (*N* = {{ firth.n }}).
    > Jazda w kasku wiązała się z mniejszą szansą urazu,
    > {{ apa(firth.coefficients.kask1.odds_ratio, firth.coefficients.kask1.odds_ratio_ci, firth.coefficients.kask1.p) }}.
  en: |
    Say where the separation came from, which method you used and how the interval was found:

    > None of the {{ data.kask.count["1"] }} cyclists who wore a helmet had a serious head injury (quasi-complete separation),
    > so Firth's logistic regression was used, with profile penalised likelihood intervals (*N* = {{ firth.n }}). Wearing a
    > helmet was associated with lower odds of injury,
    > {{ apa(firth.coefficients.kask1.odds_ratio, firth.coefficients.kask1.odds_ratio_ci, firth.coefficients.kask1.p) }}.
  ja: |
    分離の原因、用いた手法、信頼区間の求め方を記す。

    > ヘルメットを着用していた{{ data.kask.count["1"] }}人に重い頭部外傷はなく、準完全分離が生じたため、
    > Firth法によるロジスティック回帰分析を行い、信頼区間は罰則付きプロファイル尤度から求めた（*N* = {{ firth.n }}）。
    > 外傷のオッズは、着用群で有意に低かった
    > （{{ apa(firth.coefficients.kask1.odds_ratio, firth.coefficients.kask1.odds_ratio_ci, firth.coefficients.kask1.p) }}）。

pitfalls:
  - pl: |
      **Duża wartość *p* nie oznacza tu braku związku.** Test Walda dzieli współczynnik przez ogromny błąd standardowy,
      więc nawet najsilniejszy predyktor wygląda na nieistotny.
    en: |
      **A large *p* value here doesn't mean no association.** The Wald test divides the coefficient by an inflated
      standard error, so even the strongest predictor looks non-significant.
    ja: |
      ***p*値が大きくても、関連がないとはいえない。**Wald検定は係数を膨れ上がった標準誤差で割るため、最も強い説明変数でさえ有意でないように見える。
  - pl: |
      **Nie usuwaj predyktora, który powoduje separację.** Bywa on najważniejszy w modelu, a bez niego pozostałe
      współczynniki nie są już szacowane przy jego kontroli [@heinze2002].
    en: |
      **Don't drop the predictor that separates.** It may be the most important one in the model, and without it the other
      coefficients are no longer adjusted for it [@heinze2002].
    ja: |
      **分離の原因となった変数を除外しない。**その変数こそ最も重要な場合があり、除外すると、ほかの係数はその変数で調整されなくなる[@heinze2002]。
  - pl: |
      **Nie licz na ostrzeżenie.** Przy separacji quasi-całkowitej `glm()` w R potrafi zakończyć pracę bez żadnego
      komunikatu. Zwiększenie liczby iteracji też nie pomoże, bo rozwiązanie nie istnieje.
    en: |
      **Don't count on a warning.** Under quasi-complete separation, R's `glm()` can finish without any message. More
      iterations won't help either, because there is no solution to find.
    ja: |
      **警告が出るとは限らない。**準完全分離では、Rの`glm()`は何も表示せずに終了することがある。解が存在しないため、反復回数を増やしても解決しない。
  - pl: |
      **Zero w próbie to nie zero w populacji.** Nie pisz, że kask wyklucza uraz. W populacji, z której wylosowano nasze
      dane, urazy zdarzają się także w kasku, tylko rzadko.
    en: |
      **Zero in the sample isn't zero in the population.** Don't write that a helmet rules injury out. In the population
      that our data were drawn from, injuries do happen with a helmet, only rarely.
    ja: |
      **標本で0件でも、母集団で0とは限らない。**「ヘルメットを着用すれば外傷は起きない」とは書かない。
      このデータを生成した母集団では、着用者にもまれに外傷が起きる。

reproduce:
  input:
    pl: "Symulowane dane: `kask` równa się 1, jeśli osoba miała kask, a `uraz` równa się 1 przy poważnym urazie głowy."
    en: "Simulated data: `kask` is 1 if the cyclist wore a helmet, and `uraz` is 1 for a serious head injury."
    ja: シミュレーションで生成したデータ。`kask`はヘルメットを着用していた場合に、`uraz`は重い頭部外傷があった場合に1をとる。
  read:
    pl: Kod metody Firtha maksymalizuje funkcję ze [wzoru @eq-penalty]. Kod zwykłej regresji przerywa dopasowanie po coraz większej liczbie iteracji.
    en: The listing for Firth’s method maximises @eq-penalty. The one for ordinary regression stops the fit after more and more iterations.
    ja: Firth法のコードは、@eq-penaltyを最大化する。通常のロジスティック回帰のコードは、反復回数を変えて推定を打ち切る。

faq:
  - question:
      pl: Jak rozpoznać separację?
      en: How do I recognise separation?
      ja: 分離はどう見つけるか
    answer:
      pl: |
        Szukaj ogromnych błędów standardowych, przedziałów dla ilorazu szans od zera do nieskończoności i zer w tabelach
        krzyżowych predyktorów ze zmienną zależną. Brak zer nie wyklucza separacji, bo grupy może rozdzielać dopiero kombinacja predyktorów.
      en: |
        Look for huge standard errors, odds-ratio intervals from zero to infinity, and zeros in cross-tables with the
        outcome. Finding no zeros doesn't rule it out, since it may take a combination of predictors to divide the groups.
      ja: |
        極端に大きい標準誤差、0から無限大に及ぶオッズ比の信頼区間、目的変数とのクロス表にある度数0のセルが手がかりになる。
        説明変数の組み合わせで生じることもあるため、度数0のセルがなくても分離は否定できない。
  - question:
      pl: Co można zrobić zamiast metody Firtha?
      en: What are the alternatives to Firth’s method?
      ja: Firth法以外の対処法はあるか
    answer:
      pl: |
        Najpierw sprawdź, czy predyktor nie jest po prostu skutkiem zdarzenia albo tą samą zmienną pod inną nazwą. Potem rozważ zebranie
        większej próby, połączenie merytorycznie bliskich kategorii, dokładną regresję logistyczną albo model bayesowski
        ze słabo informatywnymi rozkładami a priori.
      en: |
        First check that the predictor isn't simply a consequence of the outcome, or the outcome under another name. Then
        consider more data, merging categories that belong together, exact logistic regression, or a Bayesian model with
        weakly informative priors.
      ja: |
        まず、その説明変数が結果の帰結や言い換えになっていないかを確認する。
        そのうえで、データの追加、内容の近いカテゴリの併合、正確ロジスティック回帰、弱情報事前分布を用いたベイズ推定を検討する。
  - question:
      pl: Czy metodę Firtha można stosować bez separacji?
      en: Can I use Firth’s method when there is no separation?
      ja: 分離がなくてもFirth法を使ってよいか
    answer:
      pl: |
        Tak. Powstała po to, by zmniejszać obciążenie współczynników w małych próbach [@firth1993]. Przesuwa jednak
        przewidywane prawdopodobieństwa ku jednej drugiej, więc przy rzadkich zdarzeniach je zawyża [@puhr2017]. Jeśli
        model ma przewidywać, sprawdź jego [[calibration|kalibrację]].
      en: |
        Yes. It was devised to reduce the small-sample bias of coefficients [@firth1993]. But it pulls predicted
        probabilities towards one half, and so overstates them for rare events [@puhr2017]. If the model is meant to
        predict, check its [[calibration|calibration]].
      ja: |
        使ってよい。もともと小標本での係数の偏りを減らすために考案された方法である[@firth1993]。
        ただし予測確率を2分の1に近づけるため、まれなイベントでは確率を過大に見積もる[@puhr2017]。
        予測が目的であれば、[[calibration|較正]]を確認する。

related: [logistic-regression, odds-ratio, confidence-interval, chi-square-test]
guides: [guide-logistic-regression]
