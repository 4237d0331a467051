layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/foundations.bib
term: {pl: Przedział ufności, en: Confidence interval, ja: 信頼区間}
reading: {pl: "", en: "", ja: しんらいくかん}
category: {pl: Podstawy wnioskowania, en: Foundations of inference, ja: 推測統計の基礎}
aliases:
  pl: [Estymacja przedziałowa]
  en: [Interval estimate, Confidence limits]
  ja: [区間推定（くかんすいてい）, 信頼限界（しんらいげんかい）]
title:
  pl: Czym jest przedział ufności i jak go interpretować?
  en: What is a confidence interval, and how do you read it?
  ja: 信頼区間とは何か、どう解釈するか
subtitle:
  pl: Zakres wartości parametru zgodnych z danymi, który pokazuje, jak dokładne jest oszacowanie.
  en: The range of values of a parameter that fit the data, which shows how precise an estimate is.
  ja: データと整合する母数の値の範囲であり、推定の精度を表す。

data:
  rows:
    - {sleep: 6.5}
    - {sleep: 7.25}
    - {sleep: 5.5}
    - {sleep: 8}
    - {sleep: 7}
    - {sleep: 6}
    - {sleep: 7.5}
    - {sleep: 8.75}
    - {sleep: 6.75}
    - {sleep: 7}
    - {sleep: 5.75}
    - {sleep: 7.75}

datasets:
  samples:
    simulate:
      seed: 1937
      n: 400
      columns:
        m: round(replicate(n, mean(rnorm(12, 7, 1))), 3)
        s: round(replicate(n, sd(rnorm(12, 7, 1))), 3)
    derive:
      margin: qt(0.975, 11) * s / sqrt(12)
      covers: ifelse(abs(m - 7) <= margin, "hit", "miss")

variables:
  sleep: {label: {pl: czas snu, en: hours of sleep, ja: 睡眠時間}}
  m: {label: {pl: średnia z próby (godziny), en: sample mean (hours), ja: 標本平均（時間）}}
  margin: {label: {pl: margines błędu (godziny), en: margin of error (hours), ja: 誤差の限界（時間）}}
  covers:
    label: {pl: przedział, en: interval, ja: 信頼区間}
    levels:
      hit: {pl: obejmuje średnią populacji, en: covers the true mean, ja: 母平均を含む}
      miss: {pl: nie obejmuje jej, en: misses it, ja: 母平均を含まない}

analyses:
  night: {kind: t_test, formula: sleep ~ 1, mu: 8}

values:
  t_90: {expr: "qt(0.95, 11)", as: t}
  t_95: {expr: "qt(0.975, 11)", as: t}
  t_99: {expr: "qt(0.995, 11)", as: t}
  margin_90: {expr: "qt(0.95, 11) * sd(sleep) / sqrt(12)"}
  margin_95: {expr: "qt(0.975, 11) * sd(sleep) / sqrt(12)"}
  margin_99: {expr: "qt(0.995, 11) * sd(sleep) / sqrt(12)"}
  inside: {expr: "sum(abs(scale(sleep)) <= qt(0.975, 11) / sqrt(12))", as: count}
  coverage: {data: samples, expr: mean(abs(m - 7) <= margin), as: percent}

figures:
  repeats:
    kind: scatter
    data: samples
    x: m
    y: margin
    by: covers
    caption:
      pl: Które próby dają przedział obejmujący średnią populacji
      en: Which samples give an interval that covers the population mean
      ja: 母平均を含む信頼区間が得られた標本と得られなかった標本
    note:
      pl: Każdy punkt to jedna próba. Średnia populacji wynosi 7 godzin.
      en: Each point is one sample. The population mean is 7 hours.
      ja: 各点が1つの標本を表す。母平均は7時間である。
    alt:
      pl: Wykres rozrzutu. Prawie wszystkie przedziały obejmują średnią populacji; chybione leżą po bokach, gdzie średnia z próby jest daleko od 7, a margines błędu mały.
      en: A scatter plot. Nearly all intervals cover the population mean; the misses lie at the sides, where the sample mean is far from 7 and the margin is small.
      ja: 散布図。ほとんどの区間は母平均を含む。含まない区間は、標本平均が7から遠く、誤差の限界が小さい左右の端にある。
  precision:
    kind: curve
    y: "qt(0.975, x - 1) / sqrt(x)"
    range: [5, 200]
    x_label: {pl: Liczebność próby, en: Sample size, ja: サンプルサイズ}
    y_label: {pl: Margines błędu (godziny), en: Margin of error (hours), ja: 誤差の限界（時間）}
    caption:
      pl: Margines błędu a liczebność próby, gdy odchylenie standardowe wynosi godzinę
      en: The margin of error by sample size, when the standard deviation is one hour
      ja: サンプルサイズと誤差の限界（標準偏差が1時間の場合）
    alt:
      pl: Krzywa, która najpierw stromo opada, a potem coraz wolniej zbliża się do zera.
      en: A curve that falls steeply at first and then nears zero ever more slowly.
      ja: はじめは急に下がり、その後はしだいに緩やかに0へ近づく曲線。

expect:
  - night.n == 12
  - night.upper < 8 and night.p < 0.05
  - 0.93 < values.coverage < 0.97
  - values.inside <= night.n / 2

summary:
  pl: |
    Przedział ufności podaje zakres wartości parametru, na przykład średniej w populacji, które są
    zgodne z danymi. Im jest węższy, tym dokładniejsze oszacowanie. Poziom ufności opisuje metodę:
    mówi, jaka część przedziałów wyznaczonych w ten sposób z kolejnych prób objęłaby prawdziwą
    wartość. O tym jednym, który masz przed sobą, nie wiadomo, czy ją obejmuje.
  en: |
    A confidence interval gives the values of a parameter, such as a population mean, that are
    compatible with the data. The narrower it is, the more precise the estimate. The confidence level
    describes the method: it is the share of intervals, made this way from sample after sample, that
    would cover the true value. You can't tell whether the one in front of you does.
  ja: |
    信頼区間は、母平均などの母数について、データと整合する値の範囲を示す。区間が狭いほど推定の精度は高い。
    信頼水準は方法の性質であり、標本抽出を繰り返して同じ手順で区間を求めたときに、真の値を含む区間の割合を表す。
    手元の1つの区間が真の値を含むかどうかはわからない。

definition:
  pl: |
    **Przedział ufności** (ang. *confidence interval*, CI) to przedział obliczany z próby według reguły,
    która z zadanym prawdopodobieństwem daje przedział obejmujący prawdziwą wartość parametru
    [@neyman1937]. To prawdopodobieństwo nazywamy **poziomem ufności**; zwykle przyjmuje się
    {{ 0.95 | percent | digits(0) }}. Parametr jest stały, a z próby na próbę zmieniają się granice przedziału.

    Przedział jest ściśle związany z testem. Zawiera te wartości parametru, których odpowiadający mu
    test dwustronny by nie odrzucił: przy tym poziomie ufności są to te, dla których [[p-value|wartość *p*]] wynosi co najmniej
    {{ 0.05 | stat("alpha") }} [@greenland2016].
  en: |
    A **confidence interval** (CI) is an interval computed from a sample by a rule that has a stated
    probability of producing one that covers the parameter's true value [@neyman1937]. That probability
    is the **confidence level**, usually {{ 0.95 | percent | digits(0) }}. The parameter is fixed; it is
    the interval's limits that change from sample to sample.

    An interval is closely tied to a test. It holds the values of the parameter that the matching
    two-sided test wouldn't reject: at that level, those whose [[p-value|*p* value]] is at least
    {{ 0.05 | stat("alpha") }} [@greenland2016].
  ja: |
    **信頼区間（confidence interval, CI）**は、あらかじめ定めた確率で母数の真の値を含むような手順によって、
    標本から計算される区間である[@neyman1937]。
    この確率を**信頼水準**といい、通常は{{ 0.95 | percent | digits(0) }}とする。
    母数は定数であり、標本ごとに変わるのは区間の両端である。

    信頼区間は検定と表裏の関係にある。区間に含まれるのは、対応する両側検定で棄却されない母数の値である。
    この信頼水準では、[[p-value|*p*値]]が{{ 0.05 | stat("alpha") }}以上となる値がこれにあたる[@greenland2016]。

formulas:
  pl: |
    Niech $M$ oznacza średnią z próby, $SD$ odchylenie standardowe, a $n$ liczbę obserwacji.
    **Błąd standardowy** mówi, jak bardzo średnia waha się z próby na próbę:

    $$SE = \frac{SD}{\sqrt{n}}$$ {#eq-se}

    Przedział ufności dla średniej sięga w obie strony o **margines błędu** $t^{*} \cdot SE$:

    $$M \pm t^{*} \cdot SE$$ {#eq-interval}

    Przy poziomie ufności $1 - \alpha$ wartość krytyczna $t^{*}$ jest kwantylem rzędu $1 - \alpha/2$
    rozkładu Studenta o $n - 1$ stopniach swobody [@student1908]. Wzór zakłada niezależne obserwacje
    z rozkładu normalnego; w dużych próbach działa w przybliżeniu także dla innych rozkładów, dzięki
    [[central-limit-theorem|centralnemu twierdzeniu granicznemu]].
  en: |
    Let $M$ be the sample mean, $SD$ the standard deviation and $n$ the number of observations. The
    **standard error** says how much the mean varies from sample to sample:

    $$SE = \frac{SD}{\sqrt{n}}$$ {#eq-se}

    The confidence interval for a mean reaches out on each side by the **margin of error**, $t^{*} \cdot SE$:

    $$M \pm t^{*} \cdot SE$$ {#eq-interval}

    At the confidence level $1 - \alpha$, the critical value $t^{*}$ is the $1 - \alpha/2$ quantile of
    Student's distribution with $n - 1$ degrees of freedom [@student1908]. The formula assumes
    independent observations from a normal distribution. In large samples it roughly holds for other
    distributions too, thanks to the [[central-limit-theorem|central limit theorem]].
  ja: |
    標本平均を$M$、標準偏差を$SD$、サンプルサイズを$n$とする。**標準誤差**は、平均が標本ごとにどの程度ばらつくかを表す。

    $$SE = \frac{SD}{\sqrt{n}}$$ {#eq-se}

    母平均の信頼区間は、標本平均の両側に**誤差の限界**$t^{*} \cdot SE$をとった範囲である。

    $$M \pm t^{*} \cdot SE$$ {#eq-interval}

    信頼水準が$1 - \alpha$のとき、臨界値$t^{*}$は自由度$n - 1$の*t*分布の$1 - \alpha/2$分位点である[@student1908]。
    この式は、観測値が互いに独立で正規分布に従うことを前提とする。
    標本が大きければ、[[central-limit-theorem|中心極限定理]]により、ほかの分布でも近似的に成り立つ。

example:
  pl: |
    Ile śpią studenci? W wymyślonej próbie {{ night.n }} osób średnia wynosi {{ night.estimate }} godziny,
    a odchylenie standardowe {{ night.groups.sleep.sd }}. Ze [wzoru @eq-se] otrzymujemy
    {{ night.se | digits(3) | apa }}, a ze [wzoru @eq-interval]:

    $${{ night.estimate }} \pm {{ values.t_95 }} \cdot {{ night.se | digits(3) }} \approx {{ night.estimate }} \pm {{ values.margin_95 }}$$

    Z danymi zgodne są więc średnie od {{ night.lower }} do {{ night.upper }} godziny. Osiem godzin leży
    poza przedziałem, toteż [[t-test|test *t*]] odrzuca tę wartość, {{ night.test }}. Za wyższy poziom
    ufności płaci się szerszym przedziałem (@tbl-levels).

    | Poziom ufności | Wartość krytyczna | Margines błędu | Dolna granica | Górna granica |
    | --- | --: | --: | --: | --: |
    | {{ 0.9 | percent | digits(0) }} | {{ values.t_90 }} | {{ values.margin_90 }} | {{ night.estimate - values.margin_90 }} | {{ night.estimate + values.margin_90 }} |
    | {{ 0.95 | percent | digits(0) }} | {{ values.t_95 }} | {{ values.margin_95 }} | {{ night.lower }} | {{ night.upper }} |
    | {{ 0.99 | percent | digits(0) }} | {{ values.t_99 }} | {{ values.margin_99 }} | {{ night.estimate - values.margin_99 }} | {{ night.estimate + values.margin_99 }} |

    : Średni czas snu w godzinach: przedziały przy trzech poziomach ufności {#tbl-levels}

    Sens poziomu ufności widać dopiero w powtórzeniach. Wylosowaliśmy {{ datasets.samples.n }} prób tej
    samej wielkości z populacji o średniej 7 godzin i dla każdej wyznaczyliśmy przedział. Prawdziwą
    średnią objęło {{ values.coverage }} z nich. Chybiły te próby, których średnia odbiegła od niej
    o więcej niż własny margines błędu (@fig-repeats).

    {{ figures.repeats }}

    Przedział zwęża się wraz ze wzrostem próby, ale coraz wolniej: aby był o połowę węższy, trzeba
    mniej więcej czterokrotnie więcej osób (@fig-precision).

    {{ figures.precision }}
  en: |
    How long do students sleep? In a made-up sample of {{ night.n }}, the mean is {{ night.estimate }}
    hours and the standard deviation {{ night.groups.sleep.sd }}. @eq-se gives
    {{ night.se | digits(3) | apa }}, and @eq-interval gives:

    $${{ night.estimate }} \pm {{ values.t_95 }} \cdot {{ night.se | digits(3) }} \approx {{ night.estimate }} \pm {{ values.margin_95 }}$$

    So means from {{ night.lower }} to {{ night.upper }} hours are compatible with the data. Eight hours
    lies outside the interval, and accordingly the [[t-test|*t* test]] rejects that value,
    {{ night.test }}. The price of more confidence is a wider interval (@tbl-levels).

    | Confidence level | Critical value | Margin of error | Lower limit | Upper limit |
    | --- | --: | --: | --: | --: |
    | {{ 0.9 | percent | digits(0) }} | {{ values.t_90 }} | {{ values.margin_90 }} | {{ night.estimate - values.margin_90 }} | {{ night.estimate + values.margin_90 }} |
    | {{ 0.95 | percent | digits(0) }} | {{ values.t_95 }} | {{ values.margin_95 }} | {{ night.lower }} | {{ night.upper }} |
    | {{ 0.99 | percent | digits(0) }} | {{ values.t_99 }} | {{ values.margin_99 }} | {{ night.estimate - values.margin_99 }} | {{ night.estimate + values.margin_99 }} |

    : Mean hours of sleep: intervals at three confidence levels {#tbl-levels}

    What the level means shows only over repeats. We drew {{ datasets.samples.n }} samples of the same size
    from a population whose mean is 7 hours, and made an interval from each. Of these,
    {{ values.coverage }} covered the true mean. The misses are the samples whose mean strayed from it
    by more than their own margin of error (@fig-repeats).

    {{ figures.repeats }}

    The interval narrows as the sample grows, but ever more slowly: to halve its width, you need about
    four times as many people (@fig-precision).

    {{ figures.precision }}
  ja: |
    学生の睡眠時間を推定する。{{ night.n }}人の架空のデータでは、平均は{{ night.estimate }}時間、標準偏差は{{ night.groups.sleep.sd }}であった。
    @eq-seから{{ night.se | digits(3) | apa }}となり、@eq-intervalに代入すると次のようになる。

    $${{ night.estimate }} \pm {{ values.t_95 }} \cdot {{ night.se | digits(3) }} \approx {{ night.estimate }} \pm {{ values.margin_95 }}$$

    したがって、データと整合する母平均は{{ night.lower }}時間から{{ night.upper }}時間までである。
    8時間は区間の外にあり、[[t-test|*t*検定]]でもこの値は棄却される（{{ night.test }}）。
    信頼水準を上げると、その分だけ区間は広くなる（@tbl-levels）。

    | 信頼水準 | 臨界値 | 誤差の限界 | 下限 | 上限 |
    | --- | --: | --: | --: | --: |
    | {{ 0.9 | percent | digits(0) }} | {{ values.t_90 }} | {{ values.margin_90 }} | {{ night.estimate - values.margin_90 }} | {{ night.estimate + values.margin_90 }} |
    | {{ 0.95 | percent | digits(0) }} | {{ values.t_95 }} | {{ values.margin_95 }} | {{ night.lower }} | {{ night.upper }} |
    | {{ 0.99 | percent | digits(0) }} | {{ values.t_99 }} | {{ values.margin_99 }} | {{ night.estimate - values.margin_99 }} | {{ night.estimate + values.margin_99 }} |

    : 3つの信頼水準における平均睡眠時間の信頼区間 {#tbl-levels}

    信頼水準の意味は、標本抽出を繰り返すとよくわかる。
    母平均が7時間の母集団から同じ大きさの標本を{{ datasets.samples.n }}個抽出し、それぞれについて区間を求めた。
    そのうち{{ values.coverage }}が母平均を含んでいた。
    含まなかったのは、標本平均と母平均の隔たりが、その標本の誤差の限界を超えた場合である（@fig-repeats）。

    {{ figures.repeats }}

    標本が大きいほど区間は狭くなるが、狭まり方はしだいに緩やかになる。幅を半分にするには、約4倍の人数が必要である（@fig-precision）。

    {{ figures.precision }}

reporting:
  pl: |
    Podaj oszacowanie, a tuż po nim poziom ufności i obie granice w nawiasie kwadratowym, z tą samą dokładnością:

    > Badani (*N* = {{ night.n }}) spali średnio {{ night.estimate }} godziny
    > ({{ apa(night.groups.sleep.sd) }}), {{ apa(night.ci) }}.
  en: |
    Give the estimate, then the confidence level and both limits in square brackets, to the same precision:

    > Participants (*N* = {{ night.n }}) slept for {{ night.estimate }} hours on average
    > ({{ apa(night.groups.sleep.sd) }}), {{ apa(night.ci) }}.
  ja: |
    推定値に続けて、信頼水準と、角括弧に入れた下限・上限を同じ桁数で記す。

    > 参加者（*N* = {{ night.n }}）の平均睡眠時間は{{ night.estimate }}時間であった
    > （{{ apa(night.groups.sleep.sd) }}, {{ apa(night.ci) }}）。

pitfalls:
  - pl: |
      **Poziom ufności dotyczy metody, a nie jednego przedziału.** Nie pisz, że średnia populacji leży
      między {{ night.lower }} a {{ night.upper }} „z prawdopodobieństwem {{ 0.95 | percent | digits(0) }}”.
      Obliczony przedział albo ją obejmuje, albo nie. Takie zdanie wymaga analizy bayesowskiej [@morey2016].
    en: |
      **The level belongs to the method, not to one interval.** Don't write that there is "a
      {{ 0.95 | percent | digits(0) }} probability" that the population mean lies between {{ night.lower }}
      and {{ night.upper }}. Once computed, an interval either covers it or doesn't. A statement like that
      takes a Bayesian analysis [@morey2016].
    ja: |
      **信頼水準は方法の性質であり、個々の区間の性質ではない。**
      「母平均は{{ 0.95 | percent | digits(0) }}の確率で{{ night.lower }}から{{ night.upper }}の間にある」とは書かない。
      計算済みの区間は、母平均を含むか含まないかのどちらかである。母数についてこのような確率を述べるには、ベイズ推定が必要である[@morey2016]。
  - pl: |
      **To nie jest zakres wyników poszczególnych osób.** Przedział opisuje niepewność średniej.
      W naszej próbie mieści się w nim czas snu tylko {{ values.inside }} z {{ night.n }} osób, a w większej
      próbie ten odsetek byłby zwykle jeszcze mniejszy. Rozrzut wyników opisuje odchylenie standardowe.
    en: |
      **It isn't the range of individual scores.** The interval describes uncertainty about the mean.
      Only {{ values.inside }} of our {{ night.n }} students slept for a time that lies inside it, and in a
      larger sample the share would usually be smaller still. For the spread of scores, give the standard deviation.
    ja: |
      **個人の値が収まる範囲ではない。**信頼区間が表すのは平均の不確かさである。
      この例で睡眠時間が区間内にあるのは{{ night.n }}人中{{ values.inside }}人にすぎず、標本が大きくなれば、この割合は通常さらに下がる。
      個人差は標準偏差で示す。
  - pl: |
      **Nakładanie się przedziałów nie oznacza braku różnicy.** Przedziały dwóch niezależnych grup mogą
      częściowo się pokrywać, choć różnica jest istotna, a przy pomiarach powtarzanych ich nakładanie się
      o niczym nie świadczy [@cumming2005]. Wyznacz przedział dla samej różnicy.
    en: |
      **Overlap doesn't mean that there is no difference.** The intervals of two independent groups can
      overlap in part although the difference is significant, and for repeated measures their overlap
      tells you nothing [@cumming2005]. Compute an interval for the difference itself.
    ja: |
      **区間が重なっても、差がないとは限らない。**独立な2群の信頼区間は、差が有意であっても一部が重なることがある。
      反復測定では、重なりからは何も判断できない[@cumming2005]。差そのものの信頼区間を求める。
  - pl: |
      **Przedział uwzględnia tylko błąd losowy.** Jeśli ankietę wypełnili głównie niewyspani albo badani
      zawyżali odpowiedzi, większa próba da tylko węższy przedział wokół błędnej wartości.
    en: |
      **It allows for random error only.** If it was mostly the sleep-deprived who answered the survey,
      or if people overstated their sleep, a larger sample just gives a narrower interval around the wrong value.
    ja: |
      **考慮されるのは偶然誤差だけである。**回答者が睡眠不足の人に偏っていたり、睡眠時間を長めに答えていたりすれば、
      標本を大きくしても、誤った値のまわりの区間が狭くなるだけである。

reproduce:
  input:
    pl: |
      Kolumna `sleep` zawiera czas snu w godzinach. W drugim, symulowanym zbiorze wiersz jest jedną próbą:
      `m` to jej średnia, a `s` odchylenie standardowe. Losujemy je osobno, bo w rozkładzie normalnym są niezależne.
    en: |
      The column `sleep` holds hours of sleep. In the second, simulated data set a row is one sample:
      `m` is its mean and `s` its standard deviation. We draw them separately, since in a normal sample
      they are independent.
    ja: |
      `sleep`は睡眠時間である。シミュレーションで生成した2つ目のデータは1行が1つの標本にあたり、`m`はその平均、`s`は標準偏差である。
      正規分布では両者が独立であるため、別々に生成している。
  read:
    pl: |
      Granice przedziału znajdziesz w wyniku testu *t*. Drugi kod wypisuje wartości krytyczne, marginesy
      błędu i odsetek przedziałów, które objęły średnią populacji (`coverage`).
    en: |
      The interval's limits are in the *t* test's output. The second listing prints the critical values,
      the margins of error and the share of intervals that covered the population mean (`coverage`).
    ja: |
      区間の下限と上限は*t*検定の出力にある。2つ目のコードは、臨界値、誤差の限界、母平均を含んだ区間の割合（`coverage`）を出力する。

faq:
  - question:
      pl: Co oznacza przedział, który obejmuje zero?
      en: What does it mean if the interval includes zero?
      ja: 信頼区間が0を含む場合は何がいえるか
    answer:
      pl: |
        Jeśli to przedział dla różnicy, korelacji lub współczynnika regresji, wynik nie jest istotny na
        odpowiadającym mu poziomie. Dla [[odds-ratio|ilorazu szans]] tę samą rolę pełni jedynka. Spójrz też na
        granice: wąski przedział wokół zera przemawia przeciw dużemu efektowi, a szeroki niczego nie rozstrzyga.
      en: |
        For a difference, a correlation or a regression coefficient, the result isn't significant at the
        matching level. For an [[odds-ratio|odds ratio]], 1 plays that part. Look at the limits too: a
        narrow interval around zero speaks against a large effect, while a wide one settles nothing.
      ja: |
        差、相関係数、回帰係数の区間であれば、対応する有意水準で有意ではない。[[odds-ratio|オッズ比]]では1が基準になる。
        区間の両端にも注目する。0のまわりの狭い区間は効果が大きくないことを示すが、広い区間からは結論を出せない。
  - question:
      pl: Kiedy użyć rozkładu t, a kiedy normalnego?
      en: Should the critical value come from t or from the normal distribution?
      ja: 臨界値にはt分布と正規分布のどちらを用いるか
    answer:
      pl: |
        Gdy odchylenie standardowe szacujesz z próby, czyli prawie zawsze, użyj rozkładu *t*. Znana wartość
        {{ 1.96 }} pochodzi z rozkładu normalnego i w małej próbie daje zbyt wąski przedział: w naszym
        przykładzie potrzeba {{ values.t_95 }}. W dużych próbach różnica zanika.
      en: |
        Use *t* whenever the standard deviation is estimated from the sample, which is nearly always. The
        familiar {{ 1.96 }} comes from the normal distribution and makes a small sample's interval too
        narrow: our example needs {{ values.t_95 }}. In large samples the difference fades.
      ja: |
        標準偏差を標本から推定する場合、つまりほとんどの場合は*t*分布を用いる。
        よく知られた{{ 1.96 }}は正規分布の値であり、小標本では区間が狭くなりすぎる。この例で必要な値は{{ values.t_95 }}である。
        標本が大きければ、両者の差はほとんどなくなる。
  - question:
      pl: Dlaczego mój przedział nie jest symetryczny?
      en: Why isn't my interval symmetric?
      ja: 信頼区間が左右対称にならないのはなぜか
    answer:
      pl: |
        To nie musi być błąd. Przedziały dla ilorazu szans i [[pearson-correlation|współczynnika korelacji]]
        wyznacza się zwykle na innej skali, na przykład logarytmicznej, a potem przekształca z powrotem.
        Niesymetryczne bywają też przedziały bootstrapowe. Dlatego podawaj obie granice, a nie zapis ze znakiem ±.
      en: |
        It needn't be a mistake. Intervals for an odds ratio or a [[pearson-correlation|correlation]] are
        usually made on another scale, such as the logarithmic one, and then transformed back. Bootstrap
        intervals can be lopsided too. That is why you give both limits, and not a ± figure.
      ja: |
        誤りとは限らない。オッズ比や[[pearson-correlation|相関係数]]の区間は、通常、対数などの別の尺度で求めてから元の尺度に戻す。
        ブートストラップ法による区間も非対称になりうる。そのため、±ではなく下限と上限を記す。

related: [p-value, central-limit-theorem, t-test, statistical-power]
