title: Porządkowa regresja logistyczna
method: >-
  Metodą największej wiarygodności dopasowano model porządkowej regresji logistycznej (model
  proporcjonalnych szans) według McCullagha [-@mccullagh1980]. Modelowano zmienną "{{ outcome }}"
  o następujących kategoriach (od najniższej): {% for level in levels %}"{{ level }}"{% if not loop.last %}, {% endif %}{% endfor %}.
  {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
brant:
  passed: Test Branta [-@brant1990] nie wykazał istotnego naruszenia założenia proporcjonalności szans, {{ test }}.
  failed: >-
    Test Branta [-@brant1990] wykazał istotne naruszenie założenia proporcjonalności szans, {{ test }}.{% if names %}
    Dotyczy to zwłaszcza {% if names | length == 1 %}predyktora{% else %}predyktorów{% endif %}: {{ names }}.{% endif %}
    Jeden iloraz szans może nie opisywać wszystkich progów; wielomianowa regresja logistyczna nie wymaga tego założenia.
  untested: Założenia proporcjonalności szans nie udało się sprawdzić testem Branta [-@brant1990], ponieważ niektóre kategorie mają zbyt małą liczebność.
  title: Założenie proporcjonalności szans – test Branta
  all: Wszystkie predyktory
  note: Wynik istotny oznacza, że współczynnik różni się między progami.
effect:
  number:
    positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z większą szansą znalezienia się w wyższej kategorii zmiennej "{{ outcome }}", {{ apa(stats) }}.
    negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z mniejszą szansą znalezienia się w wyższej kategorii zmiennej "{{ outcome }}", {{ apa(stats) }}.
  level:
    positive: W grupie "{{ level }}" ({{ name }}) szansa znalezienia się w wyższej kategorii zmiennej "{{ outcome }}" była większa niż w grupie "{{ reference }}", {{ apa(stats) }}.
    negative: W grupie "{{ level }}" ({{ name }}) szansa znalezienia się w wyższej kategorii zmiennej "{{ outcome }}" była mniejsza niż w grupie "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Współczynniki i progi porządkowej regresji logistycznej
  note: "*N* = {{ n }}. Zmienna zależna: {{ outcome }}. *OR* – iloraz szans wyższej kategorii; CI – przedział ufności Walda dla *OR*."
thresholds:
  heading: Progi
  between: "{{ below }} | {{ above }}"
code:
  uncorrelated: Dopasowanie modelu na kolumnach nieskorelowanych, dla stabilności obliczeń
  natural: Współczynniki i progi w pierwotnych jednostkach predyktorów
  brant: "Test Branta: model dwumianowy dla każdego progu i różnice ich współczynników"
