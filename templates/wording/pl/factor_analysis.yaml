title: "{% if pca %}Analiza głównych składowych{% else %}Eksploracyjna analiza czynnikowa{% endif %}"
method:
  minres: Macierz korelacji Pearsona dla {{ k }} pozycji poddano eksploracyjnej analizie czynnikowej metodą najmniejszych reszt [@harman1966].
  ml: Macierz korelacji Pearsona dla {{ k }} pozycji poddano eksploracyjnej analizie czynnikowej metodą największej wiarygodności.
  pa: Macierz korelacji Pearsona dla {{ k }} pozycji poddano eksploracyjnej analizie czynnikowej metodą osi głównych.
  pca: Macierz korelacji Pearsona dla {{ k }} pozycji poddano analizie głównych składowych.
  varimax: Zastosowano rotację ortogonalną varimax [@kaiser1958].
  oblimin: Zastosowano rotację ukośną oblimin, która dopuszcza korelacje między {% if pca %}składowymi{% else %}czynnikami{% endif %}.
  promax: Zastosowano rotację ukośną promax [@hendrickson1964], która dopuszcza korelacje między {% if pca %}składowymi{% else %}czynnikami{% endif %}.
  parallel: Liczbę {% if pca %}składowych{% else %}czynników{% endif %} ustalono na podstawie analizy równoległej [@horn1965].
  fixed: Przyjętą liczbę {% if pca %}składowych{% else %}czynników{% endif %} porównano z wynikiem analizy równoległej [@horn1965].
checks:
  adequacy: >-
    Miara adekwatności doboru próby Kaisera–Meyera–Olkina [@kaiser1974] wyniosła {{ kmo }}, a wynik testu
    sferyczności Bartletta {% if not significant %}nie {% endif %}był istotny, {{ apa(test) }}{% if suitable %},
    co uzasadnia przeprowadzenie analizy{% endif %}.
  items: Dla pozycji {{ items }} miara adekwatności była niższa niż {{ bound }}.
result:
  parallel: >-
    {% if n == 0 %}Analiza równoległa nie wskazała {% if pca %}żadnej składowej{% else %}żadnego czynnika{% endif %}.{% else %}Analiza
    równoległa wskazała {{ n }}
    {% if pca %}{{ n | plural("składową", "składowe", "składowych") }}{% else %}{{ n | plural("czynnik", "czynniki", "czynników") }}{% endif %}.{% endif %}
  explained: >-
    Rozwiązanie obejmujące {{ n }}
    {% if pca %}{{ n | plural("składową", "składowe", "składowych") }}{% else %}{{ n | plural("czynnik", "czynniki", "czynników") }}{% endif %}
    wyjaśniało {{ share }} całkowitej wariancji pozycji.
structure:
  simple: Każda pozycja miała {% if several %}dokładnie jeden {% endif %}ładunek o wartości bezwzględnej co najmniej {{ bound }}.
  unloaded: '{% if items | length > 1 %}Pozycje {{ items }} nie miały{% else %}Pozycja {{ items }} nie miała{% endif %} żadnego ładunku o wartości bezwzględnej co najmniej {{ bound }}.'
  crossed: '{% if items | length > 1 %}Pozycje {{ items }} miały{% else %}Pozycja {{ items }} miała{% endif %} więcej niż jeden ładunek o wartości bezwzględnej co najmniej {{ bound }}.'
mention:
  scree: Wartości własne pokazano na [rysunku @fig-self-scree].
  loadings: Ładunki zestawiono w [tabeli @tbl-self-loadings].
  oblique: Ładunki zestawiono w [tabeli @tbl-self-loadings], a korelacje między {% if pca %}składowymi{% else %}czynnikami{% endif %} w [tabeli @tbl-self-correlations].
doubts:
  unsuitable: Miara KMO lub test Bartletta wskazuje, że pozycje są ze sobą zbyt słabo powiązane, więc nie należy polegać na tym rozwiązaniu.
  few: Próba liczy mniej niż {{ rows }} obserwacji lub mniej niż {{ each }} na jedną pozycję, więc ładunki mogą być niestabilne.
  heywood: Zasób zmienności wspólnej pozycji {{ items }} osiągnął górną granicę (przypadek Heywooda). Rozwiązanie jest niedopuszczalne i może obejmować zbyt wiele czynników.
  thin: Co najmniej jeden czynnik ma mniej niż trzy wysokie ładunki, jest więc słabo określony.
heads:
  factor: "{% if pca %}Składowa{% else %}Czynnik{% endif %}"
  number: Numer {% if pca %}składowej{% else %}czynnika{% endif %}
  eigenvalue: Wartość własna
  observed: Dane empiryczne
  chance: Dane losowe
  variance: Wariancja wyjaśniona
  share: "% całkowitej wariancji"
tables:
  loadings: Ładunki {% if pca %}składowych{% else %}czynnikowe{% endif %} i zasoby zmienności wspólnej
  correlations: Korelacje między {% if pca %}składowymi{% else %}czynnikami{% endif %}
  eigenvalues: Analiza równoległa
notes:
  loadings: "{{ apa(n) }}. Pogrubiono ładunki o wartości bezwzględnej co najmniej {{ bound }}; *h*² – zasób zmienności wspólnej."
  minres: Metoda najmniejszych reszt (w SPSS – nieważonych najmniejszych kwadratów).
  ml: Metoda największej wiarygodności.
  pa: Metoda osi głównych.
  pca: Metoda głównych składowych.
  none: Rozwiązanie bez rotacji.
  varimax: Rotacja varimax z normalizacją Kaisera.
  oblimin: Rotacja oblimin bez normalizacji Kaisera, tak jak w R; SPSS ją stosuje.
  promax: Rotacja promax z wykładnikiem 4, tak jak w R; wynik w SPSS nieco się różni.
  oblique: Podano macierz modelową. Wariancja wyjaśniona uwzględnia korelacje między {% if pca %}składowymi{% else %}czynnikami{% endif %}.
  chance: Wartości własne dotyczą macierzy korelacji. Dla danych losowych podano {{ rank }}. percentyl wyznaczony na podstawie {{ samples }} prób nieskorelowanych zmiennych o rozkładzie normalnym.
figures:
  scree: Wykres osypiska z analizą równoległą
  alt: "Wykres osypiska. Liczba początkowych wartości własnych wyższych niż dla danych losowych: {{ n }}."
code:
  adequacy: Miara KMO i test Bartletta
  seed: Te same liczby losowe, które R daje po set.seed()
  parallel: Analiza równoległa; losowanie macierzy korelacji za pomocą dekompozycji Bartletta
  fit: Wyodrębnienie i rotacja
  components: Główne składowe
  minres: Metoda najmniejszych reszt; metoda osi głównych zbiega do tego samego rozwiązania
  pa: Metoda osi głównych
  none: Bez rotacji
  varimax: Rotacja varimax z normalizacją Kaisera
  oblimin: Rotacja oblimin
  promax: Rotacja varimax, a po niej promax
  order: Każda kolumna ma dodatnią sumę, a największa jest pierwsza
