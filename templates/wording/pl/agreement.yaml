title: Zgodność ocen
kappa:
  method:
    none: Zgodność ocen „{{ x }}” i „{{ y }}” zmierzono współczynnikiem κ Cohena [@cohen1960].
    linear: Zgodność ocen „{{ x }}” i „{{ y }}” zmierzono ważonym współczynnikiem κ Cohena [@cohen1968] z wagami liniowymi.
    quadratic: Zgodność ocen „{{ x }}” i „{{ y }}” zmierzono ważonym współczynnikiem κ Cohena [@cohen1968] z wagami kwadratowymi.
    interval: Przedział ufności i test oparto na asymptotycznych błędach standardowych [@fleiss1969].
  matched: Obie oceny były identyczne w {{ share }} spośród {{ n }} przypadków.
  result:
    above: Zgodność była istotnie wyższa od przypadkowej, {{ apa(stats) }}.
    below: Zgodność była istotnie niższa od przypadkowej, {{ apa(stats) }}.
    none: Zgodność nie różniła się istotnie od przypadkowej, {{ apa(stats) }}.
  strength:
    slight: Według przyjętej konwencji [@landis1977] jest to zgodność nieznaczna.
    fair: Według przyjętej konwencji [@landis1977] jest to zgodność dostateczna.
    moderate: Według przyjętej konwencji [@landis1977] jest to zgodność umiarkowana.
    substantial: Według przyjętej konwencji [@landis1977] jest to zgodność znaczna.
    almost_perfect: Według przyjętej konwencji [@landis1977] jest to zgodność niemal doskonała.
  dominant: Większość ocen należy do kategorii „{{ level }}”. Zgodność przypadkowa jest wtedy wysoka, więc współczynnik κ może być niski, nawet gdy oceny prawie zawsze się pokrywają [@feinstein1990].
  few: Przy mniej niż {{ size }} przypadkach przedział ufności i wartość *p* dla κ są tylko orientacyjne.
  conflict: Przedział ufności i test dla κ opierają się na różnych błędach standardowych i prowadzą tu do różnych wniosków. Za rozstrzygający przyjęto wynik testu.
  mention: Obie oceny zestawiono w [tabeli @tbl-self-counts].
  table: Zestawienie ocen „{{ x }}” i „{{ y }}”
  note: Oceny identyczne leżą na przekątnej. {{ apa(stats) }}.
  figure: Częstość użycia kategorii przez oceniających
  alt: Wykres słupkowy kategorii użytych przez oceniających. Oceny pokrywają się w {{ share }} przypadków, {{ apa(kappa) }}.
icc:
  method: Rzetelność ocen ({{ raters }}) zmierzono współczynnikiem korelacji wewnątrzklasowej [@shrout1979] w wariancie {{ form }}.
  form:
    single: ICC({{ case }},1)
    average: ICC({{ case }},*k*)
  model:
    agreement: Opiera się on na dwuczynnikowym modelu efektów losowych i mierzy bezwzględną zgodność {% if average %}ocen uśrednionych{% else %}pojedynczych ocen{% endif %}.
    consistency: Opiera się on na dwuczynnikowym modelu mieszanym i mierzy spójność {% if average %}ocen uśrednionych{% else %}pojedynczych ocen{% endif %}, z pominięciem stałych różnic między oceniającymi.
    oneway: Opiera się on na jednoczynnikowym modelu efektów losowych i mierzy bezwzględną zgodność {% if average %}ocen uśrednionych{% else %}pojedynczych ocen{% endif %}.
  result:
    some: Korelacja wewnątrzklasowa dla {% if average %}ocen uśrednionych{% else %}pojedynczych ocen{% endif %} była istotnie większa od zera, {{ apa(stats) }}.
    none: Korelacja wewnątrzklasowa dla {% if average %}ocen uśrednionych{% else %}pojedynczych ocen{% endif %} nie była istotnie większa od zera, {{ apa(stats) }}.
  grade:
    one: Według przyjętych wytycznych [@koo2016] przedział ufności wskazuje, że rzetelność jest {{ low }}.
    range: Według przyjętych wytycznych [@koo2016] dolnej granicy przedziału ufności odpowiada rzetelność {{ low }}, a górnej – {{ high }}.
  grades: {poor: słaba, moderate: umiarkowana, good: dobra, excellent: doskonała}
  few: Przy mniej niż {{ size }} przypadkach oszacowanie ICC jest mało precyzyjne [@koo2016].
  mention: Współczynniki zestawiono w [tabeli @tbl-self-icc].
  table: Współczynniki korelacji wewnątrzklasowej
  heads:
    unit: Jednostka
    form: Wariant
    single: Pojedyncza ocena
    average: Średnia ocen
  notes:
    agreement: Model dwuczynnikowy, zgodność bezwzględna; SPSS domyślnie oblicza spójność.
    consistency: Model dwuczynnikowy, spójność.
    oneway: Model jednoczynnikowy.
    test: "Test istotności: {{ apa(test) }}."
  figure:
    title: Pojedyncze oceny na tle średniej oceny przypadku
    x: Średnia ocena przypadku
    y: Ocena
    alt: Wykres rozrzutu ocen względem średniej oceny każdego przypadku, {{ apa(icc) }}.
    note: Przy pełnej zgodności wszystkie punkty leżałyby na linii przerywanej.
code:
  kappa: Zgodność obserwowana, zgodność przypadkowa i kappa
  test: Błędy standardowe (Fleiss, Cohen i Everitt, 1969), przedział ufności i test
  squares: Średnie kwadraty i test F
  icc: ICC dla ocen pojedynczych i uśrednionych, z przedziałami ufności
