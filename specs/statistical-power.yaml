layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/anova.bib
term: {pl: Moc testu, en: Statistical power, ja: 検定力}
reading: {pl: "", en: "", ja: けんていりょく}
category: {pl: Podstawy wnioskowania, en: Foundations of inference, ja: 推測統計の基礎}
aliases:
  pl: [Analiza mocy, Wyznaczanie wielkości próby, Błąd II rodzaju]
  en: [Power analysis, Sample size calculation, Type II error]
  ja: [検出力（けんしゅつりょく）, 検定力分析（けんていりょくぶんせき）, サンプルサイズ設計（さんぷるさいずせっけい）, 第2種の過誤（だいにしゅのかご）]
title:
  pl: Czym jest moc testu i ile osób trzeba zbadać?
  en: What is statistical power, and how many people do you need?
  ja: 検定力とは何か、何人を調べればよいか
subtitle:
  pl: Prawdopodobieństwo, że badanie da wynik istotny, jeśli efekt o założonej wielkości naprawdę istnieje.
  en: The probability that a study gives a significant result if an effect of the assumed size really exists.
  ja: 想定した大きさの効果が実際に存在するとき、研究で有意な結果が得られる確率である。

analyses:
  plan:
    kind: power
    title: {pl: Potrzebna wielkość próby, en: The sample size needed, ja: 必要なサンプルサイズ}
    test: t_test
    effect: 0.5
    power: 0.8
  limited:
    kind: power
    title: {pl: Analiza czułości, en: Sensitivity analysis, ja: 感度分析}
    test: t_test
    n: 30
    power: 0.8

expect:
  - plan.achieved >= plan.power
  - plan.benchmarks.small.power < 0.25
  - limited.effect > plan.effect
  - 0.4 < limited.benchmarks.medium.power < 0.5

summary:
  pl: |
    Moc to szansa, że test wykryje efekt, który naprawdę istnieje. Rośnie z wielkością efektu
    i liczebnością próby, a maleje, gdy zaostrzamy poziom istotności. Analizę mocy wykonuje się przed
    zebraniem danych, aby ustalić, ile osób zbadać. Jeśli próba jest już zebrana, podaj najmniejszy
    efekt, jaki dało się w niej wykryć, a nie moc obliczoną dla efektu zaobserwowanego.
  en: |
    Power is the chance that a test detects an effect that really exists. It rises with the size of
    the effect and of the sample, and falls as the significance level gets stricter. A power analysis
    is done before the data are collected, to decide how many people to study. If you already have
    your sample, report the smallest effect that it could detect, not the power for the effect observed.
  ja: |
    検定力は、実際に存在する効果を検定で検出できる確率である。
    効果量やサンプルサイズが大きいほど高くなり、有意水準を厳しくするほど低くなる。
    検定力分析は、調べる人数を決めるために、データを集める前に行う。
    すでにデータがある場合は、観測された効果に対する検定力ではなく、その標本で検出できる最小の効果量を報告する。

definition:
  pl: |
    **Moc testu** (ang. *statistical power*) to prawdopodobieństwo odrzucenia hipotezy zerowej, gdy
    w populacji występuje efekt o określonej wielkości. Test może się pomylić na dwa sposoby. **Błąd
    I rodzaju** to wynik istotny, choć efektu nie ma; jego ryzyko ogranicza poziom istotności α,
    z którym porównujemy [[p-value|wartość *p*]]. **Błąd II rodzaju** to wynik nieistotny, choć efekt
    istnieje; jego ryzyko oznacza się literą β. Moc wynosi $1 - \beta$.

    Dla danego testu moc, wielkość efektu, liczebność próby i α są ze sobą powiązane: trzy z nich
    wyznaczają czwartą [@cohen1988]. Analiza *a priori* szuka liczebności, a **analiza czułości**
    najmniejszego efektu, który da się wykryć w próbie o danej wielkości.
  en: |
    **Statistical power** is the probability of rejecting the null hypothesis when the population has
    an effect of a given size. A test can go wrong in two ways. A **type I error** is a significant
    result when there is no effect; its risk is capped by the significance level α, which the
    [[p-value|*p* value]] is compared with. A **type II error** is a non-significant result when there
    is an effect; its risk is written β. Power is $1 - \beta$.

    For a given test, power, effect size, sample size and α are tied together: any three fix the
    fourth [@cohen1988]. An *a priori* analysis finds the sample size, and a **sensitivity analysis**
    finds the smallest effect that a sample of a given size can detect.
  ja: |
    **検定力（statistical power）**は、母集団に一定の大きさの効果があるときに、帰無仮説を棄却できる確率であり、検出力ともいう。
    検定の誤りには2種類ある。**第1種の過誤**は、効果がないのに有意となる誤りであり、
    その確率は、[[p-value|*p*値]]と比べる有意水準αによって抑えられる。
    **第2種の過誤**は、効果があるのに有意とならない誤りであり、その確率をβと書く。検定力は$1 - \beta$である。

    検定を決めると、検定力、効果量、サンプルサイズ、αのうち3つから残りの1つが定まる[@cohen1988]。
    必要なサンプルサイズを求めるのが事前の検定力分析であり、与えられたサンプルサイズで検出できる最小の効果量を求めるのが**感度分析**である。

formulas:
  pl: |
    W [[t-test|teście *t*]] dla dwóch grup efekt mierzy ***d* Cohena**: różnica średnich w populacjach
    ($\mu_1$ i $\mu_2$) wyrażona w odchyleniach standardowych ($\sigma$).

    $$d = \frac{\mu_1 - \mu_2}{\sigma}$$ {#eq-d}

    Test dwustronny wymaga w każdej grupie w przybliżeniu

    $$n \approx \frac{2\,(z_{1-\alpha/2} + z_{1-\beta})^2}{d^2}$$ {#eq-n}

    osób, gdzie $z_q$ to kwantyl rzędu $q$ standardowego rozkładu normalnego. Efekt stoi w mianowniku
    w kwadracie, więc efekt o połowę mniejszy wymaga około czterech razy większej próby. Dokładny
    rachunek korzysta z niecentralnego rozkładu *t* i daje liczbę nieco większą.
  en: |
    In a [[t-test|*t* test]] of two groups, the effect is **Cohen's *d***: the difference between the
    population means ($\mu_1$ and $\mu_2$) in standard deviations ($\sigma$).

    $$d = \frac{\mu_1 - \mu_2}{\sigma}$$ {#eq-d}

    A two-sided test needs about

    $$n \approx \frac{2\,(z_{1-\alpha/2} + z_{1-\beta})^2}{d^2}$$ {#eq-n}

    people in each group, where $z_q$ is the $q$ quantile of the standard normal distribution. The
    effect is squared in the denominator, so an effect half as large needs about four times the
    sample. The exact calculation uses the noncentral *t* distribution and gives a slightly larger number.
  ja: |
    2群の[[t-test|*t*検定]]では、効果量として**Cohenの*d***を用いる。
    これは母平均（$\mu_1$と$\mu_2$）の差を、標準偏差（$\sigma$）を単位として表したものである。

    $$d = \frac{\mu_1 - \mu_2}{\sigma}$$ {#eq-d}

    両側検定で各群に必要な人数は、近似的に次の式で求められる。

    $$n \approx \frac{2\,(z_{1-\alpha/2} + z_{1-\beta})^2}{d^2}$$ {#eq-n}

    ここで$z_q$は標準正規分布の$q$分位点である。分母に効果量の2乗があるため、効果量が半分になると約4倍の人数が必要になる。
    正確な計算には非心*t*分布を用い、結果はこれよりわずかに大きくなる。

example:
  pl: |
    Planujemy porównać stres w grupie po treningu relaksacyjnym i w grupie kontrolnej. Uznajemy, że
    trening ma sens, jeśli różnica wynosi co najmniej pół odchylenia standardowego
    ({{ apa(plan.effect) }}). Przyjmujemy {{ apa(plan.alpha) }} i moc {{ plan.power }}. Dokładny rachunek
    daje {{ plan.n_exact }}, co zaokrąglamy w górę: liczebność każdej grupy to {{ plan.n }}, a całej próby
    {{ plan.n_total }}. @Fig-plan-curve pokazuje, że gdy moc jest już wysoka, kolejne osoby niewiele
    ją zwiększają.

    {{ plan.figures.curve }}

    Moc zawsze dotyczy konkretnego efektu. Ta sama próba wykryje efekt duży niemal na pewno, ale mały
    tylko w {{ plan.benchmarks.small.power | digits(0) }} badań (@tbl-plan-benchmarks).

    {{ plan.tables.benchmarks }}

    A jeśli liczebność grupy nie może przekroczyć {{ limited.n }}? Moc dla naszego efektu spada wtedy do
    {{ limited.benchmarks.medium.power | digits(0) }}, więc częściej go przeoczymy, niż wykryjemy. Z mocą
    {{ limited.power }} da się wykryć dopiero efekt {{ apa(limited.effect) }}.
  en: |
    We plan to compare stress in a group that had relaxation training and in a control group. We
    judge the training worthwhile if the difference is at least half a standard deviation
    ({{ apa(plan.effect) }}), and choose {{ apa(plan.alpha) }} and {{ plan.power }} power. The exact
    calculation gives {{ plan.n_exact }}, which we round up: {{ plan.n }} people in each group, and
    {{ plan.n_total }} in all. @fig-plan-curve shows that once power is high, further people add
    little to it.

    {{ plan.figures.curve }}

    Power is always for a particular effect. The same sample will almost surely detect a large one,
    but a small one in only {{ plan.benchmarks.small.power | digits(0) }} of studies (@tbl-plan-benchmarks).

    {{ plan.tables.benchmarks }}

    What if we can have no more than {{ limited.n }} people in a group? The power for our effect then
    falls to {{ limited.benchmarks.medium.power | digits(0) }}, so we would miss it more often than find
    it. The smallest effect that can be detected with {{ limited.power }} power is {{ apa(limited.effect) }}.
  ja: |
    リラクセーション訓練を受けた群と統制群で、ストレスを比較する研究を計画する。
    標準偏差の半分以上の差（{{ apa(plan.effect) }}）があれば訓練に意義があると考え、{{ apa(plan.alpha) }}、検定力{{ plan.power }}とする。
    正確に計算すると{{ plan.n_exact }}となり、切り上げて各群{{ plan.n }}人、全体で{{ plan.n_total }}人が必要である。
    @fig-plan-curveのとおり、検定力が高くなると、人数を増やしてもあまり伸びなくなる。

    {{ plan.figures.curve }}

    検定力は、常に特定の効果量に対するものである。
    同じ標本でも、大きな効果はほぼ確実に検出できるが、小さな効果を検出できる確率は{{ plan.benchmarks.small.power | digits(0) }}にすぎない（@tbl-plan-benchmarks）。

    {{ plan.tables.benchmarks }}

    各群{{ limited.n }}人までしか集められない場合はどうか。
    想定した効果に対する検定力は{{ limited.benchmarks.medium.power | digits(0) }}に下がり、検出するより見逃すことのほうが多くなる。
    検定力{{ limited.power }}で検出できる最小の効果量は{{ apa(limited.effect) }}である。

reporting:
  pl: |
    W opisie metody podaj test, założony efekt z uzasadnieniem, α, moc i wynik:

    > Wielkość próby wyznaczono przed badaniem dla dwustronnego testu *t* dla prób niezależnych. Za
    > najmniejszy efekt o znaczeniu praktycznym uznano {{ apa(plan.effect) }}. Przy {{ apa(plan.alpha) }}
    > i mocy {{ plan.power }} potrzeba co najmniej {{ plan.n }} osób w każdej grupie ({{ apa(plan.n_total) }}).

    Jeśli liczebność była narzucona z góry, opisz analizę czułości:

    > Analiza czułości wykazała, że dla {{ limited.n }} osób w każdej grupie dwustronny test *t*
    > ({{ apa(limited.alpha) }}) pozwala wykryć z mocą {{ limited.power }} efekt wynoszący co najmniej
    > {{ apa(limited.effect) }}.
  en: |
    In the method section, give the test, the assumed effect with its reason, α, the power and the result:

    > The sample size was set in advance for a two-sided independent-samples *t* test. The smallest
    > effect of practical interest was taken to be {{ apa(plan.effect) }}. With {{ apa(plan.alpha) }} and
    > {{ plan.power }} power, at least {{ plan.n }} participants per group are needed ({{ apa(plan.n_total) }}).

    If the sample size was not yours to choose, report a sensitivity analysis:

    > A sensitivity analysis showed that with {{ limited.n }} participants per group, a two-sided *t* test
    > ({{ apa(limited.alpha) }}) has {{ limited.power }} power to detect an effect of {{ apa(limited.effect) }}.
  ja: |
    方法の節に、検定の種類、想定した効果量とその根拠、α、検定力、計算結果を記す。

    > 対応のない*t*検定（両側）について、事前にサンプルサイズを決定した。
    > 実質的に意味のある最小の効果量を{{ apa(plan.effect) }}とし、{{ apa(plan.alpha) }}、検定力{{ plan.power }}としたところ、
    > 必要な人数は各群{{ plan.n }}名（{{ apa(plan.n_total) }}）であった。

    人数があらかじめ決まっていた場合は、感度分析の結果を記す。

    > 感度分析の結果、各群{{ limited.n }}名の両側*t*検定（{{ apa(limited.alpha) }}）において、
    > 検定力{{ limited.power }}で検出できる最小の効果量は{{ apa(limited.effect) }}であった。

pitfalls:
  - pl: |
      **Nie obliczaj „mocy obserwowanej”.** Moc wyznaczona dla efektu uzyskanego w tym samym badaniu jest
      tylko przekształconą wartością *p* i nie wyjaśnia, dlaczego wynik był nieistotny [@hoenig2001].
      Więcej mówi [[confidence-interval|przedział ufności]].
    en: |
      **Don't compute "observed power".** Power for the effect that the same study found is only the *p*
      value in another form, and can't explain why a result was not significant [@hoenig2001]. A
      [[confidence-interval|confidence interval]] says more.
    ja: |
      **「観測検定力」を計算しない。**同じ研究で得られた効果量から求めた検定力は*p*値を変換したものにすぎず、
      有意ではなかった理由の説明にはならない[@hoenig2001]。[[confidence-interval|信頼区間]]を示すほうが有益である。
  - pl: |
      **Nie ufaj efektowi z małego pilotażu.** Takie oszacowanie jest bardzo niepewne, a efekty
      w publikacjach bywają zawyżone, bo częściej publikuje się wyniki istotne. Bezpieczniej przyjąć
      najmniejszy efekt, który miałby znaczenie [@lakens2022].
    en: |
      **Don't trust the effect from a small pilot.** Such an estimate is very uncertain, and published
      effects tend to be too large, because significant results get published more often. It is safer
      to plan for the smallest effect that would matter [@lakens2022].
    ja: |
      **小規模な予備調査の効果量をうのみにしない。**その推定値は不確かであり、
      有意な結果ほど公表されやすいため、論文の効果量も過大になりがちである。意味のある最小の効果量を想定するほうが安全である[@lakens2022]。
  - pl: |
      **Sprawdź, czy wynik dotyczy grupy, czy całej próby.** Dla dwóch grup funkcja `pwr.t.test()` podaje
      liczebność jednej: {{ plan.n }}, a nie {{ plan.n_total }}. To liczba osób w analizie, więc dolicz
      zapas na rezygnacje i braki danych.
    en: |
      **Check whether the answer is per group or in all.** For two groups, `pwr.t.test()` gives the size
      of one: {{ plan.n }}, not {{ plan.n_total }}. It counts the people analysed, so allow for dropout
      and missing data on top.
    ja: |
      **結果が1群の人数か全体の人数かを確かめる。**2群の場合、`pwr.t.test()`が返すのは1群の人数{{ plan.n }}であり、全体の{{ plan.n_total }}ではない。
      また、これは分析に使える人数なので、脱落や欠測の分を上乗せする。
  - pl: |
      **Licz moc dla testu, który naprawdę wykonasz.** Próba wystarczająca do porównania dwóch grup
      zwykle nie wystarczy do wykrycia [[moderation|interakcji]]. Poprawka na porównania wielokrotne
      obniża α pojedynczego testu, a z nim moc.
    en: |
      **Compute power for the test that you will really run.** A sample that is enough to compare two
      groups is usually too small to detect an [[moderation|interaction]]. A correction for multiple
      testing lowers each test's α, and its power with it.
    ja: |
      **実際に行う検定について計算する。**2群の比較に十分な標本でも、[[moderation|交互作用]]の検出には足りないことが多い。
      多重性の調整を行うと、個々の検定のαが小さくなり、検定力も下がる。

reproduce:
  input:
    pl: Analiza mocy nie potrzebuje danych. Pierwszy kod wychodzi od efektu i mocy, a drugi od liczebności grupy i mocy.
    en: A power analysis needs no data. The first listing starts from the effect and the power, and the second from the group size and the power.
    ja: 検定力分析にデータは不要である。1つ目のコードは効果量と検定力から、2つ目は各群の人数と検定力から計算する。
  read:
    pl: W pierwszym wyniku odczytaj `n`, czyli liczebność jednej grupy, a w drugim `d` (w Pythonie `effect`).
    en: In the first output read `n`, the size of one group, and in the second `d` (in Python, `effect`).
    ja: 1つ目の出力では1群の人数`n`を、2つ目では`d`（Pythonでは`effect`）を確認する。

faq:
  - question:
      pl: Jaka moc jest wystarczająca?
      en: How much power is enough?
      ja: 検定力はどの程度あればよいか
    answer:
      pl: |
        Zwyczajowe minimum to {{ plan.power }} [@cohen1988]. Oznacza ono, że co piąte badanie przeoczy
        efekt o założonej wielkości. Gdy takie przeoczenie dużo kosztuje, wybierz {{ 0.9 | percent }} lub więcej.
      en: |
        The customary minimum is {{ plan.power }} [@cohen1988]. It means that one study in five will miss
        an effect of the assumed size. Where such a miss is costly, choose {{ 0.9 | percent }} or more.
      ja: |
        慣例的な下限は{{ plan.power }}である[@cohen1988]。これは、想定した大きさの効果を5回に1回は見逃すことを意味する。
        見逃しの損失が大きい場合は、{{ 0.9 | percent }}以上とする。
  - question:
      pl: Czy wynik nieistotny oznacza, że efektu nie ma?
      en: Does a non-significant result mean that there is no effect?
      ja: 有意でなければ効果はないといえるか
    answer:
      pl: |
        Nie. W naszym przykładzie z mniejszymi grupami test wykrywa efekt średniej wielkości tylko
        w {{ limited.benchmarks.medium.power | digits(0) }} badań, choć ten efekt istnieje. Aby wykazać, że
        efekt jest pomijalnie mały, potrzebny jest wąski przedział ufności albo test równoważności.
      en: |
        No. With the smaller groups of our example, the test detects a medium effect in only
        {{ limited.benchmarks.medium.power | digits(0) }} of studies, although the effect is there. To show
        that an effect is negligible, you need a narrow confidence interval or an equivalence test.
      ja: |
        いえない。この例で人数を少なくした場合、中程度の効果が実際にあっても、検出できる確率は{{ limited.benchmarks.medium.power | digits(0) }}にとどまる。
        効果が無視できるほど小さいことを示すには、幅の狭い信頼区間か同等性検定が必要である。
  - question:
      pl: Jak zwiększyć moc bez powiększania próby?
      en: How can I raise power without a larger sample?
      ja: 人数を増やさずに検定力を高めるにはどうすればよいか
    answer:
      pl: |
        Zmniejsz szum. Użyj [[cronbachs-alpha|rzetelniejszego]] narzędzia, zbadaj te same osoby w obu
        warunkach albo uwzględnij pomiar początkowy jako zmienną towarzyszącą. Zadbaj o równe grupy
        i nie dziel zmiennej ilościowej na kategorie.
      en: |
        Cut the noise. Use a more [[cronbachs-alpha|reliable]] instrument, measure the same people in both
        conditions, or include a baseline measurement as a covariate. Keep the groups equal in size, and
        don't split a quantitative variable into categories.
      ja: |
        誤差を小さくする。[[cronbachs-alpha|信頼性]]の高い尺度を用いる、同じ人を両方の条件で測定する、事前の測定値を共変量に加える、といった方法がある。
        群の大きさをそろえること、量的変数をカテゴリに分割しないことも有効である。

related: [p-value, confidence-interval, t-test, anova]
