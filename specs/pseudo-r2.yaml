layout: glossary
languages: [pl, en, ja]
formats: [html, pdf]
published: 2027-01-02
term: {pl: Pseudo-R², en: Pseudo-R², ja: 疑似決定係数}
reading: {pl: "", en: "", ja: ぎじけっていけいすう}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [R² McFaddena, R² Nagelkerkego, R² Coxa i Snella]
  en: [McFadden’s R², Nagelkerke’s R², Cox–Snell R²]
  ja: [McFaddenのR²（まくふぁでん）, NagelkerkeのR²（なーげるけるけ）, Cox–SnellのR²（こっくすすねる）]
title:
  pl: Czym jest pseudo-R² w regresji logistycznej i jak je interpretować?
  en: What is pseudo-R² in logistic regression, and how do you read it?
  ja: ロジスティック回帰の疑似決定係数とは何か、どう解釈するか
subtitle:
  pl: Rodzina wskaźników, które mówią, o ile lepiej model pasuje do danych niż model bez predyktorów.
  en: A family of indices that say how much better a model fits the data than one with no predictors.
  ja: 説明変数のないモデルと比べて、当てはまりがどれだけ改善したかを表す指標の総称である。

data:
  simulate:
    seed: 181
    n: 300
    columns:
      motywacja: rnorm(n, 0, 1)
      stres: rnorm(n, 0, 1)
      ukonczyl: rbinom(n, 1, plogis(0.3 + 0.9 * motywacja - 0.6 * stres))

variables:
  motywacja: {label: {pl: motywacja, en: motivation, ja: 動機づけ}}
  stres: {label: {pl: stres, en: stress, ja: ストレス}}
  ukonczyl:
    label: {pl: ukończenie kursu, en: course completion, ja: 講座の修了}
    levels:
      0: {pl: nie ukończono, en: not completed, ja: 未修了}
      1: {pl: ukończono, en: completed, ja: 修了}

analyses:
  model: {kind: logistic, formula: ukonczyl ~ motywacja + stres}

expect:
  - model.lr_test.p < 0.05
  - model.r2.mcfadden < model.r2.cox_snell < model.r2.nagelkerke
  - model.coefficients.motywacja.estimate > 0 and model.coefficients.motywacja.p < 0.05
  - model.coefficients.stres.estimate < 0 and model.coefficients.stres.p < 0.05

summary:
  pl: |
    Pseudo-R² porównuje model z predyktorami z modelem, który każdemu przypisuje to samo
    prawdopodobieństwo. Zero oznacza, że predyktory nic nie wnoszą; im wyższa wartość, tym lepsze
    dopasowanie. Wskaźników jest kilka i dla tych samych danych dają różne liczby, dlatego zawsze
    podaj nazwę tego, którego używasz. Żaden z nich nie jest odsetkiem wyjaśnionej wariancji.
  en: |
    Pseudo-R² compares a model that has predictors with one that gives everyone the same
    probability. Zero means that the predictors add nothing; the higher the value, the better the
    fit. There are several indices, and they give different numbers for the same data, so always
    name the one that you use. None of them is a share of explained variance.
  ja: |
    疑似決定係数は、説明変数を含むモデルを、全員に同じ確率を割り当てるモデルと比較する指標である。
    0は説明変数が何も寄与しないことを意味し、値が大きいほど当てはまりがよい。
    複数の指標があり、同じデータでも値が異なるため、どの指標を用いたかを必ず明記する。
    いずれも分散の説明率ではない。

definition:
  pl: |
    **Pseudo-R²** (ang. *pseudo-R-squared*) to wspólna nazwa miar dopasowania modeli szacowanych
    metodą największej wiarygodności, przede wszystkim [[logistic-regression|regresji logistycznej]].
    W regresji liniowej [[r-squared|współczynnik determinacji]] mówi, jaką część wariancji zmiennej
    zależnej wyjaśnia model. Gdy zmienna ta ma tylko dwie wartości, różne definicje tego współczynnika przestają
    być równoważne, więc w jego miejsce zaproponowano kilka zamienników [@menard2000].

    Większość z nich wychodzi od **wiarygodności**, czyli prawdopodobieństwa, jakie model przypisuje
    zaobserwowanym wynikom. Punktem odniesienia jest **model zerowy**: zawiera sam wyraz wolny
    i dla każdej osoby przewiduje po prostu odsetek zdarzeń w próbie.
  en: |
    **Pseudo-R²** is the common name for measures of fit in models estimated by maximum likelihood,
    above all [[logistic-regression|logistic regression]]. In linear regression the
    [[r-squared|coefficient of determination]] says what share of the outcome's variance the model
    accounts for. When the outcome has only two values, the various definitions of that coefficient
    no longer agree, so several stand-ins have been proposed [@menard2000].

    Most of them start from the **likelihood**: the probability that the model gives to the outcomes
    that were observed. The baseline is the **null model**, which has an intercept alone and
    predicts, for every person, simply the share of events in the sample.
  ja: |
    **疑似決定係数（pseudo-R-squared）**は、[[logistic-regression|ロジスティック回帰]]をはじめ、
    最尤法で推定するモデルの当てはまりを表す指標の総称である。
    線形回帰の[[r-squared|決定係数]]は、目的変数の分散のうちモデルで説明できる割合を表す。
    しかし目的変数が2値の場合、決定係数のさまざまな定義は互いに一致しなくなる。
    そこで、代わりとなる指標がいくつか提案されてきた[@menard2000]。

    その多くは**尤度**、すなわち観測された結果にモデルが与える確率に基づく。
    比較の基準となるのは**ヌルモデル**である。
    これは切片だけからなり、どの個人に対しても標本全体のイベント発生割合を予測するモデルである。

formulas:
  pl: |
    Niech $LL_0$ oznacza logarytm wiarygodności modelu zerowego, $LL_1$ – logarytm wiarygodności modelu
    z predyktorami, a $n$ – liczbę obserwacji. Oba logarytmy są ujemne; im bliżej zera, tym lepiej.

    ***R*² McFaddena** [@mcfadden1974] mówi, o jaką część logarytm wiarygodności zbliżył się do zera po dodaniu predyktorów:

    $$R^2_{\mathrm{McF}} = 1 - \frac{LL_1}{LL_0}$$ {#eq-mcfadden}

    ***R*² Coxa i Snella** [@cox1989] w regresji liniowej równa się zwykłemu *R*², ale w logistycznej
    nie może osiągnąć jedności:

    $$R^2_{\mathrm{CS}} = 1 - \exp\left[\frac{2(LL_0 - LL_1)}{n}\right]$$ {#eq-cox-snell}

    ***R*² Nagelkerkego** [@nagelkerke1991] to poprzedni wskaźnik podzielony przez jego największą możliwą wartość:

    $$R^2_{\mathrm{N}} = \frac{R^2_{\mathrm{CS}}}{1 - \exp(2LL_0/n)}$$ {#eq-nagelkerke}

    **Współczynnik Tjura** [@tjur2009] obywa się bez wiarygodności. Jest różnicą między średnim
    przewidywanym prawdopodobieństwem u osób, u których zdarzenie wystąpiło ($\bar{p}_1$),
    i u pozostałych ($\bar{p}_0$):

    $$R^2_{\mathrm{T}} = \bar{p}_1 - \bar{p}_0$$ {#eq-tjur}
  en: |
    Let $LL_0$ be the log-likelihood of the null model, $LL_1$ that of the model with predictors, and
    $n$ the number of observations. Both log-likelihoods are negative; the closer to zero, the better.

    **McFadden's *R*²** [@mcfadden1974] is the share of the way to zero that the predictors cover:

    $$R^2_{\mathrm{McF}} = 1 - \frac{LL_1}{LL_0}$$ {#eq-mcfadden}

    **Cox and Snell's *R*²** [@cox1989] equals the ordinary *R*² in linear regression, but in logistic
    regression it can't reach 1:

    $$R^2_{\mathrm{CS}} = 1 - \exp\left[\frac{2(LL_0 - LL_1)}{n}\right]$$ {#eq-cox-snell}

    **Nagelkerke's *R*²** [@nagelkerke1991] divides that index by the largest value that it can take:

    $$R^2_{\mathrm{N}} = \frac{R^2_{\mathrm{CS}}}{1 - \exp(2LL_0/n)}$$ {#eq-nagelkerke}

    **Tjur's coefficient** [@tjur2009] needs no likelihood. It is the difference between the mean
    predicted probability of those who had the event ($\bar{p}_1$) and that of the rest ($\bar{p}_0$):

    $$R^2_{\mathrm{T}} = \bar{p}_1 - \bar{p}_0$$ {#eq-tjur}
  ja: |
    ヌルモデルの対数尤度を$LL_0$、説明変数を含むモデルの対数尤度を$LL_1$、観測数を$n$とする。
    対数尤度はどちらも負であり、0に近いほど当てはまりがよい。

    **McFaddenの*R*²**[@mcfadden1974]は、説明変数によって対数尤度が0にどれだけ近づいたかを割合で表す。

    $$R^2_{\mathrm{McF}} = 1 - \frac{LL_1}{LL_0}$$ {#eq-mcfadden}

    **Cox–Snellの*R*²**[@cox1989]は、線形回帰では通常の決定係数と一致するが、ロジスティック回帰では1に達しない。

    $$R^2_{\mathrm{CS}} = 1 - \exp\left[\frac{2(LL_0 - LL_1)}{n}\right]$$ {#eq-cox-snell}

    **Nagelkerkeの*R*²**[@nagelkerke1991]は、この指標を、とりうる最大値で割ったものである。

    $$R^2_{\mathrm{N}} = \frac{R^2_{\mathrm{CS}}}{1 - \exp(2LL_0/n)}$$ {#eq-nagelkerke}

    **Tjurの係数**[@tjur2009]は尤度を用いない。
    イベントが起きた人の予測確率の平均（$\bar{p}_1$）と、起きなかった人の予測確率の平均（$\bar{p}_0$）の差である。

    $$R^2_{\mathrm{T}} = \bar{p}_1 - \bar{p}_0$$ {#eq-tjur}

example:
  pl: |
    Sprawdzamy, czy ukończenie kursu wiąże się z motywacją i stresem. Symulowana próba liczy
    {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }}; kurs ukończyło
    {{ model.event_rate }} z nich. Wyższej motywacji towarzyszy większa szansa ukończenia kursu,
    a silniejszemu stresowi – mniejsza (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    Logarytm wiarygodności wzrósł z {{ model.null_log_likelihood }} w modelu zerowym do
    {{ model.log_likelihood }} po dodaniu obu predyktorów. Poprawa jest istotna statystycznie,
    {{ model.lr_test }}. Ze [wzoru @eq-mcfadden] otrzymujemy:

    $$R^2_{\mathrm{McF}} = 1 - \frac{{{ model.log_likelihood }}}{{{ model.null_log_likelihood }}} \approx {{ model.r2.mcfadden | digits(3) }}$$

    Pozostałe wskaźniki wynoszą {{ model.r2.cox_snell | digits(3) }} (Coxa i Snella),
    {{ model.r2.nagelkerke | digits(3) }} (Nagelkerkego) i {{ model.r2.tjur | digits(3) }} (Tjura); zob.
    @tbl-model-fit. Wszystkie cztery liczby opisują ten sam model; różnią się, bo każda ma inną skalę.

    {{ model.tables.fit }}

    Współczynnik Tjura widać na [rysunku @fig-model-discrimination]: to odległość między średnimi
    dwóch rozkładów. Im mniej rozkłady na siebie zachodzą, tym lepiej model odróżnia obie grupy.

    {{ model.figures.discrimination }}
  en: |
    We ask whether completing a course is related to motivation and stress. The simulated sample has
    {{ model.n }} people, of whom {{ model.event_rate }} completed the course. Higher motivation goes
    with higher odds of completing it, and higher stress with lower odds (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    The log-likelihood rises from {{ model.null_log_likelihood }} in the null model to
    {{ model.log_likelihood }} with both predictors. The improvement is statistically significant,
    {{ model.lr_test }}. @eq-mcfadden gives:

    $$R^2_{\mathrm{McF}} = 1 - \frac{{{ model.log_likelihood }}}{{{ model.null_log_likelihood }}} \approx {{ model.r2.mcfadden | digits(3) }}$$

    The other indices are {{ model.r2.cox_snell | digits(3) }} (Cox–Snell),
    {{ model.r2.nagelkerke | digits(3) }} (Nagelkerke) and {{ model.r2.tjur | digits(3) }} (Tjur); see
    @tbl-model-fit. All four numbers describe the same model. They differ because each has its own scale.

    {{ model.tables.fit }}

    Tjur's coefficient can be seen in @fig-model-discrimination: it is the distance between the means
    of the two distributions. The less they overlap, the better the model tells the groups apart.

    {{ model.figures.discrimination }}
  ja: |
    講座の修了が、動機づけやストレスと関連するかを調べる。
    シミュレーションで生成した{{ model.n }}人のうち、{{ model.event_rate }}が講座を修了した。
    動機づけが高いほど修了のオッズは高く、ストレスが高いほど低かった（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    対数尤度は、ヌルモデルの{{ model.null_log_likelihood }}から、
    2つの説明変数を加えたモデルの{{ model.log_likelihood }}へ上昇した。
    この改善は統計的に有意である（{{ model.lr_test }}）。@eq-mcfaddenに代入すると次のようになる。

    $$R^2_{\mathrm{McF}} = 1 - \frac{{{ model.log_likelihood }}}{{{ model.null_log_likelihood }}} \approx {{ model.r2.mcfadden | digits(3) }}$$

    ほかの指標は、Cox–Snellの*R*²が{{ model.r2.cox_snell | digits(3) }}、
    Nagelkerkeの*R*²が{{ model.r2.nagelkerke | digits(3) }}、
    Tjurの係数が{{ model.r2.tjur | digits(3) }}である（@tbl-model-fit）。
    4つの値はすべて同じモデルのものであり、値が異なるのは尺度が異なるためである。

    {{ model.tables.fit }}

    Tjurの係数は、@fig-model-discriminationに示した2つの分布の平均の差にあたる。
    分布の重なりが小さいほど、モデルは2群をよく判別している。

    {{ model.figures.discrimination }}

reporting:
  pl: |
    Podaj test całego modelu, a po nim nazwę i wartość wskaźnika:

    > Model regresji logistycznej z motywacją i stresem jako predyktorami ukończenia kursu był
    > istotnie lepiej dopasowany do danych niż model zerowy, {{ model.lr_test }};
    > *R*² Nagelkerkego = {{ model.r2.nagelkerke }}; *R*² McFaddena = {{ model.r2.mcfadden }}
    > (*N* = {{ model.n }}).
  en: |
    Give the test of the whole model, then the name and the value of the index:

    > A logistic regression with motivation and stress as predictors of course completion fitted the
    > data significantly better than the null model, {{ model.lr_test }},
    > Nagelkerke's *R*² = {{ model.r2.nagelkerke }}, McFadden's *R*² = {{ model.r2.mcfadden }}
    > (*N* = {{ model.n }}).
  ja: |
    モデル全体の検定結果に続けて、指標の名前と値を記す。

    > 講座の修了を目的変数、動機づけとストレスを説明変数とするロジスティック回帰分析を行った（*N* = {{ model.n }}）。
    > モデルの当てはまりはヌルモデルより有意によく（{{ model.lr_test }}）、
    > Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}、McFaddenの*R*²は{{ model.r2.mcfadden }}であった。

pitfalls:
  - pl: |
      **To nie jest odsetek wyjaśnionej wariancji.** Nie pisz, że model „wyjaśnia
      {{ model.r2.nagelkerke | percent | digits(0) }} zmienności”. Napisz, że *R*² Nagelkerkego wynosi
      {{ model.r2.nagelkerke }}.
    en: |
      **It is not a share of explained variance.** Don't write that the model "explains
      {{ model.r2.nagelkerke | percent | digits(0) }} of the variance". Write that Nagelkerke's *R*² is
      {{ model.r2.nagelkerke }}.
    ja: |
      **分散の説明率ではない。**「モデルは分散の{{ model.r2.nagelkerke | percent | digits(0) }}を説明する」とは書かず、
      「Nagelkerkeの*R*²は{{ model.r2.nagelkerke }}であった」と書く。
  - pl: |
      **Podaj nazwę wskaźnika.** W naszym przykładzie samo „pseudo-R²” może znaczyć i
      {{ model.r2.mcfadden }}, i {{ model.r2.nagelkerke }}. SPSS w dwumianowej regresji logistycznej podaje
      wskaźniki Coxa i Snella oraz Nagelkerkego, a Stata i statsmodels – wskaźnik McFaddena.
    en: |
      **Name the index.** In our example a bare "pseudo-R²" could mean {{ model.r2.mcfadden }} as
      well as {{ model.r2.nagelkerke }}. For binary logistic regression, SPSS prints Cox–Snell and
      Nagelkerke, while Stata and statsmodels print McFadden.
    ja: |
      **指標の名前を明記する。**この例では、単に「疑似決定係数」と書くと、
      {{ model.r2.mcfadden }}とも{{ model.r2.nagelkerke }}ともとれる。
      二項ロジスティック回帰では、SPSSはCox–SnellとNagelkerkeの指標を、StataとstatsmodelsはMcFaddenの指標を出力する。
  - pl: |
      **Nie porównuj wartości między badaniami.** Pseudo-R² zależy od tego, jak częste jest zdarzenie
      w próbie; najmniej wrażliwy jest na to wskaźnik McFaddena [@menard2000]. Porównuj tylko modele
      tej samej zmiennej, dopasowane do tych samych obserwacji.
    en: |
      **Don't compare values across studies.** Pseudo-R² depends on the base rate, that is, on how
      common the event is in the sample; McFadden's index does so least [@menard2000]. Compare only
      models of the same outcome, fitted to the same observations.
    ja: |
      **研究間で値を比較しない。**疑似決定係数は、標本でのイベント発生割合に左右される。
      その影響が最も小さいのはMcFaddenの指標である[@menard2000]。
      比較してよいのは、目的変数が同じで、同じ観測に当てはめたモデルどうしに限られる。
  - pl: |
      **Jedna liczba nie zastąpi oceny modelu.** Sprawdź osobno dyskryminację, czyli to, czy model
      odróżnia obie grupy ([[roc-curve|krzywa ROC]]; tutaj {{ apa(model.auc) }}), oraz
      [[calibration|kalibrację]], czyli zgodność przewidywanych prawdopodobieństw z obserwowanymi odsetkami.
    en: |
      **One number doesn't replace checking the model.** Look separately at discrimination, whether
      the model tells the two groups apart (the [[roc-curve|ROC curve]]; here {{ apa(model.auc) }}),
      and at [[calibration|calibration]], whether its probabilities match the observed rates.
    ja: |
      **1つの値でモデルの評価を済ませない。**2群を見分けられるかという判別能
      （[[roc-curve|ROC曲線]]。この例では{{ apa(model.auc) }}）と、
      予測確率が実際の割合と合っているかという[[calibration|較正]]を、それぞれ確認する。

reproduce:
  input:
    pl: |
      Symulowane dane ({{ data.n }} {{ data.n | plural("wiersz", "wiersze", "wierszy") }}): `motywacja`
      i `stres` mają standardowy rozkład normalny, a `ukonczyl` równa się 1, jeśli osoba ukończyła kurs.
      Kod w R sam losuje dane; kod w Pythonie wczytuje je z pliku, który pobierzesz niżej.
    en: |
      Simulated data ({{ data.n }} rows): `motywacja` (motivation) and `stres` (stress) are standard
      normal, and `ukonczyl` is 1 if the person completed the course. The R code draws the data
      itself; the Python code reads them from the file offered below.
    ja: |
      シミュレーションで生成したデータ（{{ data.n }}行）。
      `motywacja`（動機づけ）と`stres`（ストレス）は標準正規分布に従い、`ukonczyl`は講座を修了した場合に1をとる。
      Rのコードはデータを生成し、Pythonのコードは下でダウンロードできるファイルを読み込む。
  read:
    pl: |
      Znajdź oba logarytmy wiarygodności, a pod nimi cztery wskaźniki, które kod oblicza wprost
      ze wzorów [od @eq-mcfadden] [do @eq-tjur].
    en: |
      Find the two log-likelihoods and then the four indices, which the code works out straight from
      Equations [-@eq-mcfadden] to [-@eq-tjur].
    ja: |
      2つの対数尤度と、4つの指標を確認する。指標は@eq-mcfaddenから@eq-tjurのとおりに計算している。

faq:
  - question:
      pl: Jaka wartość pseudo-R² jest dobra?
      en: What is a good value of pseudo-R²?
      ja: 疑似決定係数はいくつ以上ならよいか
    answer:
      pl: |
        Nie ma jednego progu. Wartości są zwykle niższe niż *R*² w regresji liniowej, bo pojedyncze
        zdarzenie trudno przewidzieć nawet przy poprawnym modelu. Nasz model ma dokładnie tę postać,
        z której wylosowano dane, a mimo to *R*² McFaddena wynosi tylko {{ model.r2.mcfadden }}.
        Często przytaczany przedział od {{ 0.2 | stat("r2") }} do {{ 0.4 | stat("r2") }} dotyczy wyłącznie
        tego wskaźnika i pochodzi z badań nad wyborem środka transportu, więc nie traktuj go jak normy.
      en: |
        There is no single threshold. Values are usually lower than *R*² in linear regression, because
        a single event is hard to predict even with the right model. Our model has exactly the form
        that the data were drawn from, and yet McFadden's *R*² is only {{ model.r2.mcfadden }}. The
        often quoted range of {{ 0.2 | stat("r2") }} to {{ 0.4 | stat("r2") }} is for that index alone and
        comes from studies of travel choices, so don't treat it as a standard.
      ja: |
        一律の基準はない。正しいモデルでも個々のイベントの予測は難しいため、値は線形回帰の決定係数より小さくなるのが普通である。
        この例のモデルはデータを生成した式と同じ形であるが、McFaddenの*R*²は{{ model.r2.mcfadden }}にすぎない。
        よく引かれる{{ 0.2 | stat("r2") }}から{{ 0.4 | stat("r2") }}という目安は、この指標だけのものであり、
        交通手段の選択に関する研究に由来する。一般的な基準とみなすべきではない。
  - question:
      pl: Dlaczego R² Coxa i Snella nie może osiągnąć 1?
      en: Why can't Cox and Snell's R² reach 1?
      ja: Cox–SnellのR²が1に達しないのはなぜか
    answer:
      pl: |
        Nawet model bezbłędny ma logarytm wiarygodności równy najwyżej zeru. Po wstawieniu $LL_1 = 0$ do
        [wzoru @eq-cox-snell] zostaje $1 - \exp(2LL_0/n)$, w naszym przykładzie
        {{ model.r2.cox_snell_max | digits(3) }}. Ten pułap jest najwyższy, gdy zdarzenie dotyczy połowy
        próby, a tym niższy, im rzadszy jest jeden z dwóch wyników. Właśnie ta liczba stoi w mianowniku [wzoru @eq-nagelkerke].
      en: |
        Even a model that is never wrong has a log-likelihood of at most zero. Putting $LL_1 = 0$ into
        @eq-cox-snell leaves $1 - \exp(2LL_0/n)$, which is {{ model.r2.cox_snell_max | digits(3) }} in our
        example. This ceiling is highest when half of the sample has the event, and falls as either outcome
        gets rarer. It is the number that @eq-nagelkerke divides by.
      ja: |
        予測がまったく外れないモデルでも、対数尤度は0を超えない。
        @eq-cox-snellに$LL_1 = 0$を代入すると$1 - \exp(2LL_0/n)$となり、この例では{{ model.r2.cox_snell_max | digits(3) }}である。
        この上限は、イベントが標本の半数で起きるときに最も高く、どちらかの結果がまれになるほど低くなる。
        @eq-nagelkerkeの分母は、この上限にほかならない。
  - question:
      pl: Czy pseudo-R² rośnie z każdym dodanym predyktorem?
      en: Does pseudo-R² grow with each predictor that I add?
      ja: 説明変数を増やすと疑似決定係数は必ず大きくなるか
    answer:
      pl: |
        Wskaźniki oparte na wiarygodności nigdy wtedy nie maleją, nawet gdy nowy predyktor jest czystym
        szumem (o ile model dopasowano do tych samych obserwacji). Współczynnik Tjura może nieznacznie
        spaść. Do wyboru między modelami użyj testu ilorazu wiarygodności albo kryterium, które karze
        za liczbę parametrów, na przykład AIC.
      en: |
        The indices based on the likelihood never fall, even when the new predictor is pure noise
        (provided that the observations stay the same). Tjur's coefficient can fall slightly. To choose
        between models, use a likelihood-ratio test, or a criterion that charges for each parameter,
        such as AIC.
      ja: |
        観測が同じであれば、尤度に基づく指標は、加えた変数が単なるノイズであっても小さくなることはない。
        Tjurの係数はわずかに小さくなることがある。
        モデルの選択には、尤度比検定か、AICのようにパラメータ数に罰則を課す規準を用いる。

related: [logistic-regression, r-squared, hosmer-lemeshow, roc-curve, calibration, AUC]
guides: [guide-logistic-regression, guide-ordinal-regression]
