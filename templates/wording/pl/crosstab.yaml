title:
  independence: Związek między zmiennymi „{{ x }}” i „{{ y }}”
  symmetry: Porównanie pomiarów „{{ x }}” i „{{ y }}”
method:
  chi2: Związek między zmiennymi „{{ x }}” i „{{ y }}” sprawdzono testem niezależności χ² Pearsona, bez poprawki na ciągłość [@agresti2013].
  fisher: Związek między zmiennymi „{{ x }}” i „{{ y }}” sprawdzono dokładnym testem Fishera [@agresti2013].
  freeman: Związek między zmiennymi „{{ x }}” i „{{ y }}” sprawdzono dokładnym testem Fishera w wersji dla większych tabel [@freeman1951].
  simulated: Wartość *p* oszacowano na podstawie {{ n }} losowych tabel o tych samych sumach brzegowych.
  one_sided: "Test był jednostronny: oczekiwano, że kategoria „{{ level }}” będzie częstsza w grupie „{{ high }}” niż w grupie „{{ low }}”."
  size: Miarą siły związku jest współczynnik *V* Craméra{% if interval %}, z przedziałem ufności opartym na niecentralnym rozkładzie χ²{% endif %}.
checks:
  enough: Żadna liczebność oczekiwana nie była mniejsza niż 5 (najmniejsza wyniosła {{ least }}).
  few: Liczebność oczekiwana była mniejsza niż 5 w {{ share }} komórek, a najmniejsza wyniosła {{ least }}, co pozwala na użycie testu χ² [@cochran1954].
  sparse: Liczebność oczekiwana była mniejsza niż 5 w {{ share }} komórek, a najmniejsza wyniosła {{ least }}, więc warunki stosowania testu χ² nie były spełnione [@cochran1954].
  reaches_zero: Przedział ufności dla *V* jest dwustronny, a test χ² opiera się na jednym ogonie rozkładu, dlatego przedział może sięgać zera mimo istotnego wyniku.
doubts:
  sparse: Część liczebności oczekiwanych jest mała. Wniosek oparto więc na teście Fishera, a reszty i przedział ufności dla *V* są tylko orientacyjne.
  bowker: Między niektórymi parami kategorii zmian było niewiele, więc wartość *p* może być niedokładna. Pomogłoby połączenie kategorii.
result:
  some: '{% if fisher %}Dokładny test Fishera wykazał{% else %}Stwierdzono{% endif %} istotny związek między zmiennymi „{{ x }}” i „{{ y }}”, {{ apa(stats) }}.'
  none: Związek między zmiennymi „{{ x }}” i „{{ y }}” nie był istotny statystycznie{% if fisher %} w dokładnym teście Fishera{% endif %}, {{ apa(stats) }}.
  not_as_expected: Dokładny test Fishera nie wykazał między zmiennymi „{{ x }}” i „{{ y }}” istotnego związku o oczekiwanym kierunku, {{ apa(stats) }}.
  contrast:
    two: W podziale według zmiennej „{{ x }}” kategoria „{{ level }}” zmiennej „{{ y }}” występowała częściej w grupie „{{ high }}” ({{ most }}) niż w grupie „{{ low }}” ({{ least }}).
    several: W podziale według zmiennej „{{ x }}” kategoria „{{ level }}” zmiennej „{{ y }}” występowała najczęściej w grupie „{{ high }}” ({{ most }}), a najrzadziej w grupie „{{ low }}” ({{ least }}).
mention:
  counts: Liczebności zestawiono w [tabeli @tbl-self-counts], a odsetki pokazano na [rysunku @fig-self-bars].
  residuals: Skorygowane reszty standaryzowane podane w [tabeli @tbl-self-residuals] wskazują komórki, w których liczebności najbardziej odbiegają od oczekiwanych przy niezależności zmiennych.
tables:
  counts: "{{ x | capital }} a {{ y }}: liczebności i odsetki"
  residuals: "{{ x | capital }} a {{ y }}: skorygowane reszty standaryzowane"
  paired: Liczebności w pomiarach „{{ x }}” i „{{ y }}”
notes:
  percent: W kolumnach podano kategorie zmiennej „{{ y }}”; odsetki obliczono w wierszach.
  chi2: "{{ apa(stats) }}.{% if two %} Nie zastosowano poprawki Yatesa, domyślnej w R.{% endif %}"
  fisher: Dokładny test Fishera{% if one_sided %} (jednostronny){% endif %}, {{ apa(stats) }}.
  residuals: Dodatnia reszta oznacza więcej obserwacji, niż oczekiwano przy niezależności zmiennych. Pogrubiono reszty wykraczające poza ±{{ bound }}, bez poprawki na porównania wielokrotne.
figures:
  shares: Rozkład zmiennej „{{ y }}” w podziale według zmiennej „{{ x }}”
  alt: Wykres słupkowy. {{ result }}
  note: Odsetki sumują się do 100 w każdej grupie na osi poziomej.
  paired: Rozkład kategorii w pomiarach „{{ x }}” i „{{ y }}”
paired:
  method:
    mcnemar: Odsetki w pomiarach „{{ x }}” i „{{ y }}” porównano testem McNemara [@mcnemar1947] z poprawką na ciągłość.
    exact: 'Odsetki w pomiarach „{{ x }}” i „{{ y }}” porównano dokładnym (dwumianowym) testem McNemara [@mcnemar1947], opartym na {{ n }} {{ n | plural("parze niezgodnej", "parach niezgodnych", "parach niezgodnych") }}.'
    bowker: Pomiary „{{ x }}” i „{{ y }}” porównano testem symetrii McNemara–Bowkera [@bowker1948].
    one_sided: "Test był jednostronny: oczekiwano, że kategoria „{{ level }}” będzie częstsza w pomiarze „{{ high }}” niż w pomiarze „{{ low }}”."
    size: Miarą wielkości efektu jest *g* Cohena [@cohen1988].
  result:
    higher: Kategoria „{{ level }}” występowała istotnie częściej w pomiarze „{{ first }}” ({{ in_first }}) niż w pomiarze „{{ second }}” ({{ in_second }}), {{ apa(stats) }}.
    not_higher: Kategoria „{{ level }}” nie występowała istotnie częściej w pomiarze „{{ first }}” ({{ in_first }}) niż w pomiarze „{{ second }}” ({{ in_second }}), {{ apa(stats) }}.
    same: Odsetek kategorii „{{ level }}” nie różnił się istotnie między pomiarem „{{ first }}” ({{ in_first }}) a pomiarem „{{ second }}” ({{ in_second }}), {{ apa(stats) }}.
    asymmetric: Zmiany kategorii między pomiarami „{{ x }}” i „{{ y }}” były istotnie asymetryczne, {{ apa(stats) }}.
    symmetric: Zmiany kategorii między pomiarami „{{ x }}” i „{{ y }}” nie odbiegały istotnie od symetrii, {{ apa(stats) }}.
  mention: Liczebności zestawiono w [tabeli @tbl-self-counts], a oba rozkłady pokazano na [rysunku @fig-self-bars].
  notes:
    mcnemar: Test McNemara z poprawką na ciągłość, {{ apa(stats) }}.
    exact: Dokładny test McNemara, {{ apa(stats) }}. R domyślnie stosuje przybliżenie χ².
    bowker: Test McNemara–Bowkera, {{ apa(stats) }}. Pary kategorii, między którymi nie było zmian, nie zwiększają liczby stopni swobody.
code:
  percent: Odsetki w wierszach
  chi2: Test χ² bez poprawki Yatesa, liczebności oczekiwane i reszty skorygowane
  fisher: Dokładny test Fishera
  simulated: Test Fishera z wartością p oszacowaną na podstawie losowych tabel
  effect: Wielkość efektu
  mcnemar: Test McNemara z poprawką na ciągłość
  exact: Dokładny test McNemara
  bowker: Test symetrii McNemara–Bowkera
  g: g Cohena
