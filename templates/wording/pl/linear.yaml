title: Regresja liniowa
method:
  model: >-
    Metodą najmniejszych kwadratów dopasowano model regresji liniowej [@cohen2003] dla zmiennej
    zależnej "{{ outcome }}". {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
  robust: Testy i przedziały ufności współczynników oparto na błędach standardowych typu HC3, odpornych na niejednorodność wariancji [@mackinnon1985].
checks:
  mention: Reszty modelu przedstawiono na [rysunku @fig-self-diagnostics].
  spread:
    passed: Test Breuscha–Pagana w wersji Koenkera [-@koenker1981] nie wykazał istotnej niejednorodności wariancji reszt, {{ test }}.
    robust: Test Breuscha–Pagana w wersji Koenkera [-@koenker1981] wykazał istotną niejednorodność wariancji reszt, {{ test }}; zastosowane błędy standardowe są na nią odporne.
    failed: >-
      Test Breuscha–Pagana w wersji Koenkera [-@koenker1981] wykazał istotną niejednorodność wariancji reszt,
      {{ test }}. Błędy standardowe mogą być obciążone, więc wyniki testów warto potwierdzić z użyciem
      odpornych błędów standardowych (HC3).
  normality:
    passed: Test Shapiro–Wilka nie wykazał istotnego odstępstwa rozkładu reszt od normalnego, {{ test }}.
    large: Test Shapiro–Wilka wykazał istotne odstępstwo rozkładu reszt od normalnego, {{ test }}; przy tej wielkości próby ma to zwykle niewielkie znaczenie dla testów współczynników.
    failed: Test Shapiro–Wilka wykazał istotne odstępstwo rozkładu reszt od normalnego, {{ test }}. W tak małej próbie wartości *p* i przedziały ufności mogą być niedokładne.
    untested: Próba była zbyt duża dla testu Shapiro–Wilka, więc normalność rozkładu reszt należy ocenić na wykresie kwantylowym.
  influence:
    passed: Odległość Cooka nie przekroczyła 1 dla żadnej obserwacji (największe {{ apa(d) }}).
    failed: >-
      Odległość Cooka przekracza 1 dla {{ n }} obserwacji (największe {{ apa(d) }}), więc oszacowania
      silnie od {{ n | plural("niej", "nich", "nich") }} zależą [@cook1982].
    alone: Co najmniej jeden współczynnik opiera się na pojedynczej obserwacji, jak w przypadku kategorii o liczebności 1.
  order:
    passed: Statystyka Durbina–Watsona wyniosła {{ dw }}.
    failed: Statystyka Durbina–Watsona znacznie odbiega od 2 ({{ apa(dw) }}). Jeśli nie wynika to z posortowania danych, obserwacje mogą nie być niezależne.
  binary: Zmienna zależna "{{ name }}" przyjmuje tylko dwie wartości; do takich danych zwykle lepiej nadaje się regresja logistyczna.
overall:
  some: Model był istotny statystycznie, {{ f_test }}, i wyjaśniał {{ r2 | percent }} wariancji zmiennej "{{ outcome }}" ({{ apa(r2, adjusted_r2) }}).
  none: Model nie był istotny statystycznie, {{ apa(f_test, r2, adjusted_r2) }}.
effect:
  number:
    positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z wyższymi wartościami zmiennej "{{ outcome }}", {{ apa(stats) }}.
    negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z niższymi wartościami zmiennej "{{ outcome }}", {{ apa(stats) }}.
  level:
    positive: W kategorii "{{ level }}" zmiennej "{{ name }}" przewidywana wartość zmiennej "{{ outcome }}" była wyższa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
    negative: W kategorii "{{ level }}" zmiennej "{{ name }}" przewidywana wartość zmiennej "{{ outcome }}" była niższa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
coefficients:
  title: Współczynniki regresji liniowej
  note: >-
    *N* = {{ n }}. Zmienna zależna: {{ outcome }}. {{ apa(r2, adjusted_r2, f_test) }}. CI – przedział
    ufności dla *b*{% if beta %}; β – współczynnik standaryzowany{% endif %}.{% if robust %}
    Błędy standardowe i test *F* obliczono metodą odporną (HC3).{% endif %}
fit:
  note: "*N* = {{ n }}. Test modelu: {{ f_test }}. W AIC i BIC wariancję reszt wliczono do parametrów, tak jak w programie R."
predictions:
  title: Przewidywane wartości zmiennej "{{ outcome }}"
  ci: CI – przedział ufności dla średniej.
  pi: PI – przedział predykcji dla pojedynczej obserwacji.
axes:
  fitted: Wartość przewidywana
  residual: Reszta
  standardised: Reszta standaryzowana
  quantile: Kwantyl rozkładu normalnego
  leverage: Dźwignia
  cook: Odległość Cooka
figures:
  fit:
    mention: Dopasowaną zależność przedstawiono na [rysunku @fig-self-fit].
    alt: 'Przewidywana wartość zmiennej "{{ outcome }}" w zależności od predyktorów: {{ predictors }}. Model wyjaśnia {{ r2 | percent }} jej wariancji.'
  residuals:
    title: Reszty względem wartości przewidywanych
    alt:
      passed: Reszty względem wartości przewidywanych. Ich rozrzut nie zależy istotnie od predyktorów.
      failed: Reszty względem wartości przewidywanych. Ich rozrzut istotnie zależy od predyktorów.
      untested: Reszty względem wartości przewidywanych. Wszystkie leżą w tej samej odległości od zera.
  qq:
    title: Wykres kwantylowy reszt
    alt:
      passed: Reszty standaryzowane względem kwantyli rozkładu normalnego. Ich rozkład nie odbiega istotnie od normalnego.
      failed: Reszty standaryzowane względem kwantyli rozkładu normalnego. Ich rozkład istotnie odbiega od normalnego.
      untested: Reszty standaryzowane względem kwantyli rozkładu normalnego. Przy rozkładzie normalnym leżałyby na przekątnej.
  diagnostics:
    title: Reszty względem wartości przewidywanych oraz ich wykres kwantylowy
    alt: "{{ spread }} {{ shape }}"
  influence:
    title: Wpływ poszczególnych obserwacji
    alt: Odległość Cooka względem dźwigni. Największa odległość wynosi {{ d }}.
code:
  robust_r: Test F Walda z macierzą kowariancji HC3, czyli iloczynem crossprod(dfbeta())
  robust_python: Test F Walda z odporną macierzą kowariancji
  coefficients: Przedziały ufności i współczynniki standaryzowane
  r2: R² i skorygowany R² z sum kwadratów
  criteria: AIC i BIC z wariancją reszt wliczoną do parametrów, jak w R
  checks: Diagnostyka reszt
