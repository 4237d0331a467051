layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/foundations.bib
term: {pl: Centralne twierdzenie graniczne, en: Central limit theorem, ja: 中心極限定理}
reading: {pl: "", en: "", ja: ちゅうしんきょくげんていり}
category: {pl: Podstawy wnioskowania, en: Foundations of inference, ja: 推測統計の基礎}
aliases:
  pl: [CTG, Twierdzenie Lindeberga–Lévy’ego]
  en: [CLT, Lindeberg–Lévy theorem]
  ja: [Lindeberg–Lévyの定理（りんどばーぐれびーのていり）]
title:
  pl: Co mówi centralne twierdzenie graniczne i kiedy można na nim polegać?
  en: What does the central limit theorem say, and when can you rely on it?
  ja: 中心極限定理とは何か、どのような場合に使えるか
subtitle:
  pl: Średnia z dużej próby ma rozkład zbliżony do normalnego, nawet jeśli same dane go nie mają.
  en: The mean of a large sample is close to normally distributed, even when the data are not.
  ja: データが正規分布に従わなくても、大きな標本の平均は近似的に正規分布に従う。

datasets:
  means:
    simulate:
      seed: 1810
      n: 1000
      columns:
        m1: round(rexp(n, 0.1), 2)
        m5: round(replicate(n, mean(rexp(5, 0.1))), 2)
        m30: round(replicate(n, mean(rexp(30, 0.1))), 2)
        m100: round(replicate(n, mean(rexp(100, 0.1))), 2)

values:
  sd_1: {data: means, expr: sd(m1), as: sd}
  sd_5: {data: means, expr: sd(m5), as: sd}
  sd_30: {data: means, expr: sd(m30), as: sd}
  sd_100: {data: means, expr: sd(m100), as: sd}
  skew_1: {data: means, expr: mean((m1 - mean(m1))^3) / sd(m1)^3, as: skewness}
  skew_5: {data: means, expr: mean((m5 - mean(m5))^3) / sd(m5)^3, as: skewness}
  skew_30: {data: means, expr: mean((m30 - mean(m30))^3) / sd(m30)^3, as: skewness}
  skew_100: {data: means, expr: mean((m100 - mean(m100))^3) / sd(m100)^3, as: skewness}
  tail_normal: {expr: "1 - pnorm(14, 10, 10 / sqrt(30))", as: percent}
  tail_exact: {expr: "1 - pgamma(14, 30, 3)", as: percent}

figures:
  m1: {kind: histogram, data: means, x: m1, x_label: &wait {pl: Średni czas oczekiwania (min), en: Mean wait (minutes), ja: 平均待ち時間（分）}, y_label: &samples {pl: Liczba prób, en: Number of samples, ja: 標本の数}}
  m5: {kind: histogram, data: means, x: m5, x_label: *wait, y_label: *samples}
  m30: {kind: histogram, data: means, x: m30, x_label: *wait, y_label: *samples}
  m100: {kind: histogram, data: means, x: m100, x_label: *wait, y_label: *samples}
  shapes:
    panels: [m1, m5, m30, m100]
    titles: ["n = {{ 1 }}", "n = {{ 5 }}", "n = {{ 30 }}", "n = {{ 100 }}"]
    caption:
      pl: Rozkład średniej przy czterech liczebnościach próby
      en: The distribution of the mean at four sample sizes
      ja: 4つのサンプルサイズにおける標本平均の分布
    note:
      pl: Każdy panel ma własną skalę osi.
      en: Each panel has its own scales.
      ja: 軸の目盛りはパネルごとに異なる。
    alt:
      pl: Cztery histogramy. Pierwszy jest silnie prawoskośny, a kolejne coraz bardziej symetryczne i coraz ciaśniej skupione wokół 10 minut.
      en: Four histograms. The first is strongly skewed to the right; the others are ever more symmetric and ever closer around 10 minutes.
      ja: 4つのヒストグラム。1つ目は右に強く歪んでいるが、サンプルサイズが大きいほど左右対称に近づき、10分のまわりに集中する。
  approximation:
    kind: curve
    y: ["dgamma(x, 30, 3)", "dnorm(x, 10, 10 / sqrt(30))"]
    range: [3, 18]
    legend:
      - {pl: Rozkład dokładny, en: Exact distribution, ja: 正確な分布}
      - {pl: Przybliżenie normalne, en: Normal approximation, ja: 正規近似}
    x_label: *wait
    y_label: {pl: Gęstość, en: Density, ja: 確率密度}
    caption:
      pl: Rozkład średniej z {{ 30 }} obserwacji i jego przybliżenie normalne
      en: The distribution of the mean of {{ 30 }} observations and its normal approximation
      ja: サンプルサイズ{{ 30 }}の標本平均の分布とその正規近似
    alt:
      pl: Dwie podobne krzywe dzwonowe. Dokładna ma szczyt nieco bardziej na lewo i grubszy prawy ogon.
      en: Two similar bell curves. The exact one peaks a little further left and has a heavier right tail.
      ja: よく似た2本の釣鐘型の曲線。正確な分布は頂点がやや左にあり、右の裾が厚い。

listings:
  tails:
    r: |
      n <- c(5, 30, 100, 1000)
      cutoff <- 10 + qnorm(0.975) * 10 / sqrt(n)
      above <- pgamma(cutoff, shape = n, rate = n / 10, lower.tail = FALSE)
      print(data.frame(n, above = round(above, 3)), row.names = FALSE)
    python: |
      import numpy as np
      import pandas as pd
      from scipy import stats

      n = np.array([5, 30, 100, 1000])
      cutoff = 10 + stats.norm.ppf(0.975) * 10 / np.sqrt(n)
      above = stats.gamma.sf(cutoff, a=n, scale=10 / n)
      print(pd.DataFrame({"n": n, "above": above.round(3)}).to_string(index=False))
    read:
      pl: |
        Kolumna `above` to dokładne prawdopodobieństwo przekroczenia progu, który według przybliżenia
        normalnego jest przekraczany z prawdopodobieństwem {{ 0.025 }}. Zbliża się do tej wartości powoli.
      en: |
        The column `above` is the exact probability of passing a cutoff for which the normal approximation
        gives {{ 0.025 }}. It nears that value slowly.
      ja: |
        `above`は、正規近似では超える確率が{{ 0.025 }}となる境界を、実際に超える確率である。この値への近づき方は遅い。

expect:
  - values.skew_1 > values.skew_5 > values.skew_30 > values.skew_100 > 0
  - 0.9 < values.sd_1 / 10 < 1.1 and 0.9 < values.sd_100 < 1.1
  - values.tail_exact > 1.5 * values.tail_normal

summary:
  pl: |
    Gdyby wielokrotnie losować próbę i za każdym razem liczyć średnią, rozkład tych średnich byłby tym
    bliższy normalnemu, im większa próba, niemal bez względu na rozkład samych danych. Dlatego testy
    i przedziały ufności dla średnich działają w dużych próbach także bez normalności. Twierdzenie nie
    mówi jednak, jak duża próba wystarczy: im bardziej skośne dane, tym większej potrzeba.
  en: |
    If you drew sample after sample and took the mean of each, those means would be distributed more and
    more normally as the samples got larger, almost whatever the shape of the data. That is why tests and
    confidence intervals for means work in large samples without normality. The theorem doesn't say how
    large is large enough: the more skewed the data, the more you need.
  ja: |
    標本を繰り返し抽出してそのつど平均を求めると、平均の分布は、元のデータの分布にほとんどよらず、標本が大きいほど正規分布に近づく。
    そのため、平均の検定や信頼区間は、標本が大きければデータが正規分布に従わなくても使える。
    ただし、どれだけの大きさで十分かは定理からはわからない。データの歪みが強いほど、大きな標本が必要になる。

definition:
  pl: |
    **Centralne twierdzenie graniczne** (ang. *central limit theorem*) głosi, że rozkład standaryzowanej
    średniej niezależnych obserwacji o jednakowym rozkładzie i skończonej, dodatniej wariancji dąży do
    rozkładu normalnego, gdy liczba obserwacji rośnie. Tę wersję nazywa się twierdzeniem
    Lindeberga–Lévy’ego; jego historię i ogólniejsze wersje omawia @fischer2011.

    Twierdzenie dotyczy **rozkładu średniej z próby**, czyli tego, jak średnia zmieniałaby się w kolejnych
    próbach tej samej wielkości. W badaniu mamy tylko jedną próbę, ale właśnie z tego rozkładu oblicza się
    [[p-value|wartość *p*]] i [[confidence-interval|przedział ufności]].
  en: |
    The **central limit theorem** says that the standardised mean of independent observations, all from
    one distribution with a finite, positive variance, tends to a normal distribution as their number
    grows. This is the Lindeberg–Lévy version; @fischer2011 tells its history and that of more general ones.

    The theorem is about the **sampling distribution of the mean**: how the mean would vary over samples
    of the same size. A study has only one sample, but it is from this distribution that a
    [[p-value|*p* value]] and a [[confidence-interval|confidence interval]] are computed.
  ja: |
    **中心極限定理（central limit theorem）**は、有限で正の分散をもつ同一の分布から独立に得た観測値について、
    標準化した平均の分布が、サンプルサイズが大きくなるにつれて正規分布に近づくという定理である。
    この形はLindeberg–Lévyの定理と呼ばれる。より一般的な形を含む歴史は@fischer2011に詳しい。

    定理が述べているのは**標本平均の分布**、すなわち同じ大きさの標本を繰り返し抽出したときの平均のばらつき方である。
    実際の研究で得られる標本は1つだけであるが、[[p-value|*p*値]]や[[confidence-interval|信頼区間]]はこの分布に基づいて計算される。

formulas:
  pl: |
    Niech $\mu$ i $\sigma$ oznaczają średnią i odchylenie standardowe w populacji, a $\bar{X}$ średnią
    z $n$ obserwacji. Odchylenie standardowe średniej, czyli jej **błąd standardowy**, przy każdym $n$ wynosi:

    $$\sigma_{\bar{X}} = \frac{\sigma}{\sqrt{n}}$$ {#eq-se}

    Twierdzenie dodaje do tego kształt rozkładu. Gdy $n$ rośnie, standaryzowana średnia zbiega według
    rozkładu do standardowego rozkładu normalnego:

    $$\frac{\bar{X} - \mu}{\sigma / \sqrt{n}} \xrightarrow{d} N(0, 1)$$ {#eq-limit}

    Jeśli populacja ma skośność $\gamma$, to skośność średniej maleje w takim samym tempie jak błąd standardowy:

    $$\gamma_{\bar{X}} = \frac{\gamma}{\sqrt{n}}$$ {#eq-skew}
  en: |
    Let $\mu$ and $\sigma$ be the population's mean and standard deviation, and $\bar{X}$ the mean of $n$
    observations. For any $n$, the standard deviation of the mean, its **standard error**, is:

    $$\sigma_{\bar{X}} = \frac{\sigma}{\sqrt{n}}$$ {#eq-se}

    What the theorem adds is the shape. As $n$ grows, the standardised mean converges in distribution
    to the standard normal:

    $$\frac{\bar{X} - \mu}{\sigma / \sqrt{n}} \xrightarrow{d} N(0, 1)$$ {#eq-limit}

    If the population has skewness $\gamma$, that of the mean shrinks at the same rate as the standard error:

    $$\gamma_{\bar{X}} = \frac{\gamma}{\sqrt{n}}$$ {#eq-skew}
  ja: |
    母平均を$\mu$、母標準偏差を$\sigma$、$n$個の観測値の平均を$\bar{X}$とする。
    標本平均の標準偏差、すなわち**標準誤差**は、どのような$n$でも次のとおりである。

    $$\sigma_{\bar{X}} = \frac{\sigma}{\sqrt{n}}$$ {#eq-se}

    中心極限定理は、これに加えて分布の形を明らかにする。$n$が大きくなると、標準化した平均は標準正規分布に分布収束する。

    $$\frac{\bar{X} - \mu}{\sigma / \sqrt{n}} \xrightarrow{d} N(0, 1)$$ {#eq-limit}

    母集団の歪度を$\gamma$とすると、標本平均の歪度は標準誤差と同じ速さで小さくなる。

    $$\gamma_{\bar{X}} = \frac{\gamma}{\sqrt{n}}$$ {#eq-skew}

example:
  pl: |
    Przyjmijmy, że czas oczekiwania w kolejce ma rozkład wykładniczy: średnia i odchylenie standardowe
    wynoszą po 10 minut, a skośność 2. Większość osób czeka krótko, nieliczne bardzo długo. Dla każdej
    z czterech liczebności wylosowaliśmy {{ datasets.means.n }} prób i obliczyliśmy ich średnie. Im większa
    próba, tym bardziej histogram przypomina krzywą dzwonową (@fig-shapes).

    {{ figures.shapes }}

    Rozrzut i skośność średnich maleją tak, jak przewidują [wzory @eq-se] [i @eq-skew], z dokładnością
    do błędu symulacji (@tbl-moments).

    | *n* | *SD* w symulacji | *SD* ze wzoru | Skośność w symulacji | Skośność ze wzoru |
    | --: | --: | --: | --: | --: |
    | {{ 1 }} | {{ values.sd_1 }} | {{ 10 | stat("sd") }} | {{ values.skew_1 }} | {{ 2 | stat("skewness") }} |
    | {{ 5 }} | {{ values.sd_5 }} | {{ (10 / (5 | sqrt)) | stat("sd") }} | {{ values.skew_5 }} | {{ (2 / (5 | sqrt)) | stat("skewness") }} |
    | {{ 30 }} | {{ values.sd_30 }} | {{ (10 / (30 | sqrt)) | stat("sd") }} | {{ values.skew_30 }} | {{ (2 / (30 | sqrt)) | stat("skewness") }} |
    | {{ 100 }} | {{ values.sd_100 }} | {{ (10 / (100 | sqrt)) | stat("sd") }} | {{ values.skew_100 }} | {{ (2 / (100 | sqrt)) | stat("skewness") }} |

    : Odchylenie standardowe i skośność średnich z prób {#tbl-moments}

    W tym przykładzie znamy też dokładny rozkład średniej: jest to rozkład gamma. Przy {{ 30 }} obserwacjach
    przybliżenie normalne wygląda dobrze (@fig-approximation), ale myli się w ogonach. Według niego średnia
    przekracza 14 minut w {{ values.tail_normal }} prób, a naprawdę w {{ values.tail_exact }}.

    {{ figures.approximation }}

    Poniższy kod sprawdza prawy ogon przy innych liczebnościach.

    {{ listings.tails }}
  en: |
    Suppose that the wait in a queue is exponential, with a mean and a standard deviation of 10 minutes and
    a skewness of 2. Most people wait briefly, and a few for very long. For each of four sample sizes we
    drew {{ datasets.means.n }} samples and took their means. The larger the sample, the more the histogram
    looks like a bell (@fig-shapes).

    {{ figures.shapes }}

    The spread and the skewness of the means shrink as Equations [-@eq-se] and [-@eq-skew] predict, up to
    the simulation's own error (@tbl-moments).

    | *n* | *SD*, simulated | *SD*, formula | Skewness, simulated | Skewness, formula |
    | --: | --: | --: | --: | --: |
    | {{ 1 }} | {{ values.sd_1 }} | {{ 10 | stat("sd") }} | {{ values.skew_1 }} | {{ 2 | stat("skewness") }} |
    | {{ 5 }} | {{ values.sd_5 }} | {{ (10 / (5 | sqrt)) | stat("sd") }} | {{ values.skew_5 }} | {{ (2 / (5 | sqrt)) | stat("skewness") }} |
    | {{ 30 }} | {{ values.sd_30 }} | {{ (10 / (30 | sqrt)) | stat("sd") }} | {{ values.skew_30 }} | {{ (2 / (30 | sqrt)) | stat("skewness") }} |
    | {{ 100 }} | {{ values.sd_100 }} | {{ (10 / (100 | sqrt)) | stat("sd") }} | {{ values.skew_100 }} | {{ (2 / (100 | sqrt)) | stat("skewness") }} |

    : Standard deviation and skewness of the sample means {#tbl-moments}

    In this example we also know the mean's exact distribution, which is a gamma. With {{ 30 }} observations
    the normal approximation looks good (@fig-approximation), but it errs in the tails. It has the mean
    exceed 14 minutes in {{ values.tail_normal }} of samples, where the true figure is {{ values.tail_exact }}.

    {{ figures.approximation }}

    This code checks the right tail at other sample sizes.

    {{ listings.tails }}
  ja: |
    窓口での待ち時間が、平均と標準偏差がともに10分、歪度が2の指数分布に従うとする。
    多くの人の待ち時間は短いが、一部の人は非常に長く待つ。
    4つのサンプルサイズのそれぞれについて{{ datasets.means.n }}個の標本を抽出し、平均を求めた。
    標本が大きいほど、ヒストグラムは釣鐘型に近づく（@fig-shapes）。

    {{ figures.shapes }}

    標本平均のばらつきと歪度は、シミュレーションの誤差を除けば、@eq-seと@eq-skewのとおりに小さくなる（@tbl-moments）。

    | *n* | *SD*（シミュレーション） | *SD*（理論値） | 歪度（シミュレーション） | 歪度（理論値） |
    | --: | --: | --: | --: | --: |
    | {{ 1 }} | {{ values.sd_1 }} | {{ 10 | stat("sd") }} | {{ values.skew_1 }} | {{ 2 | stat("skewness") }} |
    | {{ 5 }} | {{ values.sd_5 }} | {{ (10 / (5 | sqrt)) | stat("sd") }} | {{ values.skew_5 }} | {{ (2 / (5 | sqrt)) | stat("skewness") }} |
    | {{ 30 }} | {{ values.sd_30 }} | {{ (10 / (30 | sqrt)) | stat("sd") }} | {{ values.skew_30 }} | {{ (2 / (30 | sqrt)) | stat("skewness") }} |
    | {{ 100 }} | {{ values.sd_100 }} | {{ (10 / (100 | sqrt)) | stat("sd") }} | {{ values.skew_100 }} | {{ (2 / (100 | sqrt)) | stat("skewness") }} |

    : 標本平均の標準偏差と歪度 {#tbl-moments}

    この例では、標本平均の正確な分布がガンマ分布であることもわかっている。
    サンプルサイズが{{ 30 }}のとき、正規近似は一見よく当てはまるが（@fig-approximation）、裾では誤差が大きい。
    平均が14分を超える確率は、正規近似では{{ values.tail_normal }}であるが、実際には{{ values.tail_exact }}である。

    {{ figures.approximation }}

    次のコードは、ほかのサンプルサイズについて右の裾を調べる。

    {{ listings.tails }}

reporting:
  pl: |
    Powołując się na twierdzenie, podaj liczebność i skośność, aby czytelnik mógł ocenić przybliżenie.
    Wstaw własne liczby; te opisują pojedyncze czasy oczekiwania z naszej symulacji:

    > Rozkład czasu oczekiwania był prawoskośny (skośność = {{ values.skew_1 }}). Ze względu na dużą
    > próbę (*N* = {{ datasets.means.n }}) przyjęto na podstawie centralnego twierdzenia granicznego,
    > że rozkład średniej z próby jest w przybliżeniu normalny.
  en: |
    When you appeal to the theorem, give the sample size and the skewness, so that readers can judge the
    approximation. Put in your own numbers; these describe the single waits in our simulation:

    > Waiting times were skewed to the right (skewness = {{ values.skew_1 }}). Given the large sample
    > (*N* = {{ datasets.means.n }}), the sampling distribution of the mean was taken to be approximately
    > normal by the central limit theorem.
  ja: |
    この定理を根拠とする場合は、読者が近似の妥当性を判断できるよう、サンプルサイズと歪度を記す。
    次の数値はシミュレーションで得た個々の待ち時間のものであり、自分のデータの値に置き換える。

    > 待ち時間の分布は右に歪んでいた（歪度 = {{ values.skew_1 }}）。
    > ただし標本が大きいため（*N* = {{ datasets.means.n }}）、中心極限定理により、標本平均は近似的に正規分布に従うとみなした。

pitfalls:
  - pl: |
      **Dane nie stają się normalne.** W dużej próbie histogram obserwacji coraz wierniej oddaje rozkład
      w populacji, razem z jego skośnością. Do normalnego zbliża się tylko rozkład średniej.
    en: |
      **The data don't become normal.** In a large sample, the histogram of the observations shows the
      population ever more faithfully, skew and all. Only the distribution of the mean nears the normal.
    ja: |
      **データが正規分布になるわけではない。**標本が大きくなると、観測値のヒストグラムは、歪みも含めて母集団の分布に近づく。
      正規分布に近づくのは平均の分布だけである。
  - pl: |
      **Trzydzieści obserwacji to nie gwarancja.** Ta reguła nie wynika z twierdzenia. W naszym przykładzie
      średnie z tylu obserwacji mają wciąż skośność {{ values.skew_30 }}. Przy silnie skośnych danych testy
      i przedziały oparte na rozkładzie *t* bywają niedokładne nawet w znacznie większych próbach [@hesterberg2015].
    en: |
      **Thirty observations are no guarantee.** That rule of thumb doesn't follow from the theorem. In our
      example, means of that many still have a skewness of {{ values.skew_30 }}. With strongly skewed data,
      *t* tests and intervals can be inaccurate even in far larger samples [@hesterberg2015].
    ja: |
      **「サンプルサイズが{{ 30 }}あれば十分」とは限らない。**この目安は定理から導かれるものではない。
      この例では、その大きさの標本の平均にも{{ values.skew_30 }}の歪度が残っている。
      歪みの強いデータでは、はるかに大きな標本でも*t*分布に基づく検定や区間が不正確になることがある[@hesterberg2015]。
  - pl: |
      **Duża próba nie naprawi zależności obserwacji.** Uczniowie z jednej klasy albo pomiary tej samej
      osoby są do siebie podobne, więc @eq-se zwykle zaniża wtedy błąd standardowy. Potrzebny jest model,
      który uwzględnia tę strukturę, na przykład model mieszany.
    en: |
      **A large sample doesn't cure dependence.** Pupils in one class, or measurements of one person,
      resemble each other, and @eq-se then usually understates the standard error. You need a model that
      allows for that structure, such as a mixed model.
    ja: |
      **標本が大きくても、観測値の非独立性は解消されない。**同じ学級の児童や同じ人の反復測定は互いに似ているため、
      @eq-seは標準誤差を過小評価することが多い。混合モデルなど、その構造を考慮したモデルが必要である。
  - pl: |
      **Twierdzenie ma swoje granice.** Nie dotyczy minimum ani maksimum z próby. Zawodzi też dla rozkładu
      Cauchy’ego, który nie ma skończonej wariancji: średnia z dowolnie wielu obserwacji jest tam równie
      zmienna jak pojedyncza obserwacja.
    en: |
      **The theorem has limits.** It doesn't cover a sample's minimum or maximum. It also fails for the
      Cauchy distribution, which has no finite variance: there, the mean of any number of observations
      varies as much as a single one.
    ja: |
      **定理が当てはまらない場合もある。**標本の最小値や最大値には適用できない。
      また、有限の分散をもたないCauchy分布では成り立たず、観測値をいくつ平均しても、ばらつきは1個の観測値と変わらない。

reproduce:
  input:
    pl: |
      Symulowane dane: kolumny `m1`, `m5`, `m30` i `m100` zawierają średnie z prób o liczebności podanej
      w nazwie. Kod w R sam je losuje; kod w Pythonie wczytuje je z pliku, który pobierzesz niżej.
    en: |
      Simulated data: the columns `m1`, `m5`, `m30` and `m100` hold the means of samples of the size in
      their names. The R code draws them itself; the Python code reads them from the file offered below.
    ja: |
      シミュレーションで生成したデータ。`m1`、`m5`、`m30`、`m100`は、列名の数字をサンプルサイズとする標本の平均である。
      Rのコードはデータを生成し、Pythonのコードは下でダウンロードできるファイルを読み込む。
  read:
    pl: |
      Porównaj odchylenia standardowe (`sd_…`) i skośności (`skew_…`) z [tabelą @tbl-moments]. Wartości
      `tail_…` to przybliżone i dokładne prawdopodobieństwo, że średnia przekroczy 14 minut.
    en: |
      Compare the standard deviations (`sd_…`) and the skewnesses (`skew_…`) with @tbl-moments. The
      `tail_…` values are the approximate and the exact probability that the mean exceeds 14 minutes.
    ja: |
      標準偏差（`sd_…`）と歪度（`skew_…`）を@tbl-momentsと見比べる。`tail_…`は、平均が14分を超える確率の近似値と正確な値である。

faq:
  - question:
      pl: Test Shapiro–Wilka wyszedł istotny. Czy mogę użyć testu t?
      en: The Shapiro–Wilk test is significant. May I still use a t test?
      ja: Shapiro–Wilk検定が有意でもt検定を使ってよいか
    answer:
      pl: |
        W dużej próbie zwykle tak [@lumley2002]. Test normalności wykrywa wtedy nawet drobne odstępstwa,
        które [[t-test|testowi *t*]] nie szkodzą. Obejrzyj histogram i poszukaj wartości odstających. Przy małej,
        wyraźnie skośnej próbie rozważ [[mann-whitney|test Manna–Whitneya]], pamiętając, że nie porównuje on średnich.
      en: |
        In a large sample, usually yes [@lumley2002]. A normality test then picks up even slight departures
        that do the [[t-test|*t* test]] no harm. Look at a histogram and check for outliers. With a small,
        clearly skewed sample, consider the [[mann-whitney|Mann–Whitney test]], bearing in mind that it doesn't compare means.
      ja: |
        標本が大きければ、多くの場合は使ってよい[@lumley2002]。
        大標本の正規性検定は、[[t-test|*t*検定]]に影響しないわずかなずれも検出する。ヒストグラムを描き、外れ値を確認する。
        標本が小さく歪みが明らかな場合は、平均を比べる検定ではないことに留意したうえで、[[mann-whitney|Mann–WhitneyのU検定]]を検討する。
  - question:
      pl: Czym to twierdzenie różni się od prawa wielkich liczb?
      en: How does it differ from the law of large numbers?
      ja: 大数の法則とはどう違うか
    answer:
      pl: |
        Prawo wielkich liczb mówi, że średnia z próby zbliża się do średniej w populacji. Centralne
        twierdzenie graniczne opisuje błąd, który pozostaje: jak jest duży i jaki ma rozkład.
      en: |
        The law of large numbers says that the sample mean approaches the population mean. The central
        limit theorem describes the error that remains: how large it is, and how it is distributed.
      ja: |
        大数の法則は、標本平均が母平均に近づくことを述べる。中心極限定理は、残る誤差の大きさと分布の形を述べる。
  - question:
      pl: Czy twierdzenie dotyczy także odsetków?
      en: Does it apply to proportions too?
      ja: 比率にも当てはまるか
    answer:
      pl: |
        Tak, bo odsetek jest średnią zer i jedynek. Gdy jednak zdarzenie jest bardzo rzadkie albo bardzo
        częste, rozkład jest silnie skośny. Ważna jest wtedy nie sama wielkość próby, lecz liczba
        obserwacji w rzadszej kategorii.
      en: |
        Yes, since a proportion is a mean of zeros and ones. But when the event is very rare or very
        common, the distribution is strongly skewed. What matters then is less the size of the sample than
        the count in the rarer category.
      ja: |
        当てはまる。比率は0と1の平均だからである。ただし、イベントがきわめてまれな場合やきわめて多い場合は、分布が強く歪む。
        その場合に重要なのは、標本全体の大きさよりも、少ないほうのカテゴリの度数である。

related: [confidence-interval, p-value, t-test, mann-whitney]
