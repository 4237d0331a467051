title: Wielomianowa regresja logistyczna
method: >-
  Metodą największej wiarygodności dopasowano model wielomianowej regresji logistycznej [@hosmer2013].
  Modelowano zmienną "{{ outcome }}", za kategorię bazową przyjmując "{{ reference }}".
  {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
few_rows: W kategorii "{{ level }}" na każdy współczynnik przypada mniej niż dziesięć obserwacji, więc oszacowania mogą być obciążone i niestabilne.
terms:
  title: Testy ilorazu wiarygodności dla predyktorów
  mention: Testy ilorazu wiarygodności zestawiono w [tabeli @tbl-self-terms].
  note: Każdy test porównuje model z modelem bez danego składnika. Nie testowano składników zawartych w interakcjach.
versus: Kategoria "{{ category }}" względem kategorii "{{ baseline }}"
compared: Kategorię "{{ category }}" porównano z kategorią "{{ baseline }}".
effect:
  number:
    positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z większą szansą wyniku "{{ category }}", {{ apa(stats) }}.
    negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z mniejszą szansą wyniku "{{ category }}", {{ apa(stats) }}.
  level:
    positive: W kategorii "{{ level }}" zmiennej "{{ name }}" szansa wyniku "{{ category }}" była większa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
    negative: W kategorii "{{ level }}" zmiennej "{{ name }}" szansa wyniku "{{ category }}" była mniejsza niż w kategorii "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Współczynniki wielomianowej regresji logistycznej
  note: '*N* = {{ n }}. Zmienna zależna: {{ outcome }}; kategoria bazowa: "{{ reference }}". *OR* – iloraz szans; CI – przedział ufności Walda dla *OR*.'
code:
  fit: Dopasowanie na kolumnach nieskorelowanych, dla stabilności obliczeń, i powrót do pierwotnych
  terms: Test ilorazu wiarygodności dla każdego składnika
