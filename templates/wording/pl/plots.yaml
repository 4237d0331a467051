count: Liczebność
function: "{{ name }}({{ of }})"
level: "{{ of }}: {{ level }}"
cell: "{{ first }} / {{ second }}"
dropped: Pominięto {{ n }} {{ n | plural("obserwację", "obserwacje", "obserwacji") }} z brakami danych.
thinned: >-
  Dla czytelności pokazano {{ shown }} spośród {{ n }} punktów: najbardziej skrajne oraz losową próbę
  pozostałych. W obliczeniach uwzględniono wszystkie.
scatter:
  title: Wykres rozrzutu zmiennych „{{ x }}” i „{{ y }}”{% if by %} w podziale według zmiennej „{{ by }}”{% endif %}
  alt: Wykres rozrzutu zmiennych „{{ x }}” i „{{ y }}” dla {{ n }} obserwacji; współczynnik korelacji {{ apa(r) }}.
  alt_constant: Wykres rozrzutu zmiennych „{{ x }}” i „{{ y }}”. Jedna z nich ma tę samą wartość we wszystkich obserwacjach.
  trend: >-
    {% if several %}Proste dopasowano metodą najmniejszych kwadratów osobno w każdej grupie; pasma
    oznaczają {{ level }} przedziały ufności.{% else %}Prostą dopasowano metodą najmniejszych
    kwadratów; pasmo oznacza {{ level }} przedział ufności.{% endif %}
  no_trend: Prostej nie wyznaczono tam, gdzie punktów jest mniej niż trzy lub wszystkie mają to samo położenie na osi poziomej.
histogram:
  title: Rozkład zmiennej „{{ x }}”{% if by %} w podziale według zmiennej „{{ by }}”{% endif %}
  alt: Histogram zmiennej „{{ x }}” dla {{ n }} obserwacji. Wartości mieszczą się w zakresie od {{ low }} do {{ high }}, a mediana wynosi {{ median }}.
box:
  title: Rozkład zmiennej „{{ y }}”{% if by %} w podziale według zmiennych „{{ x }}” i „{{ by }}”{% elif x %} w podziale według zmiennej „{{ x }}”{% endif %}
  alt: Wykres skrzynkowy zmiennej „{{ y }}”. {% if x %}Mediany – {{ cells }}.{% else %}Mediana wynosi {{ cells }}.{% endif %}
  note: >-
    Skrzynka obejmuje zakres od pierwszego do trzeciego kwartyla, a linia w niej oznacza medianę.
    Wąsy sięgają najdalszych wartości oddalonych od skrzynki najwyżej o {{ 1.5 | digits(1) }}
    rozstępu międzykwartylowego; punkty to wartości odstające.
counts:
  title: Liczba obserwacji według {% if by %}zmiennych „{{ x }}” i „{{ by }}”{% else %}zmiennej „{{ x }}”{% endif %}
  alt: Wykres słupkowy zmiennej „{{ x }}”. Liczebności – {{ cells }}.
means:
  title: Średnie zmiennej „{{ y }}” w podziale według {% if by %}zmiennych „{{ x }}” i „{{ by }}”{% else %}zmiennej „{{ x }}”{% endif %}
  alt: Wykres słupkowy zmiennej „{{ y }}”. Średnie – {{ cells }}.
  note: Słupki błędów oznaczają {{ level }} przedziały ufności dla średnich.
curve:
  title: Wykres funkcji {{ functions }}
  alt: Wykres funkcji {{ functions }} dla x od {{ low }} do {{ high }}.
