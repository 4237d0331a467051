title: Analiza moderacji
method:
  model: >-
    Aby sprawdzić, czy zmienna "{{ moderator }}" moderuje związek zmiennej "{{ predictor }}" ze zmienną
    zależną "{{ outcome }}", metodą najmniejszych kwadratów dopasowano model regresji liniowej z
    interakcją.{% if covariates %} {% if covariates | length == 1 %}Zmienna kontrolowana{% else %}Zmienne
    kontrolowane{% endif %}: {{ covariates }}.{% endif %}
  probing: >-
    Związek opisano za pomocą analizy prostych nachyleń [@aiken1991]{% if regions %} oraz techniki
    Johnsona–Neymana [@johnson1936; @bauer2005]{% endif %}.
interaction:
  some: 'Interakcja była istotna statystycznie, {{ apa(stats) }}: związek zmiennych "{{ predictor }}" i "{{ outcome }}" różnił się w zależności od zmiennej "{{ moderator }}".'
  none: Interakcja nie była istotna statystycznie, {{ apa(stats) }}, więc nie wykazano, by związek zmiennych "{{ predictor }}" i "{{ outcome }}" różnił się w zależności od zmiennej "{{ moderator }}".
at:
  low: "*M* − 1 *SD* = {{ value }}"
  mean: "*M* = {{ value }}"
  high: "*M* + 1 *SD* = {{ value }}"
  low_end: Min = {{ value }}
  high_end: Max = {{ value }}
where:
  low: Przy niskim poziomie zmiennej "{{ moderator }}" ({{ at }})
  mean: Przy średnim poziomie zmiennej "{{ moderator }}" ({{ at }})
  high: Przy wysokim poziomie zmiennej "{{ moderator }}" ({{ at }})
  value: Przy wartości {{ at }} zmiennej "{{ moderator }}"
  category: W kategorii "{{ at }}" zmiennej "{{ moderator }}"
effect:
  number:
    positive: "{{ where }} związek był dodatni, {{ apa(stats) }}."
    negative: "{{ where }} związek był ujemny, {{ apa(stats) }}."
    none: "{{ where }} związek nie był istotny statystycznie, {{ apa(stats) }}."
  level:
    positive: '{{ where }} przewidywana wartość zmiennej zależnej była wyższa w grupie "{{ level }}" niż w grupie "{{ reference }}", {{ apa(stats) }}.'
    negative: '{{ where }} przewidywana wartość zmiennej zależnej była niższa w grupie "{{ level }}" niż w grupie "{{ reference }}", {{ apa(stats) }}.'
    none: '{{ where }} różnica między grupami "{{ level }}" i "{{ reference }}" nie była istotna statystycznie, {{ apa(stats) }}.'
regions:
  throughout:
    positive: Technika Johnsona–Neymana wykazała, że nachylenie dla zmiennej "{{ predictor }}" było istotnie dodatnie w całym obserwowanym zakresie zmiennej "{{ moderator }}".
    negative: Technika Johnsona–Neymana wykazała, że nachylenie dla zmiennej "{{ predictor }}" było istotnie ujemne w całym obserwowanym zakresie zmiennej "{{ moderator }}".
    none: Według techniki Johnsona–Neymana nachylenie dla zmiennej "{{ predictor }}" nie było istotne statystycznie w żadnej części obserwowanego zakresu zmiennej "{{ moderator }}".
  some: >-
    Technika Johnsona–Neymana wykazała, że w obserwowanym zakresie zmiennej "{{ moderator }}" nachylenie
    dla zmiennej "{{ predictor }}" było istotnie {{ stretches }} ({{ share }} obserwacji).
  below: "{% if positive %}dodatnie{% else %}ujemne{% endif %} przy wartościach poniżej {{ high }}"
  above: "{% if positive %}dodatnie{% else %}ujemne{% endif %} przy wartościach powyżej {{ low }}"
  between: "{% if positive %}dodatnie{% else %}ujemne{% endif %} przy wartościach od {{ low }} do {{ high }}"
mention:
  some: Proste nachylenia przedstawiono w [tabeli @tbl-self-slopes] i na [rysunku @fig-self-slopes].
  none: Proste nachylenia przedstawiono w [tabeli @tbl-self-slopes] i na [rysunku @fig-self-slopes] wyłącznie opisowo, ponieważ nie różnią się od siebie istotnie.
  regions: Zmianę nachylenia przedstawiono na [rysunku @fig-self-johnson_neyman].
beyond: Obserwowany zakres zmiennej "{{ moderator }}" nie obejmuje wartości {{ at }}, więc podane tam nachylenie jest ekstrapolacją.
slope: Proste nachylenie
slopes:
  title: Proste nachylenia dla zmiennej "{{ predictor }}" przy różnych wartościach zmiennej "{{ moderator }}"
  note: "Zmienna zależna: {{ outcome }}. CI – przedział ufności; {{ apa(df) }}. Wartości *p* podano bez poprawki na porównania wielokrotne.{% if robust %} Błędy standardowe obliczono metodą odporną (HC3).{% endif %}"
  difference: Każde *b* to różnica między grupami "{{ level }}" i "{{ reference }}".
figures:
  slopes:
    title: Przewidywane wartości zmiennej "{{ outcome }}" w zależności od zmiennych "{{ predictor }}" i "{{ moderator }}"
    alt: Proste regresji zmiennej "{{ outcome }}" względem zmiennej "{{ predictor }}" dla wybranych wartości zmiennej "{{ moderator }}". Nachylenia – {{ slopes }}.
    note: "{% if bars %}Słupki błędów{% else %}Pasma{% endif %} oznaczają {{ level }} przedziały ufności.{% if covariates %} Zmienne kontrolowane uśredniono w próbie.{% endif %}"
  regions:
    title: 'Wykres Johnsona–Neymana: nachylenie dla zmiennej "{{ predictor }}" w zależności od zmiennej "{{ moderator }}"'
    note: >-
      Pasmo oznacza {{ level }} przedział ufności; nachylenie jest istotne tam, gdzie pasmo nie obejmuje
      zera.{% if bounds %} {% if bounds | length > 1 %}Linie pionowe oznaczają granice{% else %}Linia pionowa oznacza granicę{% endif %} obszaru istotności: {{ bounds }}.{% endif %}
code:
  interaction: Test interakcji i przyrost wyjaśnionej wariancji
  slopes: Proste nachylenia jako ważone sumy współczynników
  regions: "Technika Johnsona–Neymana: punkty, w których statystyka t nachylenia osiąga wartość krytyczną"
