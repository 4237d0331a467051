title: Liniowy model mieszany
method:
  model: >-
    Liniowy model mieszany dla zmiennej "{{ outcome }}" dopasowano metodą {% if reml %}ograniczonej
    największej wiarygodności (REML){% else %}największej wiarygodności (ML){% endif %}.
    {% if not predictors %}Jedynym efektem stałym był wyraz wolny{% elif predictors | length == 1 %}Efekt
    stały: {{ predictors }}{% else %}Efekty stałe: {{ predictors }}{% endif %}.
  random: >-
    Dla zmiennej grupującej "{{ name }}" ({{ size }} {{ size | plural("grupa", "grupy", "grup") }}) przyjęto
    {% if intercept %}losowy wyraz wolny{% endif %}{% if intercept and slopes %} oraz {% endif %}{% if slopes %}{% if slopes | length == 1 %}losowe
    nachylenie{% else %}losowe nachylenia{% endif %} ({{ slopes }}){% endif %}{% if uncorrelated %}, zakładając
    brak korelacji między nimi{% endif %}.
  inference: >-
    Stopnie swobody wyznaczono metodą Satterthwaite’a [-@satterthwaite1946], a brzegowy i warunkowy
    współczynnik *R*² według Nakagawy i Schielzetha [-@nakagawa2013] oraz Johnsona [-@johnson2014].
singular: >-
  Dopasowanie jest osobliwe: wśród efektów losowych ({{ names }}) któraś wariancja wynosi zero albo
  efekty są doskonale skorelowane. Dane nie uzasadniają tak złożonej części losowej i nie należy
  interpretować jej oszacowań.
few_groups: Wariancję między grupami wyróżnionymi ze względu na zmienną "{{ name }}" oszacowano na podstawie zaledwie {{ size }} grup, więc oszacowanie to jest bardzo niepewne.
binary: Zmienna "{{ outcome }}" ma tylko dwie wartości, a liniowy model mieszany zakłada zmienną ciągłą.
diagnostics: Reszty względem wartości przewidywanych dla poszczególnych grup. {{ shape }}
shares:
  all: >-
    Efekty stałe wyjaśniały {{ marginal | percent }} wariancji zmiennej "{{ outcome }}" ({{ apa(marginal) }}),
    a łącznie z efektami losowymi – {{ conditional | percent }} ({{ apa(conditional) }}). Po uwzględnieniu
    efektów stałych korelacja wewnątrzklasowa wyniosła {{ apa(icc) }}.
  icc: Na różnice między grupami przypadało {{ icc | percent }} wariancji zmiennej "{{ outcome }}" ({{ apa(icc) }}).
random:
  title: Komponenty wariancji modelu mieszanego
  mention: Komponenty wariancji podano w [tabeli @tbl-self-random].
  effect: Efekt losowy
  variance: Wariancja
  group: '{{ name }} ({{ size }} {{ size | plural("grupa", "grupy", "grup") }})'
  pair: "{{ first }} – {{ second }} (korelacja)"
  residual: Reszta
  note: "Oszacowania {{ method }}. {{ apa(icc) }}; brzegowy {{ apa(marginal) }}; warunkowy {{ apa(conditional) }}."
coefficients:
  title: Efekty stałe modelu mieszanego
  note: "*N* = {{ n }}. Zmienna zależna: {{ outcome }}. *df* – stopnie swobody Satterthwaite’a; CI – przedział ufności dla *b*."
predicted: Przewidywana średnia
code:
  search: Optymalizator bez ograniczeń (wbudowane mogą utknąć przy wariancji 0, przed maksimum)
  deviance: Minimalizacja dewiancji modelu (statsmodels nie podaje dla niego stopni swobody)
  intervals: Efekty stałe z przedziałami przy stopniach swobody Satterthwaite'a
  terms: Testy F składników o kilku współczynnikach
  shares: Korelacja wewnątrzklasowa, brzegowy i warunkowy R²
  normality: Normalność rozkładu reszt
