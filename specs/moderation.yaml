layout: glossary
published: 2027-01-02
term: {pl: Moderacja, en: Moderation, ja: 調整効果}
reading: {pl: "", en: "", ja: ちょうせいこうか}
category: {pl: Modele regresji, en: Regression models, ja: 回帰モデル}
aliases:
  pl: [Moderator, Analiza prostych nachyleń, Technika Johnsona–Neymana]
  en: [Moderator, Simple slopes, Johnson–Neyman technique]
  ja: [調整変数（ちょうせいへんすう）, 単純傾斜分析（たんじゅんけいしゃぶんせき）, Johnson–Neyman法（じょんそんねいまんほう）]
title:
  pl: Czym jest moderacja i jak zinterpretować interakcję w regresji?
  en: What is moderation, and how do you read an interaction in regression?
  ja: 調整効果とは何か、回帰分析の交互作用をどう解釈するか
subtitle:
  pl: Sytuacja, w której siła lub kierunek związku dwóch zmiennych zależy od trzeciej.
  en: When the strength or the direction of an association depends on a third variable.
  ja: 2変数の関連の強さや向きが、第3の変数によって変わることをいう。

data:
  simulate:
    seed: 4
    n: 240
    columns:
      stres: round(rnorm(n, 20, 5))
      wsparcie: round(rnorm(n, 4, 1), 1)
      wypalenie: round(rnorm(n, (2.4 - 0.45 * wsparcie) * stres + 7 * wsparcie, 7))

variables:
  stres: {label: {pl: stres, en: stress, ja: ストレス}}
  wsparcie: {label: {pl: wsparcie społeczne, en: social support, ja: ソーシャルサポート}}
  wypalenie: {label: {pl: wypalenie zawodowe, en: burnout, ja: バーンアウト}}

analyses:
  model: {kind: moderation, formula: wypalenie ~ stres * wsparcie, moderator: wsparcie}

expect:
  - model.interaction.test.p < 0.05 and model.coefficients["stres:wsparcie"].estimate < 0
  - model.slopes.low.p < 0.05 and model.slopes.mean.p < 0.05 and model.slopes.high.p > 0.05
  - model.slopes.low.estimate > model.slopes.mean.estimate > 0
  - model.slopes.mean.at < model.johnson_neyman.first < model.slopes.high.at
  - model.johnson_neyman.second > data.wsparcie.mean + 2 * data.wsparcie.sd
  - data.wsparcie.min > 0

summary:
  pl: |
    Moderacja odpowiada na pytanie, kiedy lub u kogo dany związek jest silniejszy. Sprawdza się ją,
    dodając do regresji iloczyn predyktora i moderatora, czyli interakcję. Jeśli jest istotna, opisuje
    się ją prostymi nachyleniami: związkiem predyktora z wynikiem przy wybranych wartościach moderatora.
    O moderacji rozstrzyga test interakcji, a nie istotność poszczególnych nachyleń.
  en: |
    Moderation answers the question of when, or for whom, an association is stronger. It is tested by
    adding the product of the predictor and the moderator, their interaction, to a regression. If that
    is significant, it is described by simple slopes: the association at chosen values of the moderator.
    The test of the interaction decides on moderation; the significance of single slopes doesn't.
  ja: |
    調整効果の分析は、関連がどのような場合に、あるいはどのような人で強いかを問う。
    説明変数と調整変数の積、すなわち交互作用項を回帰式に加えて検定する。
    有意であれば、調整変数の特定の値における関連である単純傾斜によって、その内容を記述する。
    調整効果の有無は、個々の傾斜の有意性ではなく交互作用の検定で判断する。

definition:
  pl: |
    **Moderacja** (ang. *moderation*) zachodzi wtedy, gdy związek predyktora $X$ ze zmienną zależną $Y$
    zmienia się w zależności od trzeciej zmiennej $W$, zwanej **moderatorem** [@baron1986]. Moderator może
    związek wzmacniać, osłabiać, a nawet odwracać. Bywa ilościowy (wiek) lub jakościowy (grupa).

    W [[linear-regression|regresji liniowej]] moderacji odpowiada **interakcja**. Moderator nie musi być
    skorelowany z predyktorem; tym różni się od [[mediation|mediatora]], który jest ogniwem między
    predyktorem a wynikiem.
  en: |
    There is **moderation** when the association between a predictor $X$ and an outcome $Y$ changes with
    a third variable $W$, the **moderator** [@baron1986]. A moderator can strengthen an association,
    weaken it, or even reverse it. It may be numeric (age) or categorical (group).

    In [[linear-regression|linear regression]], moderation is an **interaction**. A moderator needn't be
    correlated with the predictor. In that it differs from a [[mediation|mediator]], which is a link
    between the predictor and the outcome.
  ja: |
    説明変数$X$と目的変数$Y$の関連が第3の変数$W$によって変わるとき、**調整効果（moderation）**があるといい、
    $W$を**調整変数**と呼ぶ[@baron1986]。調整変数は関連を強めることも、弱めることも、逆転させることもある。
    年齢のような量的変数でも、群のようなカテゴリ変数でもよい。

    [[linear-regression|線形回帰]]では、調整効果は**交互作用**として表される。
    調整変数は説明変数と相関している必要がない。この点で、説明変数と目的変数をつなぐ[[mediation|媒介変数]]とは異なる。

formulas:
  pl: |
    Model zawiera predyktor, moderator oraz ich iloczyn:

    $$\hat{Y} = b_0 + b_1 X + b_2 W + b_3 XW$$ {#eq-model}

    **Proste nachylenie** $\theta$, czyli współczynnik przy $X$ dla ustalonej wartości $W$, wynosi:

    $$\theta = b_1 + b_3 W$$ {#eq-slope}

    Współczynnik $b_3$ mówi więc, o ile zmienia się nachylenie, gdy moderator rośnie o jednostkę. Błąd
    standardowy nachylenia zależy od wariancji obu współczynników ($v_{11}$, $v_{33}$) i ich kowariancji
    ($v_{13}$):

    $$SE_\theta = \sqrt{v_{11} + 2W v_{13} + W^2 v_{33}}$$ {#eq-se}

    Zwykle nachylenie oblicza się dla średniej moderatora oraz o jedno odchylenie standardowe poniżej
    i powyżej niej [@aiken1991]. **Technika Johnsona–Neymana** nie wymaga takiego wyboru: znajduje wartości
    $W$, przy których $|\theta| / SE_\theta$ równa się wartości krytycznej $t$ [@johnson1936; @bauer2005].
  en: |
    The model has the predictor, the moderator and their product:

    $$\hat{Y} = b_0 + b_1 X + b_2 W + b_3 XW$$ {#eq-model}

    The **simple slope** $\theta$, the coefficient of $X$ at a given value of $W$, is:

    $$\theta = b_1 + b_3 W$$ {#eq-slope}

    So $b_3$ is the change in the slope for each unit of the moderator. The slope's standard error comes
    from the variances of both coefficients ($v_{11}$, $v_{33}$) and their covariance ($v_{13}$):

    $$SE_\theta = \sqrt{v_{11} + 2W v_{13} + W^2 v_{33}}$$ {#eq-se}

    The slope is usually worked out at the moderator's mean, and one standard deviation below and above
    it [@aiken1991]. The **Johnson–Neyman technique** needs no such choice: it finds the values of $W$ at
    which $|\theta| / SE_\theta$ equals the critical value of $t$ [@johnson1936; @bauer2005].
  ja: |
    モデルには、説明変数、調整変数、および両者の積を含める。

    $$\hat{Y} = b_0 + b_1 X + b_2 W + b_3 XW$$ {#eq-model}

    $W$をある値に固定したときの$X$の係数$\theta$を**単純傾斜**という。

    $$\theta = b_1 + b_3 W$$ {#eq-slope}

    つまり$b_3$は、調整変数が1単位増えたときの傾斜の変化を表す。
    傾斜の標準誤差は、2つの係数の分散（$v_{11}$、$v_{33}$）と共分散（$v_{13}$）から求める。

    $$SE_\theta = \sqrt{v_{11} + 2W v_{13} + W^2 v_{33}}$$ {#eq-se}

    傾斜は、調整変数の平均と、その上下1標準偏差の点で求めることが多い[@aiken1991]。
    **Johnson–Neyman法**ではこのような点を選ぶ必要がなく、$|\theta| / SE_\theta$が$t$の臨界値に等しくなる$W$を求める[@johnson1936; @bauer2005]。

example:
  pl: |
    Sprawdzamy, czy przy większym wsparciu społecznym związek stresu z wypaleniem zawodowym jest słabszy.
    Symulowana próba liczy {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}. Interakcja jest ujemna
    ({{ apa(model.coefficients["stres:wsparcie"].estimate) }}) i istotna statystycznie,
    {{ model.interaction.test }}; wyjaśnia dodatkowe {{ model.interaction.r2_change | percent }} wariancji.

    Co to oznacza, widać w [tabeli @tbl-model-slopes] i na [rysunku @fig-model-slopes]. Przy niskim wsparciu
    stresowi wyższemu o punkt towarzyszy wypalenie wyższe o {{ model.slopes.low.estimate }} pkt. Przy
    wysokim wsparciu nachylenie wynosi {{ model.slopes.high.estimate }} i nie różni się istotnie od zera.

    {{ model.tables.slopes }}

    {{ model.figures.slopes }}

    Technika Johnsona–Neymana wskazuje granice: związek jest istotnie dodatni przy wsparciu niższym niż
    {{ model.johnson_neyman.first }} (@fig-model-johnson_neyman). Powyżej {{ model.johnson_neyman.second }}
    staje się istotnie ujemny, ale tak wysokie wsparcie ma niewiele osób, więc ten wynik traktuj ostrożnie.

    {{ model.figures.johnson_neyman }}
  en: |
    We ask whether the association between stress and burnout is weaker with more social support. The
    simulated sample has {{ model.n }} people. The interaction is negative
    ({{ apa(model.coefficients["stres:wsparcie"].estimate) }}) and statistically significant,
    {{ model.interaction.test }}; it accounts for a further {{ model.interaction.r2_change | percent }} of the variance.

    @tbl-model-slopes and @fig-model-slopes show what that means. With low support, one more point of
    stress goes with {{ model.slopes.low.estimate }} more points of burnout. With high support the slope is
    {{ model.slopes.high.estimate }}, which doesn't differ significantly from zero.

    {{ model.tables.slopes }}

    {{ model.figures.slopes }}

    The Johnson–Neyman technique finds the boundaries: the association is significantly positive where
    support is below {{ model.johnson_neyman.first }} (@fig-model-johnson_neyman). Above
    {{ model.johnson_neyman.second }} it turns significantly negative, but few people have that much support, so
    treat that part with caution.

    {{ model.figures.johnson_neyman }}
  ja: |
    ソーシャルサポートが高いほど、ストレスとバーンアウトの関連が弱いかを調べる。
    データはシミュレーションで生成した{{ model.n }}人分である。
    交互作用の係数は負（{{ apa(model.coefficients["stres:wsparcie"].estimate) }}）で統計的に有意であり（{{ model.interaction.test }}）、
    分散の{{ model.interaction.r2_change | percent }}を追加で説明する。

    その内容を@tbl-model-slopesと@fig-model-slopesに示す。
    サポートが低い場合、ストレスが1点高いとバーンアウトは{{ model.slopes.low.estimate }}点高い。
    サポートが高い場合の傾斜は{{ model.slopes.high.estimate }}であり、有意ではない。

    {{ model.tables.slopes }}

    {{ model.figures.slopes }}

    Johnson–Neyman法を用いると境界がわかる。
    関連が有意に正となるのは、サポートが{{ model.johnson_neyman.first }}未満の範囲である（@fig-model-johnson_neyman）。
    {{ model.johnson_neyman.second }}を超えると有意に負となるが、サポートがそれほど高い人は少ないため、この部分の解釈には注意を要する。

    {{ model.figures.johnson_neyman }}

reporting:
  pl: |
    Podaj test interakcji i przyrost [[r-squared|*R*²]], a potem proste nachylenia:

    > Wsparcie społeczne moderowało związek stresu z wypaleniem zawodowym,
    > {{ apa(model.interaction.test, model.interaction.r2_change) }}. Związek był dodatni przy wsparciu niskim
    > (*M* − 1 *SD*), {{ apa(model.slopes.low.estimate, model.slopes.low.ci) }}, i średnim,
    > {{ apa(model.slopes.mean.estimate, model.slopes.mean.ci) }}, a przy wysokim (*M* + 1 *SD*) nie był istotny
    > statystycznie, {{ apa(model.slopes.high.estimate, model.slopes.high.ci) }}.
  en: |
    Give the test of the interaction and the change in [[r-squared|*R*²]], then the simple slopes:

    > Social support moderated the association between stress and burnout,
    > {{ apa(model.interaction.test, model.interaction.r2_change) }}. The association was positive at low support
    > (*M* − 1 *SD*), {{ apa(model.slopes.low.estimate, model.slopes.low.ci) }}, and at mean support,
    > {{ apa(model.slopes.mean.estimate, model.slopes.mean.ci) }}, but was not statistically significant at high
    > support (*M* + 1 *SD*), {{ apa(model.slopes.high.estimate, model.slopes.high.ci) }}.
  ja: |
    交互作用の検定と[[r-squared|決定係数]]の増分に続けて、単純傾斜を記す。

    > ストレスとソーシャルサポートの交互作用は有意であった（{{ apa(model.interaction.test, model.interaction.r2_change) }}）。
    > 単純傾斜分析の結果、ストレスとバーンアウトの関連は、サポートが低い場合（*M* − 1 *SD*；{{ apa(model.slopes.low.estimate, model.slopes.low.ci) }}）
    > と平均的な場合（{{ apa(model.slopes.mean.estimate, model.slopes.mean.ci) }}）には有意に正であったが、
    > 高い場合（*M* + 1 *SD*；{{ apa(model.slopes.high.estimate, model.slopes.high.ci) }}）には有意ではなかった。

pitfalls:
  - pl: |
      **Współczynnik $b_1$ nie jest efektem głównym.** To nachylenie przy $W = 0$. W przykładzie wynosi
      {{ model.coefficients.stres.estimate }}, ale dotyczy zerowego wsparcia, którego nikt w próbie nie ma.
      Przy średnim wsparciu nachylenie wynosi {{ model.slopes.mean.estimate }}.
    en: |
      **The coefficient $b_1$ is no main effect.** It is the slope at $W = 0$. Here it is
      {{ model.coefficients.stres.estimate }}, but that is for zero support, which nobody in the sample has.
      At mean support the slope is {{ model.slopes.mean.estimate }}.
    ja: |
      **$b_1$は主効果ではない。**これは$W = 0$のときの傾斜である。
      この例では{{ model.coefficients.stres.estimate }}であるが、サポートが0の人は標本にいない。
      サポートが平均のときの傾斜は{{ model.slopes.mean.estimate }}である。
  - pl: |
      **„Istotne tu, nieistotne tam” to jeszcze nie moderacja.** Dwa niemal równe nachylenia mogą leżeć
      po różnych stronach progu istotności. Różnicę między nimi sprawdza dopiero test interakcji.
    en: |
      **"Significant here, not there" is not yet moderation.** Two nearly equal slopes can fall on either
      side of the significance level. Only the test of the interaction compares them.
    ja: |
      **「一方で有意、他方で非有意」は調整効果の証拠ではない。**2つの傾斜がほぼ等しくても、一方だけ有意になることもある。
      傾斜の差を調べるのは交互作用の検定である。
  - pl: |
      **Nie dziel moderatora według mediany.** Podział na „niskich” i „wysokich” traci informację i zwykle
      obniża [[statistical-power|moc testu]], która dla interakcji i tak bywa mała. Proste nachylenia nie są
      podgrupami: każde szacuje się z całej próby.
    en: |
      **Don't split the moderator at its median.** "Low" and "high" groups lose information and usually
      [[statistical-power|power]], which for an interaction is often low anyway. Simple slopes are not
      subgroups: each is estimated from the whole sample.
    ja: |
      **調整変数を中央値で分割しない。**高群と低群に分けると情報が失われ、
      交互作用ではもともと低くなりがちな[[statistical-power|検定力]]が、通常さらに下がる。
      単純傾斜は下位集団の分析ではなく、いずれも標本全体から推定する。
  - pl: |
      **Zostaw w modelu obie zmienne z iloczynu,** nawet jeśli ich współczynniki są nieistotne. Bez nich
      test interakcji zależy od tego, gdzie na skalach leży zero.
    en: |
      **Keep both variables of the product in the model,** even if their coefficients aren't significant.
      Without them, the test of the interaction depends on where each scale has its zero.
    ja: |
      **積を構成する2つの変数は、有意でなくてもモデルに残す。**これらを除くと、交互作用の検定結果が尺度の原点の位置に左右される。

reproduce:
  input:
    pl: Symulowane dane z kolumnami `stres`, `wsparcie` i `wypalenie`. Zmiennych nie centrowano.
    en: Simulated data with the columns `stres` (stress), `wsparcie` (support) and `wypalenie` (burnout). Nothing is centred.
    ja: シミュレーションで生成したデータ。`stres`はストレス、`wsparcie`はサポート、`wypalenie`はバーンアウトである。中心化は行っていない。
  read:
    pl: Znajdź wiersz `stres:wsparcie`, test interakcji, trzy proste nachylenia ze [wzoru @eq-slope] i granice obszaru istotności.
    en: Find the row `stres:wsparcie`, the test of the interaction, the three simple slopes from @eq-slope, and the boundaries of significance.
    ja: "`stres:wsparcie`の行、交互作用の検定、@eq-slopeによる3つの単純傾斜、有意となる範囲の境界を確認する。"

faq:
  - question:
      pl: Czy trzeba centrować zmienne?
      en: Do I have to centre the variables?
      ja: 変数の中心化は必要か
    answer:
      pl: |
        Nie trzeba. Odjęcie średniej nie zmienia ani testu interakcji, ani prostych nachyleń, ani *R*²
        [@hayes2022]. Sprawia natomiast, że $b_1$ i $b_2$ opisują związki przy średniej drugiej zmiennej,
        więc łatwiej je interpretować. Wysoki VIF iloczynu niecentrowanych zmiennych nie jest powodem do obaw.
      en: |
        No. Subtracting the mean changes neither the test of the interaction, nor the simple slopes, nor *R*²
        [@hayes2022]. It does make $b_1$ and $b_2$ the associations at the other variable's mean, which are
        easier to read. A high VIF for a product of uncentred variables is no cause for concern.
      ja: |
        必須ではない。平均を引いても、交互作用の検定、単純傾斜、*R*²はいずれも変わらない[@hayes2022]。
        ただし$b_1$と$b_2$が、もう一方の変数が平均のときの関連を表すようになり、解釈しやすくなる。
        中心化していない変数の積でVIFが大きくなっても、問題はない。
  - question:
      pl: Która zmienna jest predyktorem, a która moderatorem?
      en: Which variable is the predictor, and which the moderator?
      ja: どちらを説明変数とし、どちらを調整変数とするか
    answer:
      pl: |
        Rozstrzyga o tym teoria, a nie dane. Iloczyn jest symetryczny, więc po zamianie ról test interakcji
        pozostaje taki sam. Zmienia się tylko to, które nachylenia opisujesz.
      en: |
        Theory decides that; the data can't. The product is symmetric, so the test of the interaction stays
        the same if you swap the roles. Only the slopes that you describe change.
      ja: |
        データではなく理論で決める。積は対称であるため、役割を入れ替えても交互作用の検定結果は同じである。
        変わるのは、どの傾斜を記述するかだけである。
  - question:
      pl: Co napisać, gdy interakcja jest nieistotna?
      en: What do I write if the interaction isn't significant?
      ja: 交互作用が有意でない場合はどう書くか
    answer:
      pl: |
        Napisz, że nie wykazano moderacji, i podaj współczynnik interakcji z
        [[confidence-interval|przedziałem ufności]]. Nie dowodzi to, że moderacji nie ma: szeroki przedział
        oznacza, że badanie nie pozwala tego rozstrzygnąć. Nie interpretuj wtedy różnic między nachyleniami.
      en: |
        Write that no moderation was shown, and give the interaction's coefficient with its
        [[confidence-interval|confidence interval]]. That doesn't prove that there is none: a wide interval
        means that the study can't tell. Don't interpret differences between the slopes then.
      ja: |
        有意な調整効果は認められなかったと書き、交互作用の係数と[[confidence-interval|信頼区間]]を示す。
        これは調整効果がないことの証明ではない。区間が広ければ、その研究では判断できないということである。
        この場合、傾斜の違いは解釈しない。

related: [mediation, linear-regression, anova, r-squared]
