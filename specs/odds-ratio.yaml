layout: glossary
languages: [pl, en, ja]
published: 2027-01-02
bibliography: references/entries.bib
term: {pl: Iloraz szans, en: Odds ratio, ja: オッズ比}
reading: {pl: "", en: "", ja: おっずひ}
category: {pl: Regresja logistyczna, en: Logistic regression, ja: ロジスティック回帰}
aliases:
  pl: [OR, Exp(B)]
  en: [OR, Exp(B)]
  ja: [OR（おーあーる）, 調整オッズ比（ちょうせいおっずひ）]
title:
  pl: Czym jest iloraz szans i jak go interpretować?
  en: What is an odds ratio, and how do you read it?
  ja: オッズ比とは何か、どう解釈するか
subtitle:
  pl: Miara związku, która mówi, ile razy szansa zdarzenia w jednej grupie jest większa niż w drugiej.
  en: A measure of association that divides the odds of an event in one group by the odds in another.
  ja: ある群でのイベントのオッズが、別の群の何倍であるかを表す関連の指標である。

data:
  simulate:
    seed: 66
    n: 320
    columns:
      noce: rbinom(n, 1, 0.5)
      bezsennosc: rbinom(n, 1, 0.28 + 0.24 * noce)

variables:
  noce:
    label: {pl: system pracy, en: work schedule, ja: 勤務形態}
    levels:
      0: {pl: tylko dyżury dzienne, en: days only, ja: 日勤のみ}
      1: {pl: dyżury nocne, en: night shifts, ja: 夜勤あり}
  bezsennosc:
    label: {pl: objawy bezsenności, en: insomnia symptoms, ja: 不眠症状}
    levels:
      0: {pl: brak, en: absent, ja: なし}
      1: {pl: obecne, en: present, ja: あり}

analyses:
  model: {kind: logistic, formula: bezsennosc ~ noce}

values:
  a: {expr: sum(noce == 1 & bezsennosc == 1), as: count}
  b: {expr: sum(noce == 1 & bezsennosc == 0), as: count}
  c: {expr: sum(noce == 0 & bezsennosc == 1), as: count}
  d: {expr: sum(noce == 0 & bezsennosc == 0), as: count}
  risk_night: {expr: "mean(bezsennosc[noce == 1] == 1)", as: percent}
  risk_day: {expr: "mean(bezsennosc[noce == 0] == 1)", as: percent}
  risk_ratio: {expr: "mean(bezsennosc[noce == 1] == 1) / mean(bezsennosc[noce == 0] == 1)", as: fixed}

figures:
  probabilities:
    from: model.probabilities
    caption:
      pl: Prawdopodobieństwo objawów bezsenności według systemu pracy
      en: The probability of insomnia symptoms by work schedule
      ja: 勤務形態別にみた不眠症状の確率

expect:
  - model.coefficients.noce1.odds_ratio_lower > 1
  - 1 < values.risk_ratio < model.coefficients.noce1.odds_ratio - 0.5
  - (values.a * values.d / (values.b * values.c) - model.coefficients.noce1.odds_ratio) | abs < 0.000001

summary:
  pl: |
    Szansa to liczba osób, u których zdarzenie wystąpiło, podzielona przez liczbę pozostałych. Iloraz szans porównuje
    szanse w dwóch grupach: wartość 1 oznacza brak związku, powyżej 1 – szansę większą niż w grupie odniesienia, a poniżej 1 – mniejszą.
    Nie mówi on, ile razy większe jest prawdopodobieństwo; obie miary są zbliżone tylko przy rzadkich zdarzeniach.
  en: |
    The odds are the number of people who had the event divided by the number who didn't. An odds ratio compares the
    odds in two groups: 1 means no association, above 1 higher odds than in the reference group, and below 1 lower odds. It doesn't
    say how many times as likely the event is; the two measures are close only for rare events.
  ja: |
    オッズは、イベントが起きた人数を起きなかった人数で割った値である。
    オッズ比は2群のオッズの比であり、1は関連がないこと、1より大きければオッズが高いこと、小さければ低いことを表す。
    確率が何倍かを表す値ではなく、確率の比に近くなるのはイベントがまれな場合に限られる。

definition:
  pl: |
    **Iloraz szans** (ang. *odds ratio*, *OR*) jest miarą siły związku ze zmienną o dwóch wartościach [@agresti2013].
    Oblicza się go z tabeli czteropolowej albo z [[logistic-regression|regresji logistycznej]]; SPSS nazywa go tam Exp(B).

    W statystyce **szansa** znaczy co innego niż w mowie potocznej. Jeśli choruje jedna osoba na pięć,
    prawdopodobieństwo wynosi jedną piątą, ale szansa – jeden do czterech: na jedną osobę chorą przypadają cztery zdrowe.
    Prawdopodobieństwo nie przekracza jedności, a szansa nie ma górnej granicy.
  en: |
    The **odds ratio** (*OR*) measures the strength of association with an outcome that has two values [@agresti2013].
    It comes from a two-by-two table or from a [[logistic-regression|logistic regression]], where SPSS calls it Exp(B).

    The **odds** are not the probability. If one person in five falls ill, the probability is one fifth, but the odds
    are one to four: for each person who is ill, four are well. A probability can't exceed one, while odds have no upper limit.
  ja: |
    **オッズ比（odds ratio、*OR*）**は、2値の結果との関連の強さを表す指標である[@agresti2013]。
    2×2の分割表または[[logistic-regression|ロジスティック回帰]]から求める。SPSSのロジスティック回帰ではExp(B)と表示される。

    **オッズ**は確率とは異なる。5人に1人が発症する場合、確率は5分の1であるが、発症した1人に対して発症しない人が4人いるため、オッズは4分の1である。
    確率は1を超えないが、オッズに上限はない。

formulas:
  pl: |
    Niech $a$ i $b$ oznaczają liczby osób ze zdarzeniem i bez niego w grupie narażonej, a $c$ i $d$ – odpowiednie liczby w grupie odniesienia:

    $$OR = \frac{a/b}{c/d} = \frac{ad}{bc}$$ {#eq-odds-ratio}

    [[confidence-interval|Przedział ufności]] wyznacza się dla logarytmu *OR*, którego błąd standardowy wynosi:

    $$SE = \sqrt{\frac{1}{a} + \frac{1}{b} + \frac{1}{c} + \frac{1}{d}}$$ {#eq-se}

    Granice to $\exp(\ln OR \pm z \cdot SE)$, gdzie $z$ jest kwantylem rozkładu normalnego ({{ 1.96 }} dla poziomu
    {{ 0.95 | percent }}). W regresji logistycznej $\ln OR$ jest po prostu współczynnikiem predyktora.
  en: |
    Let $a$ and $b$ be the numbers of people with and without the event in the exposed group, and $c$ and $d$ the same
    in the reference group:

    $$OR = \frac{a/b}{c/d} = \frac{ad}{bc}$$ {#eq-odds-ratio}

    The [[confidence-interval|confidence interval]] is found for the logarithm of the *OR*, whose standard error is:

    $$SE = \sqrt{\frac{1}{a} + \frac{1}{b} + \frac{1}{c} + \frac{1}{d}}$$ {#eq-se}

    The limits are $\exp(\ln OR \pm z \cdot SE)$, where $z$ is a normal quantile ({{ 1.96 }} for
    {{ 0.95 | percent }}). In logistic regression, $\ln OR$ is simply the predictor's coefficient.
  ja: |
    曝露群でイベントが起きた人数を$a$、起きなかった人数を$b$とし、参照群についても同様に$c$、$d$とする。

    $$OR = \frac{a/b}{c/d} = \frac{ad}{bc}$$ {#eq-odds-ratio}

    [[confidence-interval|信頼区間]]は、オッズ比の対数について求める。その標準誤差は次のとおりである。

    $$SE = \sqrt{\frac{1}{a} + \frac{1}{b} + \frac{1}{c} + \frac{1}{d}}$$ {#eq-se}

    信頼限界は$\exp(\ln OR \pm z \cdot SE)$であり、$z$は標準正規分布の分位点（信頼水準{{ 0.95 | percent }}では{{ 1.96 }}）である。
    ロジスティック回帰では、説明変数の係数がそのまま$\ln OR$にあたる。

example:
  pl: |
    Sprawdzamy, czy dyżury nocne wiążą się z bezsennością u personelu pielęgniarskiego. Symulowana próba liczy
    {{ model.n }} {{ model.n | plural("osobę", "osoby", "osób") }} (@tbl-counts).

    | System pracy | Z objawami | Bez objawów |
    | --- | ---: | ---: |
    | dyżury nocne | {{ values.a }} | {{ values.b }} |
    | tylko dyżury dzienne | {{ values.c }} | {{ values.d }} |

    : Objawy bezsenności według systemu pracy {#tbl-counts}

    Ze [wzoru @eq-odds-ratio] otrzymujemy:

    $$OR = \frac{ {{ values.a }} \cdot {{ values.d }} }{ {{ values.b }} \cdot {{ values.c }} } \approx {{ model.coefficients.noce1.odds_ratio }}$$

    Szansa wystąpienia objawów jest więc przy dyżurach nocnych {{ model.coefficients.noce1.odds_ratio }} raza większa.
    Regresja logistyczna z jednym predyktorem daje tę samą liczbę (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    Prawdopodobieństwa wynoszą {{ values.risk_night }} i {{ values.risk_day }} (@fig-probabilities). Ich iloraz, czyli
    **ryzyko względne**, to tylko {{ values.risk_ratio }}.

    {{ figures.probabilities }}
  en: |
    We ask whether night shifts are related to insomnia among nurses. The simulated sample has {{ model.n }} of them
    (@tbl-counts).

    | Work schedule | Symptoms | No symptoms |
    | --- | ---: | ---: |
    | night shifts | {{ values.a }} | {{ values.b }} |
    | days only | {{ values.c }} | {{ values.d }} |

    : Insomnia symptoms by work schedule {#tbl-counts}

    @eq-odds-ratio gives:

    $$OR = \frac{ {{ values.a }} \cdot {{ values.d }} }{ {{ values.b }} \cdot {{ values.c }} } \approx {{ model.coefficients.noce1.odds_ratio }}$$

    So nurses on night shifts have {{ model.coefficients.noce1.odds_ratio }} times the odds of symptoms. A logistic
    regression with this one predictor gives the same number (@tbl-model-coefficients).

    {{ model.tables.coefficients }}

    The probabilities are {{ values.risk_night }} and {{ values.risk_day }} (@fig-probabilities). Their ratio, the
    **relative risk**, is only {{ values.risk_ratio }}.

    {{ figures.probabilities }}
  ja: |
    看護師の夜勤と不眠との関連を調べる。シミュレーションで生成した{{ model.n }}人の内訳を@tbl-countsに示す。

    | 勤務形態 | 症状あり | 症状なし |
    | --- | ---: | ---: |
    | 夜勤あり | {{ values.a }} | {{ values.b }} |
    | 日勤のみ | {{ values.c }} | {{ values.d }} |

    : 勤務形態別にみた不眠症状の有無 {#tbl-counts}

    @eq-odds-ratioに代入すると次のようになる。

    $$OR = \frac{ {{ values.a }} \cdot {{ values.d }} }{ {{ values.b }} \cdot {{ values.c }} } \approx {{ model.coefficients.noce1.odds_ratio }}$$

    夜勤のある群の不眠症状のオッズは、日勤のみの群の{{ model.coefficients.noce1.odds_ratio }}倍である。
    勤務形態だけを説明変数とするロジスティック回帰でも、同じ値が得られる（@tbl-model-coefficients）。

    {{ model.tables.coefficients }}

    確率は、それぞれ{{ values.risk_night }}と{{ values.risk_day }}である（@fig-probabilities）。
    その比である**リスク比**は{{ values.risk_ratio }}にとどまる。

    {{ figures.probabilities }}

reporting:
  pl: |
    Nazwij zdarzenie i grupę odniesienia, podaj przedział ufności, a obok odsetki w obu grupach:

    > Objawy bezsenności zgłosiło {{ values.risk_night }} osób pełniących dyżury nocne i {{ values.risk_day }} osób
    > pracujących tylko w dzień (*N* = {{ model.n }}). Szansa wystąpienia objawów była istotnie większa w pierwszej grupie,
    > {{ apa(model.coefficients.noce1.odds_ratio, model.coefficients.noce1.odds_ratio_ci, model.coefficients.noce1.p) }}.
  en: |
    Name the event and the reference group, give the interval, and add the rate in each group:

    > Insomnia symptoms were reported by {{ values.risk_night }} of nurses on night shifts and {{ values.risk_day }} of those
    > who worked days only (*N* = {{ model.n }}). The odds of symptoms were significantly higher in the first group,
    > {{ apa(model.coefficients.noce1.odds_ratio, model.coefficients.noce1.odds_ratio_ci, model.coefficients.noce1.p) }}.
  ja: |
    イベントと参照群を明記し、信頼区間と各群の割合を添える。

    > 不眠症状があった人の割合は、夜勤のある群で{{ values.risk_night }}、日勤のみの群で{{ values.risk_day }}であった（*N* = {{ model.n }}）。
    > 不眠症状のオッズは、夜勤のある群で有意に高かった
    > （{{ apa(model.coefficients.noce1.odds_ratio, model.coefficients.noce1.odds_ratio_ci, model.coefficients.noce1.p) }}）。

pitfalls:
  - pl: |
      **Iloraz szans to nie ryzyko względne.** Nie pisz, że objawy występują „{{ model.coefficients.noce1.odds_ratio }} raza
      częściej”: występują {{ values.risk_ratio }} raza częściej. Przy częstym zdarzeniu *OR* leży wyraźnie dalej od
      jedności niż ryzyko względne [@zhang1998].
    en: |
      **An odds ratio is not a relative risk.** Don't write that symptoms are "{{ model.coefficients.noce1.odds_ratio }} times
      as likely": they are {{ values.risk_ratio }} times as likely. For a common event the *OR* lies much further from 1
      than the relative risk does [@zhang1998].
    ja: |
      **オッズ比はリスク比ではない。**「症状が{{ model.coefficients.noce1.odds_ratio }}倍起きやすい」とは書かない。確率の比は{{ values.risk_ratio }}倍である。
      頻度の高いイベントでは、オッズ比はリスク比よりも1から大きく離れる[@zhang1998]。
  - pl: |
      **Brakowi związku odpowiada wartość 1, a nie 0.** Wynik jest istotny, gdy przedział ufności nie obejmuje jedności. Przedział
      jest niesymetryczny, więc nie zapisuj go ze znakiem ±.
    en: |
      **No association means 1, not 0.** A result is significant when its interval excludes one. The interval is
      asymmetric, so don't write it with a ± sign.
    ja: |
      **関連がないときの値は0ではなく1である。**信頼区間が1を含まなければ有意である。区間は左右非対称であるため、±を使って表記しない。
  - pl: |
      **Wartość zależy od jednostki predyktora.** Iloraz szans dla jednego roku życia może być bliski jedności nawet przy
      silnym związku. Dla dziesięciu lat podnosi się go do dziesiątej potęgi, a nie mnoży przez dziesięć.
    en: |
      **The value depends on the predictor's unit.** The odds ratio for one year of age can be close to one even when the
      association is strong. For ten years, raise it to the tenth power; don't multiply it by ten.
    ja: |
      **値は説明変数の単位に依存する。**関連が強くても、年齢1歳あたりのオッズ比は1に近いことがある。10歳あたりの値は、10倍ではなく10乗して求める。
  - pl: |
      **Ostrożnie porównuj modele.** Po dodaniu predyktora silnie związanego z wynikiem *OR* może się zmienić, nawet gdy
      nowy predyktor nie jest skorelowany z pozostałymi [@mood2010]. Sama zmiana nie świadczy więc ani o zmiennej zakłócającej, ani o mediacji.
    en: |
      **Take care in comparing models.** Adding a strong predictor of the outcome can change the *OR* even when that predictor is
      uncorrelated with the others [@mood2010]. A change alone therefore shows neither confounding nor mediation.
    ja: |
      **モデル間の比較には注意する。**結果と強く関連する変数を加えると、ほかの説明変数と無相関であってもオッズ比は変わりうる[@mood2010]。
      値の変化だけでは、交絡や媒介の証拠にならない。

reproduce:
  input:
    pl: "Symulowane dane: `noce` równa się 1 przy dyżurach nocnych, a `bezsennosc` równa się 1, jeśli osoba ma objawy."
    en: "Simulated data: `noce` is 1 for night shifts, and `bezsennosc` is 1 if the nurse has symptoms."
    ja: シミュレーションで生成したデータ。`noce`は夜勤がある場合に、`bezsennosc`は不眠症状がある場合に1をとる。
  read:
    pl: Znajdź iloraz szans w wierszu `noce`. Błąd standardowy współczynnika to ta sama liczba, którą daje @eq-se.
    en: Find the odds ratio in the row for `noce`. The coefficient's standard error is the number that @eq-se gives.
    ja: "`noce`の行のオッズ比を確認する。係数の標準誤差は、@eq-seの値と一致する。"

faq:
  - question:
      pl: Jak odczytać iloraz szans mniejszy od 1?
      en: How do I read an odds ratio below 1?
      ja: 1より小さいオッズ比はどう読むか
    answer:
      pl: |
        Szansa jest mniejsza niż w grupie odniesienia. Zamiana grup daje odwrotność: dla pracy dziennej względem nocnej
        *OR* = {{ (1 / model.coefficients.noce1.odds_ratio) | stat("odds_ratio") }}. To ten sam związek, tak samo silny.
      en: |
        The odds are lower than in the reference group. Swapping the groups gives the reciprocal: for days against nights,
        *OR* = {{ (1 / model.coefficients.noce1.odds_ratio) | stat("odds_ratio") }}. It is the same association, just as strong.
      ja: |
        オッズが参照群より低いことを表す。群を入れ替えると逆数になり、夜勤のある群を基準とすれば
        *OR* = {{ (1 / model.coefficients.noce1.odds_ratio) | stat("odds_ratio") }}である。どちらも同じ強さの関連を表している。
  - question:
      pl: Czym jest skorygowany iloraz szans?
      en: What is an adjusted odds ratio?
      ja: 調整オッズ比とは何か
    answer:
      pl: |
        Pochodzi z modelu z kilkoma predyktorami i porównuje osoby o tych samych wartościach pozostałych zmiennych, na
        przykład w tym samym wieku. Nasz iloraz jest surowy. Podając skorygowany, wymień uwzględnione zmienne.
      en: |
        It comes from a model with several predictors, and compares people who are alike on the other variables, such as
        age. Ours is a crude odds ratio. When you give an adjusted one, list what it is adjusted for.
      ja: |
        複数の説明変数を含むモデルから求めたオッズ比であり、年齢などほかの変数の値が同じ人どうしを比較する。
        この例の値は粗オッズ比である。調整オッズ比を報告するときは、調整した変数を明記する。
  - question:
      pl: Dlaczego nie podawać zawsze ryzyka względnego?
      en: Why not always give the relative risk?
      ja: 常にリスク比を使えばよいのではないか
    answer:
      pl: |
        W badaniu kliniczno-kontrolnym to badacz ustala liczbę chorych i zdrowych, więc ryzyka nie da się z próby odczytać,
        ale iloraz szans nadal można oszacować [@agresti2013]. W eksperymencie i badaniu kohortowym warto podać obie miary.
      en: |
        In a case–control study the researcher fixes the numbers of cases and controls, so risks can't be read from the
        sample, while the odds ratio stays valid [@agresti2013]. In a trial or a cohort study it is worth giving both.
      ja: |
        症例対照研究では症例と対照の人数を研究者が決めるため、標本からリスクは求められないが、オッズ比は推定できる[@agresti2013]。
        実験やコホート研究では、両方を報告するとよい。

related: [logistic-regression, apa-logistic-table, confidence-interval, chi-square-test, separation]
guides: [guide-logistic-regression, guide-ordinal-regression]
