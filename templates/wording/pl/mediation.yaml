title: Analiza mediacji
method:
  model: >-
    Metodą najmniejszych kwadratów dopasowano model mediacji [@hayes2022], w którym predyktorem była
    zmienna "{{ predictor }}", a zmienną zależną – "{{ outcome }}".
    {% if mediators | length == 1 %}Mediator{% else %}Mediatory równoległe{% endif %}:
    {{ mediators }}.{% if covariates %} {% if covariates | length == 1 %}Zmienna kontrolowana{% else %}Zmienne
    kontrolowane{% endif %} we wszystkich równaniach: {{ covariates }}.{% endif %}
  bootstrap: >-
    Efekt pośredni uznawano za istotny statystycznie, jeśli jego {{ level }} przedział ufności,
    wyznaczony bootstrapową metodą percentylową, nie obejmował zera [@preacher2008]. Wylosowano {{ resamples }}
    {{ resamples | plural("próbę bootstrapową", "próby bootstrapowe", "prób bootstrapowych") }} (ziarno losowania {{ seed }}).
mention:
  checks: Założenia sprawdzono w równaniu dla zmiennej zależnej.
  paths: Równania regresji podano w [tabeli @tbl-self-regressions], a ścieżki przedstawiono na [rysunku @fig-self-paths].
  effects: Efekty zestawiono w [tabeli @tbl-self-effects].
a:
  none: Związek zmiennych "{{ name }}" i "{{ outcome }}" nie był istotny statystycznie, {{ apa(stats) }}.
b:
  positive: Przy kontroli pozostałych zmiennych wyższe wartości zmiennej "{{ name }}" wiązały się z wyższymi wartościami zmiennej "{{ outcome }}", {{ apa(stats) }}.
  negative: Przy kontroli pozostałych zmiennych wyższe wartości zmiennej "{{ name }}" wiązały się z niższymi wartościami zmiennej "{{ outcome }}", {{ apa(stats) }}.
  none: Przy kontroli pozostałych zmiennych związek zmiennych "{{ name }}" i "{{ outcome }}" nie był istotny statystycznie, {{ apa(stats) }}.
indirect:
  positive: Efekt pośredni łączący zmienną "{{ predictor }}" ze zmienną "{{ outcome }}" poprzez zmienną "{{ mediator }}" był dodatni i istotny statystycznie, {{ apa(stats) }}.
  negative: Efekt pośredni łączący zmienną "{{ predictor }}" ze zmienną "{{ outcome }}" poprzez zmienną "{{ mediator }}" był ujemny i istotny statystycznie, {{ apa(stats) }}.
  none: Efekt pośredni łączący zmienną "{{ predictor }}" ze zmienną "{{ outcome }}" poprzez zmienną "{{ mediator }}" nie był istotny statystycznie, {{ apa(stats) }}.
sum:
  positive: Łączny efekt pośredni był dodatni i istotny statystycznie, {{ apa(stats) }}.
  negative: Łączny efekt pośredni był ujemny i istotny statystycznie, {{ apa(stats) }}.
  none: Łączny efekt pośredni nie był istotny statystycznie, {{ apa(stats) }}.
direct:
  positive: Efekt bezpośredni był dodatni i istotny statystycznie, {{ apa(stats) }}.
  negative: Efekt bezpośredni był ujemny i istotny statystycznie, {{ apa(stats) }}.
  none: Efekt bezpośredni nie był istotny statystycznie, {{ apa(stats) }}.
total:
  positive: Efekt całkowity był dodatni i istotny statystycznie, {{ apa(stats) }}.
  negative: Efekt całkowity był ujemny i istotny statystycznie, {{ apa(stats) }}.
  none: Efekt całkowity nie był istotny statystycznie, {{ apa(stats) }}.
causality: 'Słowo "efekt" ma tu znaczenie statystyczne: model zakłada porządek przyczynowy zmiennych, ale go nie sprawdza.'
dropped: W {{ n }} spośród {{ of }} prób bootstrapowych nie dało się oszacować którejś ze ścieżek. Takie próby pominięto, więc przedziały ufności mogą być niedokładne.
binary: Mediator "{{ name }}" przyjmuje tylko dwie wartości, więc jego model liniowy jest jedynie przybliżeniem.
beta: 'β – współczynnik standaryzowany.{% if binary %} Zmienna "{{ name }}" ma dwie wartości, więc jej β standaryzowano tylko względem zmiennej zależnej.{% endif %}'
regressions:
  title: Równania regresji w modelu mediacji
  mediator: "Mediator: {{ name }} ({{ apa(r2, test) }})"
  outcome: "Zmienna zależna: {{ name }} ({{ apa(r2, test) }})"
  total: "Zmienna zależna, model bez mediatorów ({{ apa(r2, test) }})"
  note: "*N* = {{ n }}. CI – przedział ufności dla *b*.{% if robust %} Błędy standardowe i testy *F* obliczono metodą odporną (HC3).{% endif %}"
effects:
  title: Efekt całkowity, bezpośredni i pośredni
  effect: Efekt
  total: Całkowity (*c*)
  direct: Bezpośredni (*c*′)
  indirect: "{% if several %}Pośredni, łącznie{% else %}Pośredni (*ab*){% endif %}"
  through: "Mediator: {{ name }}"
  note: >-
    Predyktor: {{ predictor }}; zmienna zależna: {{ outcome }}. Dla efektów pośrednich *SE* i percentylowy
    przedział ufności (CI) wyznaczono na podstawie {{ resamples }} prób bootstrapowych.
diagram:
  title: Diagram ścieżkowy modelu mediacji
  alt: Diagram ścieżkowy.{% for result in results %} {{ result }}{% endfor %}
  starred: "{{ value }}{{ stars }}"
  path: "*{{ letter }}*{{ index }} = {{ value }}"
  direct: "*c*′ = {{ direct }} (*c* = {{ total }})"
  note: >-
    Podano współczynniki niestandaryzowane; *c*′ to efekt bezpośredni, a *c* – całkowity. Linia przerywana
    oznacza ścieżkę nieistotną statystycznie.{% if covariates %} Zmienne kontrolowane pominięto na rysunku.{% endif %}
    \*{{ symbol("p") }} < {{ 0.05 | stat("alpha") }}. \*\*{{ symbol("p") }} < {{ 0.01 | stat("alpha") }}.
    \*\*\*{{ symbol("p") }} < {{ 0.001 | stat("alpha") }}.
code:
  fit: Dopasowanie wszystkich równań na tych samych obserwacjach
  paths: Ścieżki; x i m wskazują kolumny macierzy modelu
  bootstrap: Efekty pośrednie z percentylowymi przedziałami bootstrapowymi
  bootstrap_python: Efekty pośrednie; Python losuje inne próby niż R, więc granice nieco się różnią
