title: Regresja bayesowska
parameter: {sigma: σ (skala reszt), nu: ν (stopnie swobody), shape: Parametr kształtu}
prior:
  chosen: "{{ name }} ~ {{ prior }}"
  flat: płaski
  named: "{{ name }}({{ apa(arguments) }})"
  cut: "{{ prior }}, powyżej {{ floor }}"
method:
  both: "{{ model }} {{ predictors }}"
  gaussian: Dla zmiennej "{{ outcome }}" dopasowano bayesowski model regresji liniowej z błędami o rozkładzie normalnym.
  student: Dla zmiennej "{{ outcome }}" dopasowano bayesowski model regresji liniowej z błędami o rozkładzie *t* Studenta.
  bernoulli: Dla zmiennej "{{ outcome }}" dopasowano bayesowski model regresji logistycznej, za zdarzenie przyjmując wartość "{{ event }}".
  poisson: Dla zmiennej "{{ outcome }}" dopasowano bayesowski model regresji Poissona z logarytmiczną funkcją wiążącą.
  negbinomial: Dla zmiennej "{{ outcome }}" dopasowano bayesowski model regresji ujemnej dwumianowej z logarytmiczną funkcją wiążącą.
  predictors: "{% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}."
  priors:
    default: Przyjęto rozkłady a priori domyślne w pakiecie brms [@software-brms].
    mixed: "Wybrano rozkłady a priori: {{ chosen }}; pozostałe były domyślne w pakiecie brms [@software-brms]."
    own: "Wybrano rozkłady a priori: {{ chosen }}."
  metropolis: Z rozkładu a posteriori losowano algorytmem Metropolisa–Hastingsa [@tierney1994], uzyskując z {{ chains }} łańcuchów łącznie {{ draws }} {{ draws | plural("losowanie", "losowania", "losowań") }} po okresie rozgrzewki.
  hamiltonian: Z rozkładu a posteriori losowano hamiltonowską metodą Monte Carlo [@neal2011], uzyskując z {{ chains }} łańcuchów łącznie {{ draws }} {{ draws | plural("losowanie", "losowania", "losowań") }} po okresie rozgrzewki.
  summaries: >-
    Jako oszacowania podano średnie a posteriori z przedziałami wiarygodności o równych ogonach.
    {% if r2 %}Dopasowanie opisano bayesowskim *R*² [@gelman2019]. {% endif %}Trafność przewidywań oceniono
    walidacją krzyżową leave-one-out z wygładzaniem Pareta [@vehtari2017; @vehtari2024].
convergence:
  good: "Nie stwierdzono oznak braku zbieżności łańcuchów (@fig-self-trace): największe {{ symbol('rhat') }} wyniosło {{ rhat }}, a najmniejsza efektywna wielkość próby – {{ ess_bulk }} dla środka rozkładu i {{ ess_tail }} dla ogonów [@vehtari2021]."
  poor: "Łańcuchy mieszały się powoli (@fig-self-trace): największe {{ symbol('rhat') }} wyniosło {{ rhat }}, a najmniejsza efektywna wielkość próby – {{ ess_bulk }} dla środka rozkładu i {{ ess_tail }} dla ogonów [@vehtari2021]."
check:
  skewness:
    within: Skośność reszt ({{ observed }}) mieściła się w zakresie obejmującym {{ level }} prób symulowanych, {{ replicated }}.
    outside: Skośność reszt ({{ observed }}) wykraczała poza zakres obejmujący {{ level }} prób symulowanych, {{ replicated }}, więc model nie w pełni odtwarza kształt rozkładu danych.
  sd:
    within: Odchylenie standardowe reszt ({{ observed }}) mieściło się w zakresie obejmującym {{ level }} prób symulowanych, {{ replicated }}.
    outside: Odchylenie standardowe reszt ({{ observed }}) wykraczało poza zakres obejmujący {{ level }} prób symulowanych, {{ replicated }}, więc model nie w pełni odtwarza rozrzut danych.
effect:
  intercept: "Oszacowanie wyrazu wolnego: {{ apa(stats) }}."
  number:
    positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z {% if odds %}większą szansą zdarzenia{% else %}wyższą oczekiwaną wartością zmiennej zależnej{% endif %}, {{ apa(stats) }}.
    negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z {% if odds %}mniejszą szansą zdarzenia{% else %}niższą oczekiwaną wartością zmiennej zależnej{% endif %}, {{ apa(stats) }}.
    unclear: Kierunek związku ze zmienną "{{ name }}" pozostał niepewny, {{ apa(stats) }}.
  level:
    positive: W kategorii "{{ level }}" zmiennej "{{ name }}" {% if odds %}szansa zdarzenia była większa{% else %}oczekiwana wartość zmiennej zależnej była wyższa{% endif %} niż w kategorii "{{ reference }}", {{ apa(stats) }}.
    negative: W kategorii "{{ level }}" zmiennej "{{ name }}" {% if odds %}szansa zdarzenia była mniejsza{% else %}oczekiwana wartość zmiennej zależnej była niższa{% endif %} niż w kategorii "{{ reference }}", {{ apa(stats) }}.
    unclear: Kierunek różnicy między kategoriami "{{ level }}" i "{{ reference }}" zmiennej "{{ name }}" pozostał niepewny, {{ apa(stats) }}.
  term:
    positive: Współczynnik składnika "{{ name }}" był z dużym prawdopodobieństwem dodatni, {{ apa(stats) }}.
    negative: Współczynnik składnika "{{ name }}" był z dużym prawdopodobieństwem ujemny, {{ apa(stats) }}.
    unclear: Znak współczynnika składnika "{{ name }}" pozostał niepewny, {{ apa(stats) }}.
    bounded: Znak współczynnika składnika "{{ name }}" wynikał z rozkładu a priori, {{ apa(stats) }}.
r2: Bayesowskie *R*² wyniosło {{ bayes }}, {{ apa(bayes.ci) }}, a jego odpowiednik z walidacji krzyżowej – {{ loo }}, {{ apa(loo.ci) }}.
loo: Oczekiwany logarytm gęstości predykcyjnej wyniósł {{ elpd }} ({{ apa(elpd_se) }}).
mention:
  priors: Rozkłady a priori wszystkich parametrów podano w [tabeli @tbl-self-priors].
  check: Na [rysunku @fig-self-predictive_check] zestawiono dane z próbami symulowanymi z modelu.
  coefficients: Rozkład a posteriori podsumowano w [tabeli @tbl-self-coefficients].
  fit: Szczegóły podano w [tabeli @tbl-self-r2] i [tabeli @tbl-self-loo].
  loo: Szczegóły podano w [tabeli @tbl-self-loo].
doubt:
  mixing: Łańcuchy mieszały się powoli ({{ symbol("rhat") }} powyżej {{ 1.01 }} lub efektywna wielkość próby poniżej {{ 400 }}), więc oszacowania są mało dokładne. Potrzeba więcej losowań.
  divergences: Algorytm zgłosił {{ n }} {{ n | plural("przejście rozbieżne", "przejścia rozbieżne", "przejść rozbieżnych") }}, mógł więc pominąć część rozkładu a posteriori. Zwykle pomagają węższe rozkłady a priori.
  peaks: Rozkład a posteriori jest wielomodalny, co zdarza się, gdy rozkład a priori lub obserwacje odstające przeczą reszcie danych. Średnia i przedział źle go opisują.
  pareto_k: Dla {{ n }} obserwacji *k* Pareta jest zbyt wysokie, więc wyniki walidacji krzyżowej są niepewne, a pojedyncze obserwacje mogą silnie wpływać na dopasowanie.
  heavy_tail: "Rozkład a posteriori ma tak ciężki ogon, że średnia i odchylenie standardowe są niestabilne; dotyczy to: {{ names }}. Należy kierować się przedziałem."
  skewness: Reszty są znacznie bardziej skośne, niż zakłada model, więc jego przedziałom predykcji nie można ufać. Warto rozważyć przekształcenie zmiennej zależnej.
  dispersion: Liczby zdarzeń są znacznie bardziej zróżnicowane, niż zakłada model, więc jego przedziały są zbyt wąskie.{% if poisson %} Warto rozważyć rozkład ujemny dwumianowy.{% endif %}
tables:
  parameter: Parametr
  prior: Rozkład a priori
  source: Źródło
  measure: Miara
  estimate: Oszacowanie
  mean: Wartość oczekiwana
  bulk: Środek
  tail: Ogony
  priors:
    title: Rozkłady a priori
    own: Wybrany
    default: Domyślny w brms
    note: Rozkłady zapisano w notacji języka Stan.
    centred: Rozkład wyrazu wolnego dotyczy sytuacji, w której każdy predyktor jest równy swojej średniej.
  coefficients:
    title: Podsumowanie rozkładu a posteriori
    identity: "*N* = {{ n }}. Zmienna zależna: {{ outcome }}."
    logit: '*N* = {{ n }}. Zmienna zależna: {{ outcome }}; zdarzenie: "{{ event }}". Współczynniki podano w skali logarytmu szans.'
    log: "*N* = {{ n }}. Zmienna zależna: {{ outcome }}. Współczynniki podano w skali logarytmu oczekiwanej liczby zdarzeń."
    note: Oszacowanie – średnia a posteriori; CrI – przedział wiarygodności o równych ogonach; ESS – efektywna wielkość próby.
  loo:
    title: Walidacja krzyżowa leave-one-out
    elpd: Oczekiwany logarytm gęstości predykcyjnej (elpd)
    p_loo: Efektywna liczba parametrów (*p*~loo~)
    looic: Kryterium informacyjne (LOOIC)
    note: Błąd standardowy Monte Carlo dla elpd wynosi {{ mcse }}. Największe *k* Pareta to {{ max_k }}; granica, powyżej której oszacowanie jest niepewne, to {{ k_threshold | stat("pareto_k") }}.
  r2:
    title: Wyjaśniona wariancja
    bayes: Bayesowskie *R*²
    loo: LOO-*R*²
    residual: "*R*² z reszt"
    note: LOO-*R*² opiera się na przewidywaniach wyznaczonych bez danej obserwacji, a jego przedział pochodzi z bootstrapu bayesowskiego. Jest ujemne, gdy przewidywania są gorsze od średniej.
  predictions:
    title: Przewidywane wartości zmiennej "{{ outcome }}"
    new: "{{ level }} przedział predykcji"
    note: Przedział wiarygodności (CrI) dotyczy wartości oczekiwanej, a przedział predykcji – jednej nowej obserwacji.
axes:
  density: Gęstość
  draw: Losowanie
  draws: Liczba losowań
  chain: Łańcuch {{ n }}
  coefficient: Współczynnik
  observation: Obserwacja
  pareto_k: "*k* Pareta"
  probability: Prawdopodobieństwo wyniku "{{ event }}"
  observed: Dane
  simulated: Symulacje
  fitted: Wartość przewidywana
  residual: Reszta
figures:
  value: "{{ name }} = {{ value }}"
  held: "Ustalone wartości predyktorów: {{ values }}."
  restored: Przewidywania przekształcono z powrotem, więc opisują medianę, a nie średnią.
  trace:
    title: Gęstości a posteriori i przebiegi łańcuchów
    alt: Gęstość i przebieg każdego parametru, osobno dla łańcuchów. Największe R z daszkiem wynosi {{ rhat }}.
    note: >-
      Każdy kolor to jeden łańcuch po okresie rozgrzewki.{% if stride > 1 %} Przebiegi pokazują jedno losowanie na {{ stride }}.{% endif %}{% if some %}
      Pokazano tylko parametry o najmniejszej efektywnej wielkości próby.{% endif %}
  posterior:
    title: Współczynniki i ich {{ level }} przedziały wiarygodności
    alt: "Średnie a posteriori i przedziały wiarygodności współczynników. {% if names %}Zera nie obejmują przedziały dla: {{ names }}.{% else %}Każdy przedział obejmuje zero.{% endif %}"
    note: Punkty oznaczają średnie a posteriori.
  pareto_k:
    title: Wartości *k* Pareta dla poszczególnych obserwacji
    alt: Wartości k Pareta dla kolejnych obserwacji. Największa wynosi {{ largest }}, a liczba przekraczających {{ threshold }} to {{ high }}.
    note: Powyżej linii przerywanej ({{ threshold }}) wynik walidacji krzyżowej dla danej obserwacji jest niepewny.
  fit:
    title: Przewidywana wartość zmiennej "{{ outcome }}" w zależności od zmiennej "{{ x }}"
    alt: Przewidywana wartość zmiennej "{{ outcome }}" w zależności od zmiennej "{{ x }}".{% if group %} W kategorii "{{ group }}" zmienia{% else %} Zmienia{% endif %} się od {{ first }} po lewej do {{ last }} po prawej stronie.
    note: "{% if draws > 0 %}Gruba linia to średnia a posteriori, a cienkie linie to {{ draws }} {{ draws | plural('losowanie', 'losowania', 'losowań') }} z rozkładu a posteriori.{% else %}Pokazano średnią a posteriori i jej {{ level }} przedział wiarygodności.{% endif %}"
  predictive:
    title: '{% if binary %}Rozkład a posteriori prawdopodobieństwa zdarzenia{% else %}Rozkład predykcyjny a posteriori zmiennej "{{ outcome }}"{% endif %} dla jednego przypadku'
    alt: Histogram losowań. Środkowe {{ level }} leży między {{ lower }} a {{ upper }}.
    note: Linie przerywane obejmują środkowe {{ level }} losowań.
  overlay:
    title: Kontrola predykcyjna a posteriori zmiennej "{{ outcome }}"
    alt: Obserwowana gęstość zmiennej "{{ outcome }}" na tle gęstości prób symulowanych. Mieści się w ich {{ level }} zakresie na {{ within }} długości osi.
    note: Gruba linia to gęstość danych, a cienkie linie to gęstości {{ draws }} {{ draws | plural("próby symulowanej", "prób symulowanych") }} z modelu.
  frequencies:
    title: Kontrola predykcyjna a posteriori zmiennej "{{ outcome }}"
    alt: Obserwowane i symulowane liczebności zmiennej "{{ outcome }}". W {{ level }} zakresie symulacji mieści się {{ within }} słupków.
    note: Słupki to dane. Punkty i odcinki to mediana i {{ level }} zakres dla {{ draws }} {{ draws | plural("próby symulowanej", "prób symulowanych") }} z modelu; wartości spoza osi wliczono do skrajnych słupków.
  residuals:
    title: Reszty modelu dla zmiennej "{{ outcome }}"
    alt: Reszty modelu dla zmiennej "{{ outcome }}". Wynoszą od {{ low }} do {{ high }}.
    note: Reszta to wartość obserwowana pomniejszona o średnią a posteriori wartości przewidywanej.{% if binary %} Każdy punkt to średnia z grupy sąsiednich obserwacji.{% endif %}
code:
  fit: Rozkłady a priori i losowanie z rozkładu a posteriori
  summary: Podsumowanie i prawdopodobieństwo, że współczynnik jest dodatni
  predict: Przewidywanie wartości oczekiwanej i nowej obserwacji
  check: Reszty na tle reszt z prób symulowanych
  r2: R² z reszt, bayesowskie R² i LOO-R²
  loo: Walidacja krzyżowa leave-one-out
