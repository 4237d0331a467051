title:
  pearson: Korelacj{% if several %}e{% else %}a{% endif %} Pearsona
  spearman: Korelacj{% if several %}e{% else %}a{% endif %} rang Spearmana
  kendall: Korelacj{% if several %}e{% else %}a{% endif %} rang Kendalla
method:
  pearson: >-
    Siłę {% if several %}związków liniowych{% else %}związku liniowego{% endif %} oceniono współczynnikiem
    korelacji *r* Pearsona, z przedziałem ufności opartym na transformacji *z* Fishera.
  spearman: >-
    Siłę {% if several %}związków monotonicznych{% else %}związku monotonicznego{% endif %} oceniono współczynnikiem
    korelacji rang Spearmana ({{ symbol("rho") }}), z przybliżonym przedziałem ufności [@fieller1957].
  kendall: >-
    Siłę {% if several %}związków monotonicznych{% else %}związku monotonicznego{% endif %} oceniono współczynnikiem
    korelacji rang Kendalla ({{ symbol("tau") }}), z przybliżonym przedziałem ufności [@fieller1957].
  pairwise: Każdy współczynnik obliczono na podstawie tych obserwacji, dla których znane były wartości obu zmiennych.
  greater: "Testy i przedziały ufności były jednostronne: oczekiwano korelacji dodatniej."
  less: "Testy i przedziały ufności były jednostronne: oczekiwano korelacji ujemnej."
  plain_intervals: Przedziały ufności podano bez tej poprawki.
  adjust:
    holm: Wartości *p* dla {{ n }} par zmiennych skorygowano metodą Holma [@holm1979].
    bonferroni: Wartości *p* dla {{ n }} par zmiennych skorygowano metodą Bonferroniego.
    fdr: Wartości *p* dla {{ n }} par zmiennych skorygowano tak, aby kontrolować odsetek fałszywych odkryć [@benjamini1995].
    none: Nie stosowano poprawki na porównania wielokrotne.
checks:
  variable: „{{ name }}” ({{ apa(test) }})
  normal: >-
    Test Shapiro–Wilka [@shapiro1965] nie wykazał istotnych odstępstw od rozkładu normalnego{% if not every %}
    dla {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }}{% endif %}
    ({% if names | length > 1 %}najmniejsze {% endif %}{{ apa(p) }}).
  not_normal: >-
    Test Shapiro–Wilka [@shapiro1965] wykazał istotne odstępstwo od rozkładu normalnego
    dla {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }}.
  large_sample: Przy tej wielkości próby test istotności *r* jest mało wrażliwy na takie odstępstwa, choć obserwacje odstające mogą zniekształcać współczynnik i jego przedział ufności.
doubts:
  normality: >-
    {% if names | length > 1 %}Rozkłady zmiennych {{ names }} odbiegają{% else %}Rozkład zmiennej {{ names }} odbiega{% endif %} od normalnego,
    a obserwacji jest mniej niż {{ size }}, więc wartość *p* i przedział ufności dla *r* Pearsona mogą być
    niedokładne. Korelacja Spearmana nie wymaga założenia normalności.
plain:
  positive: "Między zmiennymi „{{ x }}” i „{{ y }}” stwierdzono istotną korelację dodatnią, {{ apa(stats) }}. Wyższym wartościom jednej z nich towarzyszyły przeciętnie wyższe wartości drugiej."
  negative: "Między zmiennymi „{{ x }}” i „{{ y }}” stwierdzono istotną korelację ujemną, {{ apa(stats) }}. Wyższym wartościom jednej z nich towarzyszyły przeciętnie niższe wartości drugiej."
brief:
  positive: Korelacja między zmiennymi „{{ x }}” i „{{ y }}” była dodatnia i istotna statystycznie, {{ apa(stats) }}.
  negative: Korelacja między zmiennymi „{{ x }}” i „{{ y }}” była ujemna i istotna statystycznie, {{ apa(stats) }}.
  none: Korelacja między zmiennymi „{{ x }}” i „{{ y }}” nie była istotna statystycznie, {{ apa(stats) }}.
  not_positive: Korelacja między zmiennymi „{{ x }}” i „{{ y }}” nie była istotnie większa od zera, {{ apa(stats) }}.
  not_negative: Korelacja między zmiennymi „{{ x }}” i „{{ y }}” nie była istotnie mniejsza od zera, {{ apa(stats) }}.
strength:
  negligible: Według przyjętej konwencji [@cohen1988] jest to związek znikomy.
  small: Według przyjętej konwencji [@cohen1988] jest to związek słaby.
  medium: Według przyjętej konwencji [@cohen1988] jest to związek umiarkowany.
  large: Według przyjętej konwencji [@cohen1988] jest to związek silny.
result:
  none: Żadna spośród {{ n }} korelacji nie była istotna statystycznie.
  counted: "Istotną korelację stwierdzono dla {{ found }} spośród {{ n }} par zmiennych (korelacje dodatnie: {{ positive }}, ujemne: {{ negative }})."
  listed: „{{ x }}” – „{{ y }}” ({{ apa(stats) }})
  strongest: '{% if pairs | length > 1 %}Najsilniej skorelowane były pary:{% else %}Była to para{% endif %} {{ pairs }}.'
mention:
  scatter: Obserwacje pokazano na [rysunku @fig-self-scatter].
  pairs: Współczynniki zestawiono w [tabeli @tbl-self-pairs].
  both: Macierz korelacji przedstawiono w [tabeli @tbl-self-matrix], a przedziały ufności i wartości *p* w [tabeli @tbl-self-pairs].
  heat_map: Macierz korelacji przedstawiono w [tabeli @tbl-self-matrix] i zilustrowano na [rysunku @fig-self-heat_map].
heads:
  pair: Zmienne
  numbered: '{{ number }}\. {{ name | capital }}'
tables:
  pairs: "{{ title }} z przedziałami ufności"
notes:
  size: "{{ apa(n) }}."
  sizes: Braki danych usuwano parami, dlatego *n* wynosi od {{ least }} do {{ most }}.
  stars: '\**p* < {{ 0.05 | stat("alpha") }}; \*\**p* < {{ 0.01 | stat("alpha") }}; \*\*\**p* < {{ 0.001 | stat("alpha") }}.'
  interval: CI – przedział ufności.
  one_sided: Testy jednostronne.
  exact: Przy braku rang wiązanych wartość *p* pochodzi z rozkładu permutacyjnego współczynnika, tak jak w R; SPSS stosuje przybliżenie asymptotyczne.
  adjusted: Gwiazdki odnoszą się do {{ p }}.
figures:
  heat_map: "{{ title }}: mapa cieplna"
  heat_map_alt: Mapa cieplna korelacji. Najsilniej skorelowane są zmienne „{{ x }}” i „{{ y }}”, {{ apa(r) }}.
code:
  describe: Wiersze, których można użyć, i statystyki opisowe
  normality: Testy Shapiro–Wilka
  untied: Prawy ogon rozkładu statystyki S Spearmana bez rang wiązanych (Best i Roberts, 1975), jak w R
  fit: Współczynniki, przedziały ufności i testy
