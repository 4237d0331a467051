name:
  factorial: analiza wariancji
  ancova: analiza kowariancji
  repeated: analiza wariancji z powtarzanym pomiarem
  mixed: analiza wariancji w schemacie mieszanym
measurement: pomiar
score: wynik
term: "{% for name in names %}{{ name }}{% if not loop.last %} × {% endif %}{% endfor %}"
cell: "{% for level in levels %}{{ level }}{% if not loop.last %}, {% endif %}{% endfor %}"
instead: testem Kruskala–Wallisa
subject:
  between: "{{ outcome }} w schemacie {{ factors }}"
  single: "{{ outcome }} a {{ factors }}"
  repeated: wyniki w poszczególnych pomiarach
  mixed: wyniki w schemacie {{ factors }} × pomiar
one_way:
  fisher:
    name: jednoczynnikowa analiza wariancji
    method: >-
      Średnie {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w grupach wyróżnionych ze względu
      na zmienną „{{ by }}” porównano za pomocą jednoczynnikowej analizy wariancji.
    size: Miarą wielkości efektu jest η² z dwustronnym przedziałem ufności wyznaczonym z niecentralnego rozkładu *F* [@steiger2004].
    note: Założono równość wariancji. CI – przedział ufności dla η².
  welch:
    name: analiza wariancji Welcha
    method: >-
      Średnie {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w grupach wyróżnionych ze względu
      na zmienną „{{ by }}” porównano za pomocą jednoczynnikowej analizy wariancji Welcha [@welch1951], która nie zakłada
      równości wariancji.
    size: Miarą wielkości efektu jest współczynnik ω² obliczony ze zwykłych sum kwadratów.
    note: Nie zakładano równości wariancji. Wartość ω² obliczono ze zwykłych sum kwadratów.
method:
  factorial: >-
    Dla zmiennej {{ outcomes }} przeprowadzono analizę wariancji w schemacie międzygrupowym
    {% for size in sizes %}{{ size }}{% if not loop.last %} × {% endif %}{% endfor %} z czynnikami {{ factors }}.
  ancova: >-
    Dla zmiennej {{ outcomes }} przeprowadzono analizę kowariancji z
    {{ factors | length | plural("czynnikiem", "czynnikami", "czynnikami") }} {{ factors }} oraz
    {{ covariates | length | plural("zmienną towarzyszącą", "zmiennymi towarzyszącymi", "zmiennymi towarzyszącymi") }} {{ covariates }}.
  repeated: Pomiary {{ outcomes }} porównano za pomocą analizy wariancji z powtarzanym pomiarem.
  mixed: >-
    Przeprowadzono analizę wariancji w schemacie mieszanym
    {% for size in sizes %}{{ size }}{% if not loop.last %} × {% endif %}{% endfor %} z
    {{ factors | length | plural("czynnikiem międzygrupowym", "czynnikami międzygrupowymi", "czynnikami międzygrupowymi") }}
    {{ factors }} oraz pomiarem ({{ outcomes }}) jako czynnikiem wewnątrzgrupowym.
  type_3: Zastosowano sumy kwadratów typu III i kontrasty sumujące się do zera.
  tukey: W razie istotnego wyniku grupy porównywano parami testem Tukeya [@kramer1956].
  games: W razie istotnego wyniku grupy porównywano parami testem Gamesa–Howella [@games1976].
  both: W razie istotnego wyniku grupy porównywano parami testem Tukeya [@kramer1956], a pomiary – testami *t* {{ how }}.
  measurements: W razie istotnego wyniku pomiary porównywano parami testami *t* {{ how }}.
  size: Miarą wielkości efektu jest cząstkowe η² z dwustronnym przedziałem ufności wyznaczonym z niecentralnego rozkładu *F* [@steiger2004].
checks:
  at: w pomiarze „{{ name }}” ({{ apa(test) }})
  untested: Normalności rozkładu nie testowano, ponieważ test Shapiro–Wilka stosuje się do najwyżej {{ most }} obserwacji.
  normality:
    held: Test Shapiro–Wilka [@shapiro1965] nie wykazał istotnego odstępstwa rozkładu reszt od normalnego, {{ apa(test) }}.
    failed: Test Shapiro–Wilka [@shapiro1965] wykazał istotne odstępstwo rozkładu reszt od normalnego, {{ apa(test) }}.
    held_repeated: Testy Shapiro–Wilka [@shapiro1965] w żadnym pomiarze nie wykazały istotnego odstępstwa rozkładu reszt od normalnego (najmniejsze {{ apa(p) }}).
    failed_repeated: Testy Shapiro–Wilka [@shapiro1965] wykazały istotne odstępstwo rozkładu reszt od normalnego {{ failed }}.
  levene:
    held: Test Levene’a oparty na medianach [@brown1974] nie wykazał istotnych różnic wariancji reszt między grupami, {{ apa(test) }}.
    failed: Test Levene’a oparty na medianach [@brown1974] wykazał istotne różnice wariancji reszt między grupami, {{ apa(test) }}.
    held_repeated: Testy Levene’a oparte na medianach [@brown1974] w żadnym pomiarze nie wykazały istotnych różnic wariancji między grupami (najmniejsze {{ apa(p) }}).
    failed_repeated: Testy Levene’a oparte na medianach [@brown1974] wykazały istotne różnice wariancji między grupami {{ failed }}.
  slopes:
    held: Nachylenia prostych regresji nie różniły się istotnie między grupami, {{ apa(test) }}.
    failed: Nachylenia prostych regresji różniły się istotnie między grupami, {{ apa(test) }}.
  sphericity:
    held: Test Mauchly’ego [@mauchly1940] nie wykazał istotnego odstępstwa od sferyczności, {{ apa(w, test) }}.
    failed: Test Mauchly’ego [@mauchly1940] wykazał istotne odstępstwo od sferyczności, {{ apa(w, test) }}.
  corrected:
    held: Test ten nie zawsze jednak wykrywa takie odstępstwo, dlatego zastosowano poprawkę Greenhouse’a–Geissera [@greenhouse1959], {{ apa(epsilon) }}.
    failed: Zastosowano poprawkę Greenhouse’a–Geissera [@greenhouse1959], {{ apa(epsilon) }}.
doubts:
  use_welch: >-
    Grupy różnią się wariancją {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }}, więc wartości *p*
    mogą być niedokładne, zwłaszcza przy nierównych liczebnościach grup. Założenia równości wariancji nie wymaga analiza wariancji Welcha.
  normality: Rozkład reszt odbiega od normalnego, a co najmniej jedna grupa liczy mniej niż {{ size }} obserwacji, więc wartości *p* mogą być niedokładne.
  levene: Grupy różnią się wariancją, więc wartości *p* mogą być niedokładne, zwłaszcza przy nierównych liczebnościach grup.
  slopes: >-
    Nachylenia prostych regresji różnią się między grupami, więc różnice międzygrupowe zależą od wartości zmiennej towarzyszącej,
    a średnie skorygowane mogą wprowadzać w błąd.
  sphericity: Założenie sferyczności nie jest spełnione, a poprawki nie zastosowano, więc wartości *p* efektów wewnątrzgrupowych mogą być zaniżone.
result:
  covariate:
    yes_positive: Przy kontroli pozostałych zmiennych wyższe wartości zmiennej „{{ name }}” wiązały się istotnie z wyższymi wartościami zmiennej „{{ outcome }}”, {{ apa(b, stats) }}.
    yes_negative: Przy kontroli pozostałych zmiennych wyższe wartości zmiennej „{{ name }}” wiązały się istotnie z niższymi wartościami zmiennej „{{ outcome }}”, {{ apa(b, stats) }}.
    "no": Przy kontroli pozostałych zmiennych nie stwierdzono istotnego związku zmiennej „{{ name }}” ze zmienną „{{ outcome }}”, {{ apa(b, stats) }}.
  between:
    "yes": Efekt główny czynnika „{{ name }}” był istotny statystycznie, {{ apa(stats) }}.
    "no": Efekt główny czynnika „{{ name }}” nie był istotny statystycznie, {{ apa(stats) }}.
  within:
    "yes": Efekt główny pomiaru był istotny statystycznie, {{ apa(stats) }}.
    "no": Efekt główny pomiaru nie był istotny statystycznie, {{ apa(stats) }}.
  only_between:
    "yes": Grupy wyróżnione ze względu na zmienną „{{ name }}” różniły się istotnie pod względem średniej skorygowanej zmiennej „{{ outcome }}”, {{ apa(stats) }}.
    "no": Grupy wyróżnione ze względu na zmienną „{{ name }}” nie różniły się istotnie pod względem średniej skorygowanej zmiennej „{{ outcome }}”, {{ apa(stats) }}.
  only_within:
    "yes": Średnie różniły się istotnie między pomiarami, {{ apa(stats) }}.
    "no": Średnie nie różniły się istotnie między pomiarami, {{ apa(stats) }}.
  higher:
    between: Średnia brzegowa była wyższa w grupie „{{ high }}” ({{ apa(about_high) }}) niż w grupie „{{ low }}” ({{ apa(about_low) }}).
    within: Średnia była wyższa w pomiarze „{{ high }}” ({{ apa(about_high) }}) niż w pomiarze „{{ low }}” ({{ apa(about_low) }}).
  interaction:
    "yes": Efekt interakcji „{{ name }}” był istotny statystycznie, {{ apa(stats) }}.
    "no": Efekt interakcji „{{ name }}” nie był istotny statystycznie, {{ apa(stats) }}.
  pairs: Porównano parami średnie brzegowe dla czynnika „{{ factor }}”.
  simple:
    between:
      "yes": Na poziomie „{{ at }}” czynnika „{{ by }}” efekt prosty czynnika „{{ name }}” był istotny, {{ apa(stats) }}.
      "no": Na poziomie „{{ at }}” czynnika „{{ by }}” efekt prosty czynnika „{{ name }}” nie był istotny, {{ apa(stats) }}.
      higher: Na poziomie „{{ at }}” czynnika „{{ by }}” średnia była istotnie wyższa w grupie „{{ high }}” niż w grupie „{{ low }}”, {{ apa(stats) }}.
    within:
      "yes": W grupie „{{ at }}” średnie różniły się istotnie między pomiarami, {{ apa(stats) }}.
      "no": W grupie „{{ at }}” średnie nie różniły się istotnie między pomiarami, {{ apa(stats) }}.
      higher: W grupie „{{ at }}” średnia była istotnie wyższa w pomiarze „{{ high }}” niż w pomiarze „{{ low }}”, {{ apa(stats) }}.
mention:
  groups: Statystyki opisowe zestawiono w [tabeli @tbl-self-groups].
  adjusted: Statystyki opisowe zestawiono w [tabeli @tbl-self-groups], a średnie skorygowane w [tabeli @tbl-self-means].
  anova: Pełne wyniki analizy podano w [tabeli @tbl-self-anova], a średnie pokazano na [rysunku @fig-self-means].
  simple: Istotna interakcja wymaga ostrożnej interpretacji efektów głównych, dlatego zbadano efekty proste (@tbl-self-simple).
tables:
  groups: "{{ subject | capital }}: statystyki opisowe"
  anova: "{{ subject | capital }}: testy efektów"
  means: "{{ subject | capital }}: oszacowane średnie brzegowe"
  simple: "{{ subject | capital }}: efekty proste"
  pairwise: "{{ subject | capital }}: porównania parami"
  pairwise_at: "{{ title }} – {{ family }}"
heads:
  source: Źródło zmienności
  effect: Efekt
  level: Czynnik i poziom
  error: Błąd
  residual: Efekty międzygrupowe
  residual_within: Efekty wewnątrzgrupowe
  simple: "{{ name }} na poziomach czynnika „{{ by }}”"
  family: "{{ name }} ({{ by }}: {{ at }})"
notes:
  type_3: Sumy kwadratów typu III, jak w SPSS; funkcja anova() w R podaje sumy typu I.
  corrected: Dla efektów wewnątrzgrupowych *df*, *MS* i *p* podano z poprawką Greenhouse’a–Geissera ({{ apa(epsilon) }}).
  eta2: '{{ symbol("eta2_partial") }} – cząstkowe η²; CI – jego przedział ufności.'
  omega2: '{{ symbol("omega2_partial") }} – cząstkowe ω².'
  generalized: '{{ symbol("eta2_generalized") }} – uogólnione η².'
  adjusted: Średnie oszacowano przy {{ n | plural("średniej wartości zmiennej towarzyszącej", "średnich wartościach zmiennych towarzyszących", "średnich wartościach zmiennych towarzyszących") }}.
  unweighted: Poziomom pozostałych czynników nadano równe wagi.
  marginal: Różnice dotyczą oszacowanych średnich brzegowych.
  tukey: W porównaniach grup wartości *p* i przedziały ufności różnic (CI) podano z poprawką Tukeya.
  games: Test Gamesa–Howella; wartości *p* i przedziały ufności różnic (CI) uwzględniają liczbę par.
  measurements: Pomiary porównano {{ how }}.
  bonferroni: Przedziały ufności ich różnic podano z poprawką Bonferroniego.
  uncorrected: Wartości *p* podano bez poprawki na porównania wielokrotne.
  simple:
    between: Użyto składnika błędu z pełnego modelu.
    repeated: Grupy porównano z użyciem składnika błędu dla danego pomiaru, a pomiary – testem Hotellinga, który nie zakłada sferyczności.
  d:
    tukey: "*d* – różnica podzielona przez pierwiastek ze średniego kwadratu błędu."
    games: "*d* – różnica podzielona przez pierwiastek ze średniej wariancji obu grup."
    repeated: "*d* – różnica podzielona przez połączone odchylenie standardowe ze wszystkich komórek."
code:
  rows: Wybór pełnych obserwacji i nadanie zmiennym krótkich nazw
  one_way: Jednoczynnikowa analiza wariancji
  fit: Dopasowanie modelu i testy efektów (typ III)
  repeated: Dopasowanie modelu do wszystkich pomiarów i testy efektów (typ III)
  sphericity: Test Mauchly'ego i epsilon Greenhouse'a–Geissera
  effect_size: Wielkości efektów
  checks: Sprawdzenie założeń
  means: Oszacowane średnie brzegowe
  tukey: Porównania parami testem Tukeya
  games: Porównania parami testem Gamesa–Howella
  pairs: Porównania parami
  simple: Efekty proste i porównania parami w ich obrębie
