predictor: Predyktor
term:
  intercept: Wyraz wolny
  level: "{{ name }}: {{ level }}"
  interaction: "{% for part in parts %}{{ part }}{% if not loop.last %} × {% endif %}{% endfor %}"
  log: "{{ name }} (ln)"
  log2: "{{ name }} (log₂)"
  log10: "{{ name }} (log₁₀)"
  sqrt: "{{ name }} (pierwiastek)"
  scale: "{{ name }} (po standaryzacji)"
  square: "{{ name }} (kwadrat)"
  poly: "{{ name }} (wielomian)"
  degree: "{{ name }} (stopień {{ degree }})"
limits: {of_b: "{{ interval }} dla *b*", lower: Dolna, upper: Górna}
reference:
  one: '"{{ level }}" dla zmiennej "{{ name }}"'
  all: "{% if levels | length == 1 %}Kategoria{% else %}Kategorie{% endif %} odniesienia: {{ levels }}."
effect:
  number:
    none: Związek ze zmienną "{{ name }}" nie był istotny statystycznie, {{ apa(stats) }}.
  level:
    none: Różnica między kategoriami "{{ level }}" i "{{ reference }}" zmiennej "{{ name }}" nie była istotna statystycznie, {{ apa(stats) }}.
  interaction:
    some: Interakcja "{{ name }}" była istotna statystycznie, {{ apa(stats) }}.
    none: Interakcja "{{ name }}" nie była istotna statystycznie, {{ apa(stats) }}.
  conditional:
    some: Współczynnik warunkowy składnika "{{ name }}" był istotny statystycznie, {{ apa(stats) }}.
    none: Współczynnik warunkowy składnika "{{ name }}" nie był istotny statystycznie, {{ apa(stats) }}.
    caution: Współczynnik warunkowy opisuje związek wtedy, gdy pozostałe zmienne wchodzące w interakcję przyjmują wartość zero lub kategorię odniesienia.
  term:
    some: Współczynnik składnika "{{ name }}" był istotny statystycznie, {{ apa(stats) }}.
    none: Współczynnik składnika "{{ name }}" nie był istotny statystycznie, {{ apa(stats) }}.
mention: Współczynniki modelu podano w [tabeli @tbl-self-coefficients].
predictions: Przewidywania modelu dla wybranych wartości predyktorów podano w [tabeli @tbl-self-predictions].
overall:
  some: Model dla zmiennej "{{ outcome }}"{% if event %} (zdarzenie – "{{ event }}"){% endif %} był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} ({{ index }} = {{ r2 }}).
  none: Model dla zmiennej "{{ outcome }}"{% if event %} (zdarzenie – "{{ event }}"){% endif %} nie był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} ({{ index }} = {{ r2 }}).
whole_term:
  some: Łączny test składnika "{{ name }}" dał wynik istotny statystycznie, {{ test }}.
  none: Łączny test składnika "{{ name }}" nie dał wyniku istotnego statystycznie, {{ test }}.
forest:
  odds_ratio:
    title: Ilorazy szans z {{ level }} przedziałami ufności
    axis: Iloraz szans (skala logarytmiczna)
  rate_ratio:
    title: Ilorazy częstości z {{ level }} przedziałami ufności
    axis: Iloraz częstości (skala logarytmiczna)
  coefficient:
    title: Współczynniki z {{ level }} przedziałami ufności
    axis: Współczynnik niestandaryzowany
  alt: "Oszacowania z przedziałami ufności. {% if names %}Istotne statystycznie: {{ names }}.{% else %}Żaden związek nie jest istotny statystycznie.{% endif %}"
  note: Linia przerywana oznacza brak związku.
predicted:
  title: "{{ name }} ({{ outcome }})"
  alt: "{{ title }} w zależności od predyktorów: {{ names }}."
  intervals: Przewidywania pokazano z {{ level }} przedziałami ufności.
  held: Dla pozostałych predyktorów przyjęto średnią, a jeśli są jakościowe lub dwuwartościowe – kategorię odniesienia.
probabilities:
  title: Przewidywane prawdopodobieństwa kategorii zmiennej "{{ outcome }}"
  axis: Prawdopodobieństwo
  mention: Przewidywane prawdopodobieństwa poszczególnych kategorii przedstawiono na [rysunku @fig-self-probabilities].
vif:
  low: Nie stwierdzono silnej współliniowości predyktorów (największy {{ apa(vif) }}).
  high: Predyktor "{{ name }}" jest silnie współliniowy z pozostałymi ({{ apa(vif) }}), więc oszacowanie jego współczynnika jest mało precyzyjne.
fit:
  title: Dopasowanie modelu
  mention: Miary dopasowania zestawiono w [tabeli @tbl-self-fit].
  measure: Miara
  value: Wartość
  note: "*N* = {{ n }}. Porównanie z modelem zerowym: {{ test }}. Pseudo-*R*² nie jest odsetkiem wyjaśnionej wariancji."
  null_log_likelihood: Logarytm wiarygodności modelu zerowego
  log_likelihood: Logarytm wiarygodności modelu dopasowanego
  aic: AIC
  bic: BIC
  mcfadden: "*R*² McFaddena"
  cox_snell: "*R*² Coxa i Snella"
  nagelkerke: "*R*² Nagelkerkego"
  tjur: "*R*² Tjura"
  r2: "*R*²"
  adjusted_r2: Skorygowany *R*²
  sigma: Odchylenie standardowe reszt
  durbin_watson: Statystyka Durbina–Watsona
code:
  prepare: Przygotowanie zmiennych modelu
  fit: Dopasowanie modelu
  odds_ratios: Ilorazy szans z przedziałami ufności
  test: Porównanie z modelem zerowym
  r2: Pseudo-R² ze wzorów
  vif: Współliniowość
  predict: Przewidywania
