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
held: >-
  Przewidywania pokazano z {{ level }} przedziałami ufności.{% if several %} Dla pozostałych predyktorów
  przyjęto średnią, a jeśli są jakościowe lub dwuwartościowe – kategorię odniesienia.{% endif %}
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
  auc: Pole pod krzywą ROC
code:
  prepare: Przygotowanie zmiennych modelu
  test: Porównanie z modelem zerowym
  r2: Pseudo-R² ze wzorów
  vif: Współliniowość
  predict: Przewidywania
