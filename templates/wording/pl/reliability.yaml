title: Analiza rzetelności
method:
  alpha: Zgodność wewnętrzną {% if several %}skal{% else %}skali{% endif %} oszacowano współczynnikiem α Cronbacha [@cronbach1951], z przedziałem ufności opartym na rozkładzie *F* [@feldt1987].
  omega: Współczynnik ω McDonalda [@mcdonald1999] obliczono na podstawie modelu jednoczynnikowego, dopasowanego metodą największej wiarygodności.
  no_omega: >-
    Nie podano ω{% if names %} dla {{ names | length | plural("skali", "skal", "skal") }} {{ names }}{% endif %},
    ponieważ model jednoczynnikowy nie miał dopuszczalnego rozwiązania.
  reversed: Punktację pozycji {{ names }} odwrócono.
  listwise: Każdą skalę analizowano na podstawie obserwacji z kompletem odpowiedzi na jej pozycje.
result:
  acceptable: Zgodność wewnętrzna skali {% if name %}„{{ name }}” {% endif %}({{ k }} {{ k | plural("pozycja", "pozycje", "pozycji") }}) była zadowalająca, {{ apa(stats) }}.
  low: Zgodność wewnętrzna skali {% if name %}„{{ name }}” {% endif %}({{ k }} {{ k | plural("pozycja", "pozycje", "pozycji") }}) była niska, {{ apa(stats) }}.
  range: Współczynnik α Cronbacha wynosił, zależnie od skali, od {{ least }} do {{ most }}.
weak: '{% if name %}W skali „{{ name }}” moc{% else %}Moc{% endif %} dyskryminacyjna pozycji {{ items }} była niższa niż {{ bound }}.'
mention:
  scales: Współczynniki rzetelności zestawiono w [tabeli @tbl-self-scales].
  items: Współczynniki rzetelności zestawiono w [tabeli @tbl-self-scales], a statystyki pozycji w [tabeli @tbl-self-items].
doubts:
  negative: >-
    {% if items | length > 1 %}Pozycje {{ items }} korelują{% else %}Pozycja {{ items }} koreluje{% endif %} ujemnie z resztą
    skali{% if name %} „{{ name }}”{% endif %}. Należy sprawdzić w kluczu, które pozycje wymagają odwrócenia punktacji.
  low: >-
    Współczynnik α Cronbacha{% if names %} dla {{ names | length | plural("skali", "skal", "skal") }} {{ names }}{% endif %}
    nie osiąga umownego progu {{ bound }} [@nunnally1994], więc wnioski oparte na tych wynikach wymagają ostrożności.
heads:
  all: Wszystkie pozycje
  scale: Skala
  n_items: Liczba pozycji
  mean_r: Średnie *r*
  item_rest: Moc dyskryminacyjna
  alpha_if_dropped: α po usunięciu pozycji
  reversed: "{{ name | capital }} (R)"
tables:
  scales: Zgodność wewnętrzna {% if several %}skal{% else %}skali{% endif %}
  items: Statystyki pozycji
notes:
  scales: α – alfa Cronbacha; CI – przedział ufności dla α; {% if omega %}ω – omega McDonalda; {% endif %}średnie *r* – średnia korelacja między pozycjami.
  listwise: Obserwacje z brakiem odpowiedzi pominięto, tak jak w SPSS; pakiet psych w R usuwa braki parami.
  items: Moc dyskryminacyjna to korelacja pozycji z sumą pozostałych pozycji skali.
  reversed: (R) – pozycja odwrócona; statystyki podano po odwróceniu punktacji.
figures:
  title: Współczynniki α Cronbacha z {{ level }} przedziałami ufności
  axis: α Cronbacha
  alt: Wykres współczynników α Cronbacha. {{ found | capital }}.
  note: Linia przerywana oznacza umowny próg {{ bound }}.
code:
  function: Współczynniki rzetelności i statystyki pozycji dla jednej skali
  scales: Kolejne skale i ich pozycje odwrócone
