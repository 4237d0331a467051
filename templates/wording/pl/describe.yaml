title: Statystyki opisowe
method:
  numeric: Zmienne ilościowe opisano za pomocą średniej, odchylenia standardowego, kwartyli, zakresu wartości oraz skośności i kurtozy [@joanes1998].
  normality: Normalność rozkładów sprawdzono testem Shapiro–Wilka [@shapiro1965].
  categorical: Dla zmiennych jakościowych podano liczebności i odsetki.
  by: Statystyki obliczono w grupach wyróżnionych ze względu na zmienną „{{ by }}” oraz dla wszystkich grup łącznie.
  missing: Każdą zmienną opisano na podstawie tych obserwacji, dla których znana była jej wartość.
mention:
  numeric: Statystyki opisowe zmiennych ilościowych zestawiono w [tabeli @tbl-self-numeric].
  numeric_and_figure: Statystyki opisowe zestawiono w [tabeli @tbl-self-numeric], a rozkłady pokazano na [rysunku @fig-self-distributions].
  categorical: Liczebności i odsetki zestawiono w [tabeli @tbl-self-categorical].
  categorical_and_figure: Liczebności poszczególnych kategorii przedstawiono w [tabeli @tbl-self-categorical] i na [rysunku @fig-self-counts].
mean: Średnia zmiennej „{{ name }}” wyniosła {{ mean }} ({{ apa(sd) }}), a wartości mieściły się w zakresie od {{ min }} do {{ max }}.
mean_by: Średnia zmiennej „{{ name }}” wyniosła {{ groups }}.
in_group: "{{ stats[0] }}{% if stats | length > 1 %} ({{ apa(stats[1]) }}){% endif %} w grupie „{{ name }}”"
constant: Zmienna „{{ name }}” przyjmowała tylko wartość {{ mean }}.
level: „{{ name }}”
mode: Najliczniejsza była kategoria {{ levels }} zmiennej „{{ name }}” ({{ apa(n, share) }}).
modes: Najliczniejsze były kategorie {{ levels }} zmiennej „{{ name }}” (w każdej {{ apa(n, share) }}).
not_normal:
  all: Test Shapiro–Wilka wykazał istotne odstępstwo od rozkładu normalnego dla {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }}.
  groups: >-
    Test Shapiro–Wilka wykazał istotne odstępstwo od rozkładu normalnego w co najmniej jednej grupie
    dla {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }}.
normal:
  all: Test Shapiro–Wilka nie wykazał, by którykolwiek ze sprawdzonych rozkładów odbiegał istotnie od normalnego.
  rest: Pozostałe sprawdzone rozkłady nie odbiegały istotnie od normalnego.
total: Ogółem
category: Zmienna i kategoria
missing: Brak danych
tables:
  numeric: Statystyki opisowe{% if by %} w podziale według zmiennej „{{ by }}”{% endif %}
  categorical: Liczebności i odsetki{% if by %} w podziale według zmiennej „{{ by }}”{% endif %}
notes:
  shape: '{{ symbol("skewness") }} – skośność, {{ symbol("kurtosis") }} – kurtoza (równa 0 w rozkładzie normalnym); obie obliczono jak w SPSS.'
  shapiro: "*W* i *p* – wynik testu Shapiro–Wilka."
  empty: Puste pole oznacza, że statystyki nie dało się obliczyć, ponieważ wartości było za mało lub wszystkie były jednakowe.
  shares: Odsetki obliczono z pominięciem braków danych.
  shares_by: Odsetki obliczono w obrębie każdej grupy, z pominięciem braków danych.
figures:
  histograms: {title: "{% if several %}Histogramy{% else %}Histogram{% endif %}", alt: "Histogram. {{ result }}"}
  boxes: {title: Rozkłady w poszczególnych grupach, alt: "Wykres skrzynkowy. {{ result }}"}
  bars: {title: Liczebności poszczególnych kategorii, alt: "Wykres słupkowy. {{ result }}"}
code:
  rows: Wybór obserwacji o znanej przynależności do grupy
  numeric: Opis zmiennych ilościowych
  categorical: Liczebności kategorii
