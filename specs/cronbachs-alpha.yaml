layout: glossary
published: 2027-01-02
bibliography: references/scales.bib
term: {pl: Alfa Cronbacha, en: Cronbach’s alpha, ja: Cronbachのα係数}
reading: {pl: "", en: "", ja: くろんばっくのあるふぁけいすう}
category: {pl: Pomiar i rzetelność, en: Measurement and reliability, ja: 測定と信頼性}
aliases:
  pl: [Zgodność wewnętrzna]
  en: [Internal consistency]
  ja: [内的整合性（ないてきせいごうせい）]
title:
  pl: Czym jest alfa Cronbacha i co mówi o rzetelności skali?
  en: What is Cronbach’s alpha, and what does it say about a scale’s reliability?
  ja: Cronbachのα係数とは何か、尺度の信頼性について何がわかるか
subtitle:
  pl: Najczęściej podawane oszacowanie rzetelności wyniku, który powstaje z sumowania pozycji kwestionariusza.
  en: The most often reported estimate of reliability for a score that adds up the items of a questionnaire.
  ja: 質問項目を合計した得点の信頼性を推定する、最もよく使われる指標である。

data:
  simulate:
    seed: 7
    n: 250
    columns:
      cecha: rnorm(n)
      q1: 1 + rbinom(n, 4, plogis(1.2 * cecha))
      q2: 1 + rbinom(n, 4, plogis(1.1 * cecha + 0.4))
      q3: 1 + rbinom(n, 4, plogis(-1.2 * cecha))
      q4: 1 + rbinom(n, 4, plogis(1.3 * cecha - 0.3))
      q5: 1 + rbinom(n, 4, plogis(1.0 * cecha))
      q6: 1 + rbinom(n, 4, plogis(0.15 * cecha))

variables:
  q1: {label: {pl: czuję napięcie, en: I feel tense, ja: 緊張を感じる}}
  q2: {label: {pl: martwię się, en: I worry, ja: 心配になる}}
  q3: {label: {pl: czuję spokój, en: I feel calm, ja: 落ち着いている}}
  q4: {label: {pl: łatwo się denerwuję, en: I am easily upset, ja: いらいらしやすい}}
  q5: {label: {pl: trudno mi odpocząć, en: I can’t relax, ja: くつろげない}}
  q6: {label: {pl: mam dużo zajęć, en: I am busy, ja: 予定が多い}}

analyses:
  model: {kind: reliability, items: q1..q6, reverse: q3, range: [1, 5]}

values:
  item_variances: {expr: var(q1) + var(q2) + var(q3) + var(q4) + var(q5) + var(q6)}
  total_variance: {expr: var(q1 + q2 + (6 - q3) + q4 + q5 + q6)}
  unreversed:
    expr: 6 / 5 * (1 - (var(q1) + var(q2) + var(q3) + var(q4) + var(q5) + var(q6)) / var(q1 + q2 + q3 + q4 + q5 + q6))
    as: cronbach_alpha

figures:
  length:
    kind: curve
    y: [x * 0.5 / (1 + (x - 1) * 0.5), x * 0.3 / (1 + (x - 1) * 0.3), x * 0.1 / (1 + (x - 1) * 0.1)]
    range: [2, 30]
    legend: ['r = {{ 0.5 | stat("r") }}', 'r = {{ 0.3 | stat("r") }}', 'r = {{ 0.1 | stat("r") }}']
    x_label: {pl: Liczba pozycji, en: Number of items, ja: 項目数}
    y_label: {pl: Standaryzowana alfa, en: Standardised alpha, ja: 標準化α係数}
    caption:
      pl: Alfa a liczba pozycji, przy trzech wartościach średniej korelacji między nimi
      en: Alpha by the number of items, for three values of their mean correlation
      ja: 項目数とα係数の関係（項目間相関の平均別）
    alt:
      pl: Trzy rosnące krzywe. Nawet przy słabych korelacjach alfa staje się wysoka, gdy pozycji jest dużo.
      en: Three rising curves. Even with weak correlations, alpha becomes high once there are many items.
      ja: 3本の右上がりの曲線。相関が弱くても、項目数が多ければα係数は高くなる。

expect:
  - model.lower > 0.7
  - (6 / 5 * (1 - values.item_variances / values.total_variance) - model.alpha) | abs < 0.000001
  - model.items.q6.item_rest < 0.3 and model.items.q6.alpha_if_dropped > model.alpha
  - model.items.q1.item_rest > 0.5 and model.items.q2.item_rest > 0.5 and model.items.q3.item_rest > 0.5
  - model.items.q4.item_rest > 0.5 and model.items.q5.item_rest > 0.5
  - values.unreversed < 0.5
  - model.omega > model.alpha

summary:
  pl: |
    Alfa Cronbacha szacuje rzetelność sumy lub średniej pozycji skali na podstawie tego, jak silnie
    pozycje są ze sobą powiązane. Im bliżej jedności, tym mniejszy udział błędu losowego w wyniku.
    Alfa rośnie także z samą liczbą pozycji i nie dowodzi, że skala mierzy jedną cechę. Obliczaj ją na
    własnych danych, osobno dla każdej podskali i po odwróceniu pozycji sformułowanych przeciwnie.
  en: |
    Cronbach's alpha estimates the reliability of the sum or mean of a scale's items from how strongly
    the items are related. The closer to one, the less of the score is random error. Alpha also grows
    with the mere number of items, and doesn't prove that a scale measures one trait. Compute it on
    your own data, for each subscale, after reversing the items that are worded the other way.
  ja: |
    Cronbachのα係数は、項目間の関連の強さから、尺度の合計得点や平均得点の信頼性を推定する。
    1に近いほど、得点に占める偶然誤差の割合が小さい。
    ただし項目数が多いだけでも高くなり、尺度が1つの特性を測っていることの証拠にはならない。
    逆転項目を処理したうえで、自分のデータから下位尺度ごとに計算する。

definition:
  pl: |
    **Alfa Cronbacha** (ang. *Cronbach's alpha*, α) to miara **zgodności wewnętrznej** skali
    [@cronbach1951]. Służy do szacowania **rzetelności**, czyli tej części wariancji wyników, która
    pochodzi z rzeczywistych różnic między osobami, a nie z losowego błędu pomiaru.

    Alfa równa się rzetelności, gdy wszystkie pozycje mierzą tę samą cechę równie silnie, a ich błędy
    są nieskorelowane. Jeśli pozycje różnią się siłą, alfa zaniża rzetelność [@sijtsma2009]. Jeśli
    błędy są dodatnio skorelowane, na przykład przez niemal identyczne brzmienie pytań, może ją zawyżać.
  en: |
    **Cronbach's alpha** (α) is a measure of a scale's **internal consistency** [@cronbach1951]. It is
    used to estimate **reliability**: the share of the scores' variance that comes from real
    differences between people and not from random measurement error.

    Alpha equals reliability when all items measure the same trait equally strongly and their errors
    are uncorrelated. If the items differ in strength, alpha underestimates it [@sijtsma2009]. If the
    errors correlate positively, say through nearly identical wording, alpha can overestimate it.
  ja: |
    **Cronbachのα係数（Cronbach's alpha）**は、尺度の**内的整合性**を表す指標である[@cronbach1951]。
    得点の分散のうち、偶然の測定誤差ではなく真の個人差に由来する割合、すなわち**信頼性**の推定に用いる。

    すべての項目が同じ特性を同じ強さで測り、誤差が互いに無相関であれば、α係数は信頼性に一致する。
    特性との関連の強さが項目によって異なると、信頼性を過小に推定する[@sijtsma2009]。
    表現がほぼ同じ項目などで誤差に正の相関があると、逆に過大に推定することがある。

formulas:
  pl: |
    Niech $k$ oznacza liczbę pozycji, $s_i^2$ wariancję pozycji $i$, a $s_X^2$ wariancję ich sumy:

    $$\alpha = \frac{k}{k - 1}\left(1 - \frac{\sum_i s_i^2}{s_X^2}\right)$$ {#eq-alpha}

    Gdy pozycje są nieskorelowane, wariancja sumy równa się sumie wariancji i alfa wynosi zero. Dla pozycji
    standaryzowanych wzór zależy tylko od $k$ i średniej [[pearson-correlation|korelacji]] między pozycjami, $\bar{r}$:

    $$\alpha_{\mathrm{std}} = \frac{k\bar{r}}{1 + (k - 1)\bar{r}}$$ {#eq-standardized}
  en: |
    Let $k$ be the number of items, $s_i^2$ the variance of item $i$, and $s_X^2$ the variance of their sum:

    $$\alpha = \frac{k}{k - 1}\left(1 - \frac{\sum_i s_i^2}{s_X^2}\right)$$ {#eq-alpha}

    If the items are uncorrelated, the variance of the sum equals the sum of the variances, and alpha is zero. For
    standardised items it depends only on $k$ and the mean [[pearson-correlation|correlation]] between items, $\bar{r}$:

    $$\alpha_{\mathrm{std}} = \frac{k\bar{r}}{1 + (k - 1)\bar{r}}$$ {#eq-standardized}
  ja: |
    項目数を$k$、項目$i$の分散を$s_i^2$、合計得点の分散を$s_X^2$とする。

    $$\alpha = \frac{k}{k - 1}\left(1 - \frac{\sum_i s_i^2}{s_X^2}\right)$$ {#eq-alpha}

    項目が互いに無相関であれば、合計の分散は分散の合計に等しく、α係数は0になる。
    項目を標準化した場合は、$k$と項目間の[[pearson-correlation|相関]]の平均$\bar{r}$だけで決まる。

    $$\alpha_{\mathrm{std}} = \frac{k\bar{r}}{1 + (k - 1)\bar{r}}$$ {#eq-standardized}

example:
  pl: |
    Skala stresu ma sześć pozycji z odpowiedziami od 1 do 5. Symulowana próba liczy {{ model.n }}
    {{ model.n | plural("osobę", "osoby", "osób") }}. Pozycja „czuję spokój” jest sformułowana przeciwnie
    do reszty, więc najpierw odwracamy jej punktację, odejmując odpowiedź od 6. Wariancje pozycji sumują się
    do {{ values.item_variances }}, a wariancja sumy wynosi {{ values.total_variance }}. Ze [wzoru @eq-alpha]:

    $$\alpha = \frac{6}{5}\left(1 - \frac{{{ values.item_variances }}}{{{ values.total_variance }}}\right) \approx {{ model.alpha }}$$

    @tbl-model-items pokazuje wkład poszczególnych pozycji. Pięć z nich wyraźnie koreluje z resztą skali.
    Odstaje „mam dużo zajęć” ({{ apa(model.items.q6.item_rest) }}): bez tej pozycji alfa wzrosłaby do
    {{ model.items.q6.alpha_if_dropped }}.

    {{ model.tables.items }}

    Średnia korelacja między pozycjami wynosi {{ model.mean_r }}. @fig-length, oparty na [wzorze @eq-standardized],
    pokazuje, że podobną alfę osiągnęłaby też skala o dużo słabszych korelacjach, gdyby była odpowiednio długa.

    {{ figures.length }}
  en: |
    A stress scale has six items, answered from 1 to 5 by {{ model.n }} simulated people. The item "I feel
    calm" is worded against the rest, so we first reverse it by subtracting each answer from 6. The items'
    variances add up to {{ values.item_variances }}, and the variance of their sum is {{ values.total_variance }}.
    @eq-alpha gives:

    $$\alpha = \frac{6}{5}\left(1 - \frac{{{ values.item_variances }}}{{{ values.total_variance }}}\right) \approx {{ model.alpha }}$$

    @tbl-model-items shows what each item contributes. Five of them correlate clearly with the rest of the
    scale. "I am busy" stands apart ({{ apa(model.items.q6.item_rest) }}): without it, alpha would rise to
    {{ model.items.q6.alpha_if_dropped }}.

    {{ model.tables.items }}

    The mean correlation between items is {{ model.mean_r }}. @fig-length, drawn from @eq-standardized, shows that
    a scale with much weaker correlations would reach a similar alpha if it were long enough.

    {{ figures.length }}
  ja: |
    5件法の6項目からなるストレス尺度に、{{ model.n }}人が回答したとする（データはシミュレーションによる）。
    「落ち着いている」は逆転項目なので、まず6から回答値を引いて反転する。
    項目の分散の合計は{{ values.item_variances }}、合計得点の分散は{{ values.total_variance }}であり、@eq-alphaから次の値を得る。

    $$\alpha = \frac{6}{5}\left(1 - \frac{{{ values.item_variances }}}{{{ values.total_variance }}}\right) \approx {{ model.alpha }}$$

    各項目の統計量を@tbl-model-itemsに示す。5項目は残りの項目の合計と明確に相関している。
    「予定が多い」だけは相関が弱く（{{ apa(model.items.q6.item_rest) }}）、この項目を除くとα係数は{{ model.items.q6.alpha_if_dropped }}に上がる。

    {{ model.tables.items }}

    項目間相関の平均は{{ model.mean_r }}である。
    @eq-standardizedを描いた@fig-lengthからわかるように、相関がずっと弱い尺度でも、項目数が十分に多ければ同程度の値に達する。

    {{ figures.length }}

reporting:
  pl: |
    Podaj liczbę pozycji i wartość z własnego badania, najlepiej z [[confidence-interval|przedziałem ufności]] [@feldt1987]:

    > Skala stresu składała się z sześciu pozycji, w tym jednej odwróconej. W badanej próbie
    > (*N* = {{ model.n }}) jej zgodność wewnętrzna była zadowalająca,
    > {{ apa(model.alpha, model.ci, model.omega) }}.
  en: |
    Give the number of items and the value from your own study, ideally with a [[confidence-interval|confidence interval]] [@feldt1987]:

    > The stress scale had six items, one of them reverse-scored. In this sample (*N* = {{ model.n }}),
    > its internal consistency was satisfactory, {{ apa(model.alpha, model.ci, model.omega) }}.
  ja: |
    項目数と、自分のデータで得た値を記す。[[confidence-interval|信頼区間]][@feldt1987]も添えるとよい。

    > ストレス尺度は逆転項目1項目を含む6項目からなる。本研究の標本（*N* = {{ model.n }}）において、
    > 内的整合性は十分であった（{{ apa(model.alpha, model.ci, model.omega) }}）。

pitfalls:
  - pl: |
      **Najpierw odwróć pozycje.** Gdybyśmy zapomnieli o tej jednej, alfa spadłaby z {{ model.alpha }} do
      {{ values.unreversed }}. Sygnałem ostrzegawczym jest ujemna korelacja pozycji z resztą skali.
    en: |
      **Reverse the items first.** Had we forgotten that one item, alpha would have fallen from {{ model.alpha }} to
      {{ values.unreversed }}. The warning sign is an item that correlates negatively with the rest.
    ja: |
      **先に逆転項目を処理する。**この1項目の反転を忘れると、α係数は{{ model.alpha }}から{{ values.unreversed }}に下がる。
      残りの項目の合計と負の相関を示す項目があれば、処理漏れを疑う。
  - pl: |
      **Wysoka alfa nie dowodzi jednowymiarowości ani trafności.** Długa skala mierząca dwie różne
      cechy też może ją osiągnąć [@sijtsma2009]. Strukturę sprawdza analiza czynnikowa, a alfę liczy się dla każdej podskali.
    en: |
      **A high alpha proves neither one dimension nor validity.** A long scale made of two different traits
      can reach it too [@sijtsma2009]. Check the structure by factor analysis, and compute alpha for each subscale.
    ja: |
      **値が高くても、一次元性や妥当性の証拠にはならない。**異なる2つの特性を含む尺度でも、項目が多ければ高い値になりうる[@sijtsma2009]。
      構造は因子分析で確かめ、α係数は下位尺度ごとに求める。
  - pl: |
      **Nie usuwaj pozycji tylko po to, by podnieść alfę.** Zysk bywa dziełem przypadku, a skróconej skali
      nie porównasz z normami ani z innymi badaniami. Usunięcie pozycji uzasadnij jej treścią i opisz w pracy.
    en: |
      **Don't drop items just to raise alpha.** The gain may be luck, and a shortened scale can't be compared
      with norms or with other studies. Justify dropping an item by its content, and say that you did.
    ja: |
      **値を上げるためだけに項目を削除しない。**上昇は偶然かもしれず、短縮した尺度は基準値や他の研究と比較できなくなる。
      削除するなら内容面の根拠を示し、その旨を明記する。
  - pl: |
      **Nie poprzestawaj na wartości z podręcznika testu.** Rzetelność jest cechą wyników w danej grupie.
      W próbie jednorodnej pod względem mierzonej cechy ta sama skala da niższą alfę.
    en: |
      **Don't stop at the value in the test's manual.** Reliability belongs to scores in a given group. In a
      sample that varies little on the trait, the same scale gives a lower alpha.
    ja: |
      **尺度の手引きの値を引用するだけで済ませない。**信頼性は、ある集団における得点の性質である。
      特性の個人差が小さい標本では、同じ尺度でもα係数は低くなる。

reproduce:
  input:
    pl: Symulowane odpowiedzi na pozycje od `q1` do `q6`, z których `q3` wymaga odwrócenia. Kolumna `cecha` służy tylko do ich wylosowania.
    en: Simulated answers to items `q1` to `q6`, of which `q3` must be reversed. The column `cecha` (trait) serves only to draw them.
    ja: シミュレーションで生成した`q1`から`q6`への回答。`q3`は逆転項目である。`cecha`（特性）の列は回答の生成にのみ用いる。
  read:
    pl: Znajdź `alpha` z granicami `lower` i `upper` oraz `omega`, a pod nimi statystyki pozycji.
    en: Find `alpha` with its `lower` and `upper` limits and `omega`, then the item statistics below them.
    ja: "`alpha`とその下限（`lower`）・上限（`upper`）、`omega`、続いて項目ごとの統計量を確認する。"

faq:
  - question:
      pl: Jaka wartość alfy jest dobra?
      en: What is a good value of alpha?
      ja: α係数はいくつ以上ならよいか
    answer:
      pl: |
        Zwykle za minimum przyjmuje się {{ 0.7 | stat("cronbach_alpha") }}. W najczęściej przy tym
        cytowanym źródle [@nunnally1994], próg ten dotyczy jednak wczesnych etapów badań, a decyzje o pojedynczych
        osobach wymagają co najmniej {{ 0.9 | stat("cronbach_alpha") }}.
      en: |
        The usual minimum is {{ 0.7 | stat("cronbach_alpha") }}. In the source most often cited for it
        [@nunnally1994], however, that bound is for the early stages of research, and decisions about
        individuals call for at least {{ 0.9 | stat("cronbach_alpha") }}.
      ja: |
        一般には{{ 0.7 | stat("cronbach_alpha") }}が下限の目安とされる。
        ただし、根拠としてよく引用される文献[@nunnally1994]では、これは研究の初期段階の基準であり、
        個人についての判断には{{ 0.9 | stat("cronbach_alpha") }}以上が必要とされている。
  - question:
      pl: Dlaczego alfa wyszła ujemna?
      en: Why is my alpha negative?
      ja: α係数が負になるのはなぜか
    answer:
      pl: Średnia kowariancja pozycji jest wtedy ujemna. Najczęściej winna jest nieodwrócona pozycja; rzadziej pozycje naprawdę nie mają ze sobą nic wspólnego. Sprawdź klucz i kodowanie odpowiedzi.
      en: The items' mean covariance is then negative. Most often an item wasn't reversed; less often the items really have nothing in common. Check the scoring key and the coding of the answers.
      ja: 項目間の共分散の平均が負だからである。多くは逆転項目の処理漏れが原因だが、項目に共通するものが本当にない場合もある。採点方法と回答のコードを確認する。
  - question:
      pl: Czy lepiej podać omegę McDonalda?
      en: Should I report McDonald's omega instead?
      ja: ω係数を報告するほうがよいか
    answer:
      pl: |
        Warto podać oba współczynniki. Omega [@mcdonald1999] nie zakłada, że pozycje są równie silne, choć wymaga,
        by pasował do nich model czynnikowy. W naszym przykładzie jedna pozycja jest słaba, więc omega
        ({{ model.omega }}) jest nieco wyższa od alfy ({{ model.alpha }}).
      en: |
        Report both. Omega [@mcdonald1999] doesn't assume that the items are equally strong, though it needs a
        factor model that fits them. In our example one item is weak, so omega ({{ model.omega }}) is a little
        higher than alpha ({{ model.alpha }}).
      ja: |
        両方を報告するとよい。ω係数[@mcdonald1999]は各項目の因子負荷量が等しいことを仮定しないが、因子モデルが当てはまることを前提とする。
        この例では負荷量の小さい項目が1つあるため、ω係数（{{ model.omega }}）はα係数（{{ model.alpha }}）よりやや高い。

related: [cohens-kappa, pearson-correlation, confidence-interval]
