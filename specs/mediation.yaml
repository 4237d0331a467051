layout: glossary
published: 2027-01-02
term: {pl: Mediacja, en: Mediation, ja: 媒介分析}
reading: {pl: "", en: "", ja: ばいかいぶんせき}
category: {pl: Modele regresji, en: Regression models, ja: 回帰モデル}
aliases:
  pl: [Mediator, Efekt pośredni]
  en: [Mediator, Indirect effect]
  ja: [媒介変数（ばいかいへんすう）, 間接効果（かんせつこうか）]
title:
  pl: Czym jest mediacja i jak sprawdzić efekt pośredni?
  en: What is mediation, and how do you test an indirect effect?
  ja: 媒介分析とは何か、間接効果をどう検定するか
subtitle:
  pl: Model, w którym predyktor wiąże się z wynikiem za pośrednictwem trzeciej zmiennej.
  en: A model in which a predictor is linked to an outcome through a third variable.
  ja: 説明変数が、第3の変数を介して目的変数と関連すると考えるモデルである。

data:
  simulate:
    seed: 8
    n: 220
    columns:
      stres: round(rnorm(n, 20, 5))
      ruminacje: round(rnorm(n, 18 + 0.6 * stres, 5))
      bezsennosc: round(rnorm(n, 0.2 * stres + 0.35 * ruminacje, 4))

variables:
  stres: {label: {pl: stres, en: stress, ja: ストレス}}
  ruminacje: {label: {pl: ruminacje, en: rumination, ja: 反すう}}
  bezsennosc: {label: {pl: bezsenność, en: insomnia, ja: 不眠}}

analyses:
  model: {kind: mediation, x: stres, m: ruminacje, y: bezsennosc}

expect:
  - model.indirect.lower > 0
  - model.mediators.ruminacje.a.estimate > 0 and model.mediators.ruminacje.b.estimate > 0
  - model.direct.estimate > 0 and model.direct.p < 0.05
  - ((model.direct.estimate | round(3)) + (model.indirect.estimate | round(3)) - (model.total.estimate | round(3))) | abs < 0.0001
  - ((model.mediators.ruminacje.a.estimate | round(3)) * (model.mediators.ruminacje.b.estimate | round(3)) - (model.indirect.estimate | round(3))) | abs < 0.0005

summary:
  pl: |
    Mediacja odpowiada na pytanie, jaką drogą predyktor wiąże się z wynikiem. Związek dzieli się na efekt
    pośredni, który biegnie przez mediator, i efekt bezpośredni, czyli resztę. Efekt pośredni jest
    iloczynem dwóch współczynników regresji, a sprawdza się go bootstrapowym przedziałem ufności. Analiza
    zakłada porządek przyczynowy zmiennych, ale go nie dowodzi.
  en: |
    Mediation answers the question of how a predictor is linked to an outcome. The association is split
    into an indirect effect, which runs through a mediator, and a direct effect, which is the rest. The
    indirect effect is the product of two regression coefficients, and is tested with a bootstrap
    confidence interval. The analysis assumes the causal order of the variables; it doesn't prove it.
  ja: |
    媒介分析は、説明変数がどのような経路で目的変数と関連するかを問う。
    関連を、媒介変数を経由する間接効果と、残りの直接効果に分解する。
    間接効果は2つの回帰係数の積であり、ブートストラップ信頼区間で検定する。
    変数間の因果の順序は分析の仮定であり、分析によって証明されるものではない。

definition:
  pl: |
    **Mediacja** (ang. *mediation*) to hipoteza, że predyktor $X$ oddziałuje na zmienną $M$, zwaną
    **mediatorem**, a ta z kolei na zmienną zależną $Y$ [@baron1986]. Mediator opisuje więc mechanizm
    związku, podczas gdy [[moderation|moderator]] mówi, kiedy związek jest silniejszy.

    Dawniej o mediacji wnioskowano z serii osobnych testów. Dziś szacuje się wprost **efekt pośredni**
    i podaje jego [[confidence-interval|przedział ufności]] [@hayes2022]. Mediatorów może być kilka; w modelu
    równoległym każdy ma własny efekt pośredni, szacowany przy kontroli pozostałych.
  en: |
    **Mediation** is the hypothesis that a predictor $X$ acts on a variable $M$, the **mediator**, which
    in turn acts on the outcome $Y$ [@baron1986]. So a mediator describes the mechanism of an
    association, whereas a [[moderation|moderator]] says when it is stronger.

    Mediation used to be inferred from a series of separate tests. Today the **indirect effect** itself
    is estimated, with its [[confidence-interval|confidence interval]] [@hayes2022]. There may be several
    mediators; in a parallel model each has its own indirect effect, adjusted for the others.
  ja: |
    **媒介（mediation）**とは、説明変数$X$が**媒介変数**$M$に作用し、$M$がさらに目的変数$Y$に作用するという仮説である[@baron1986]。
    媒介変数が関連の仕組みを表すのに対し、[[moderation|調整変数]]は関連がどのような場合に強いかを表す。

    かつては個別の検定を順に行って媒介の有無を判断していたが、
    現在は**間接効果**そのものを推定し、その[[confidence-interval|信頼区間]]を示す[@hayes2022]。
    媒介変数は複数あってもよい。並列モデルでは、他の媒介変数を統制したうえで、それぞれの間接効果を推定する。

formulas:
  pl: |
    Model składa się z dwóch [[linear-regression|regresji liniowych]] o wyrazach wolnych $i_M$ oraz $i_Y$:

    $$\hat{M} = i_M + aX$$ {#eq-mediator}

    $$\hat{Y} = i_Y + c'X + bM$$ {#eq-outcome}

    Iloczyn $ab$ to **efekt pośredni**, a $c'$ to **efekt bezpośredni**. Razem dają **efekt całkowity** $c$,
    czyli współczynnik w regresji $Y$ względem samego $X$:

    $$c = c' + ab$$ {#eq-total}

    Rozkład iloczynu z próby jest zwykle skośny, dlatego przedział ufności wyznacza się **metodą bootstrap**
    [@preacher2008]. Z danych wielokrotnie losuje się ze zwracaniem próby tej samej wielkości i w każdej
    oblicza $ab$. Granicami przedziału są percentyle tych wartości.
  en: |
    The model is two [[linear-regression|linear regressions]], with the intercepts $i_M$ and $i_Y$:

    $$\hat{M} = i_M + aX$$ {#eq-mediator}

    $$\hat{Y} = i_Y + c'X + bM$$ {#eq-outcome}

    The product $ab$ is the **indirect effect**, and $c'$ the **direct effect**. Together they make the
    **total effect** $c$, the coefficient in the regression of $Y$ on $X$ alone:

    $$c = c' + ab$$ {#eq-total}

    The sampling distribution of a product is usually skewed, so its interval comes from the **bootstrap**
    [@preacher2008]. Samples of the same size are drawn from the data many times, with replacement, and
    $ab$ is worked out in each. The interval's limits are percentiles of those values.
  ja: |
    モデルは、切片を$i_M$、$i_Y$とする2つの[[linear-regression|線形回帰]]からなる。

    $$\hat{M} = i_M + aX$$ {#eq-mediator}

    $$\hat{Y} = i_Y + c'X + bM$$ {#eq-outcome}

    積$ab$が**間接効果**、$c'$が**直接効果**である。
    両者の和は**総合効果**$c$、すなわち$Y$を$X$だけに回帰したときの係数に等しい。

    $$c = c' + ab$$ {#eq-total}

    積の標本分布は歪むことが多いため、信頼区間は**ブートストラップ法**で求める[@preacher2008]。
    データから同じ大きさの標本を何度も復元抽出し、そのたびに$ab$を計算して、得られた値のパーセンタイルを信頼限界とする。

example:
  pl: |
    Sprawdzamy, czy stres wiąże się z bezsennością za pośrednictwem ruminacji, czyli uporczywego
    rozpamiętywania. Symulowana próba liczy {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}.
    Wyższemu stresowi towarzyszą silniejsze ruminacje, a one z kolei, przy stałym poziomie stresu, wiążą
    się z większą bezsennością
    (@fig-model-paths).

    {{ model.figures.paths }}

    Efekt pośredni jest iloczynem obu ścieżek:

    $$ab = {{ model.mediators.ruminacje.a.estimate | digits(3) }} \cdot {{ model.mediators.ruminacje.b.estimate | digits(3) }} \approx {{ model.indirect.estimate | digits(3) }}$$

    Jego przedział ufności, {{ model.indirect.ci }}, nie obejmuje zera, więc efekt jest istotny statystycznie
    (@tbl-model-effects). Osoby o stresie wyższym o punkt mają bezsenność wyższą średnio
    o {{ model.total.estimate | digits(3) }} pkt; z tego {{ model.indirect.estimate | digits(3) }} przypada na
    drogę przez ruminacje, a {{ model.direct.estimate | digits(3) }} na efekt bezpośredni.

    {{ model.tables.effects }}
  en: |
    We ask whether stress is linked to insomnia through rumination, the habit of dwelling on things. The
    simulated sample has {{ model.n }} people. More stress goes with more rumination and, at the same
    stress, more rumination goes with more insomnia (@fig-model-paths).

    {{ model.figures.paths }}

    The indirect effect is the product of the two paths:

    $$ab = {{ model.mediators.ruminacje.a.estimate | digits(3) }} \cdot {{ model.mediators.ruminacje.b.estimate | digits(3) }} \approx {{ model.indirect.estimate | digits(3) }}$$

    Its confidence interval, {{ model.indirect.ci }}, excludes zero, so the effect is statistically
    significant (@tbl-model-effects). People with one more point of stress have
    {{ model.total.estimate | digits(3) }} more points of insomnia on average. Of that,
    {{ model.indirect.estimate | digits(3) }} runs through rumination and {{ model.direct.estimate | digits(3) }} is direct.

    {{ model.tables.effects }}
  ja: |
    ストレスが、反すう（同じことを繰り返し考え続けること）を介して不眠と関連するかを調べる。
    データはシミュレーションで生成した{{ model.n }}人分である。
    ストレスが高いほど反すうは強く、ストレスが同じであれば反すうが強いほど不眠の得点は高い（@fig-model-paths）。

    {{ model.figures.paths }}

    間接効果は2つのパス係数の積である。

    $$ab = {{ model.mediators.ruminacje.a.estimate | digits(3) }} \cdot {{ model.mediators.ruminacje.b.estimate | digits(3) }} \approx {{ model.indirect.estimate | digits(3) }}$$

    その信頼区間{{ model.indirect.ci }}は0を含まないため、間接効果は統計的に有意である（@tbl-model-effects）。
    ストレスが1点高い人は、不眠の得点が平均して{{ model.total.estimate | digits(3) }}点高い。
    このうち{{ model.indirect.estimate | digits(3) }}が反すうを経由する分、{{ model.direct.estimate | digits(3) }}が直接効果である。

    {{ model.tables.effects }}

reporting:
  pl: |
    Podaj efekt pośredni z przedziałem ufności, rodzaj przedziału i liczbę prób, a potem efekt bezpośredni:

    > Efekt pośredni w związku stresu z bezsennością, biegnący przez ruminacje, był dodatni i istotny statystycznie,
    > {{ apa(model.indirect.estimate, model.indirect.ci) }} (bootstrap percentylowy, {{ 5000 }} prób).
    > Istotny był także efekt bezpośredni, *c*′ = {{ model.direct.estimate }}, {{ apa(model.direct.ci) }}.
  en: |
    Give the indirect effect with its interval, the kind of interval and the number of samples, then the direct effect:

    > The indirect effect of stress on insomnia through rumination was positive and statistically significant,
    > {{ apa(model.indirect.estimate, model.indirect.ci) }} (percentile bootstrap, {{ 5000 }} samples). The direct
    > effect was also significant, *c*′ = {{ model.direct.estimate }}, {{ apa(model.direct.ci) }}.
  ja: |
    間接効果とその信頼区間、区間の求め方とリサンプリング回数に続けて、直接効果を記す。

    > ブートストラップ法（パーセンタイル法、{{ 5000 }}回）の結果、反すうを介したストレスから不眠への間接効果は有意な正の値であった
    > （{{ apa(model.indirect.estimate, model.indirect.ci) }}）。
    > 直接効果も有意であった（*c*′ = {{ model.direct.estimate }}, {{ apa(model.direct.ci) }}）。

pitfalls:
  - pl: |
      **Istotny efekt pośredni nie dowodzi mechanizmu.** Te same korelacje pasują do modelu, w którym to
      bezsenność nasila ruminacje. Dane z jednego pomiaru mogą dawać silnie obciążone oszacowania procesów,
      które przebiegają w czasie [@maxwell2007].
    en: |
      **A significant indirect effect doesn't prove a mechanism.** The same correlations fit a model in which
      insomnia feeds rumination. Data from one occasion can give badly biased estimates of processes that
      unfold over time [@maxwell2007].
    ja: |
      **間接効果が有意でも、仕組みの証明にはならない。**不眠が反すうを強めるというモデルも、同じデータに同じように当てはまる。
      時間とともに進む過程を1時点のデータから推定すると、大きな偏りが生じうる[@maxwell2007]。
  - pl: |
      **Randomizacja predyktora nie wystarcza.** Mediatora nikt nie przydziela losowo, więc ścieżkę $b$ może
      tworzyć wspólna przyczyna mediatora i wyniku. Zmierz takie zmienne i kontroluj je w obu równaniach.
    en: |
      **Randomising the predictor isn't enough.** Nobody is randomised to a value of the mediator, so path $b$
      may come from a common cause of mediator and outcome. Measure such variables, and adjust both equations for them.
    ja: |
      **説明変数の無作為割り当てだけでは足りない。**媒介変数の値は無作為に割り当てられないため、
      パス$b$は媒介変数と目的変数の共通の原因から生じている可能性がある。そのような変数を測定し、両方の回帰式で統制する。
  - pl: |
      **Unikaj określeń „mediacja całkowita” i „częściowa”.** Nieistotny efekt bezpośredni nie musi być
      zerowy. Im mniejsza próba, tym łatwiej o taki wynik [@hayes2022]. Podaj oba efekty z przedziałami ufności.
    en: |
      **Avoid "full" and "partial" mediation.** A direct effect that isn't significant needn't be zero. The
      smaller the sample, the likelier it is to be missed [@hayes2022]. Give both effects with their intervals.
    ja: |
      **「完全媒介」「部分媒介」という表現は避ける。**直接効果が有意でなくても、0であるとは限らない。
      標本が小さいほど、直接効果は有意になりにくい[@hayes2022]。両方の効果を信頼区間とともに示す。
  - pl: |
      **Mediator musi być odrębnym konstruktem.** Jeśli jego kwestionariusz powiela pozycje predyktora lub
      zmiennej zależnej, silny efekt pośredni wynika z samego pomiaru.
    en: |
      **The mediator has to be a distinct construct.** If its questionnaire repeats items of the predictor or
      the outcome, a strong indirect effect comes from the measurement alone.
    ja: |
      **媒介変数は別個の構成概念でなければならない。**その尺度が説明変数や目的変数と項目を共有していると、
      測定の重なりだけで大きな間接効果が生じる。

reproduce:
  input:
    pl: Symulowane dane z kolumnami `stres`, `ruminacje` i `bezsennosc`.
    en: Simulated data with the columns `stres` (stress), `ruminacje` (rumination) and `bezsennosc` (insomnia).
    ja: シミュレーションで生成したデータ。`stres`はストレス、`ruminacje`は反すう、`bezsennosc`は不眠である。
  read:
    pl: Znajdź ścieżki w trzech regresjach, a pod nimi efekt pośredni z granicami przedziału. R daje dokładnie te granice co na stronie; Python losuje inne próby, więc jego granice nieco się różnią.
    en: Find the paths in the three regressions, and below them the indirect effect with its limits. R gives exactly this page's limits; Python draws other samples, so its limits differ slightly.
    ja: 3つの回帰式のパス係数と、その下の間接効果および信頼限界を確認する。Rではこのページと同じ信頼限界が得られる。Pythonは異なる標本を抽出するため、値がわずかに異なる。

faq:
  - question:
      pl: Czy efekt całkowity musi być istotny?
      en: Does the total effect have to be significant?
      ja: 総合効果は有意でなければならないか
    answer:
      pl: |
        Nie. Wymagała tego procedura Barona i Kenny’ego [-@baron1986], ale efekty pośredni i bezpośredni mogą
        mieć przeciwne znaki i się znosić. Test efektu pośredniego bywa też mocniejszy niż test efektu
        całkowitego [@hayes2022].
      en: |
        No. The procedure of @baron1986 required it, but the indirect and the direct effect can have opposite
        signs and cancel out. The test of the indirect effect can also have more power than that of the total
        effect [@hayes2022].
      ja: |
        その必要はない。@baron1986の手順ではこれが条件とされていたが、間接効果と直接効果は符号が逆で打ち消し合うことがある。
        また、間接効果の検定のほうが総合効果の検定より検定力が高い場合もある[@hayes2022]。
  - question:
      pl: Bootstrap czy test Sobela?
      en: The bootstrap, or Sobel's test?
      ja: ブートストラップ法とSobel検定のどちらを用いるか
    answer:
      pl: |
        Bootstrap. Test Sobela zakłada, że iloczyn $ab$ ma rozkład normalny, co jest bliskie prawdy tylko
        w dużych próbach. W mniejszych ma przez to niższą [[statistical-power|moc]] [@preacher2008].
      en: |
        The bootstrap. Sobel's test assumes that the product $ab$ is normally distributed, which is nearly true
        only in large samples. In smaller ones it therefore has less [[statistical-power|power]] [@preacher2008].
      ja: |
        ブートストラップ法を用いる。Sobel検定は積$ab$が正規分布に従うと仮定するが、これが近似的に成り立つのは大標本に限られる。
        そのため、標本が大きくない場合は[[statistical-power|検定力]]が低い[@preacher2008]。
  - question:
      pl: Dlaczego za każdym razem otrzymuję inny przedział?
      en: Why do I get a different interval each time?
      ja: 実行するたびに信頼区間が変わるのはなぜか
    answer:
      pl: |
        Próby bootstrapowe są losowe. Ustal ziarno losowania przed analizą i podaj je w pracy. Jeśli granica
        przedziału leży tuż przy zerze, zwiększ liczbę prób, zamiast losować do skutku.
      en: |
        The bootstrap samples are random. Fix the seed before the analysis, and report it. If a limit lies very
        near zero, draw more samples; don't rerun until you like the result.
      ja: |
        ブートストラップ標本が無作為に抽出されるためである。分析の前に乱数シードを固定し、論文に記す。
        信頼限界が0にごく近い場合は、望む結果が出るまでやり直すのではなく、リサンプリング回数を増やす。

related: [moderation, linear-regression, confidence-interval, statistical-power]
