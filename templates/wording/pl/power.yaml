title: Analiza mocy
test: # in the genitive
  t_test: testu *t* dla prób niezależnych
  paired_t_test: testu *t* dla prób zależnych
  one_sample_t_test: testu *t* dla jednej próby
  anova: jednoczynnikowej analizy wariancji dla {{ groups }} grup
  correlation: testu istotności współczynnika korelacji Pearsona
  chi_square: testu χ² o {{ df }} {{ df | plural(one="stopniu", other="stopniach") }} swobody
  regression: >-
    testu *F* w regresji liniowej z {{ predictors }}
    {{ predictors | plural(one="predyktorem", other="predyktorami") }}
  increment: >-
    testu *F* przyrostu *R*² po dodaniu {{ tested }} spośród {{ predictors }} predyktorów w regresji
    liniowej
  two_proportions: testu różnicy dwóch niezależnych proporcji
  one_proportion: testu dla jednej proporcji
method:
  n: Wielkość próby wyznaczono na podstawie analizy mocy {{ test }} [@cohen1988].
  power: Obliczono moc statystyczną {{ test }} [@cohen1988].
  effect: Przeprowadzono analizę czułości {{ test }} [@cohen1988].
  level: Przyjęto poziom istotności {{ apa(alpha) }}.
  two_sided: Przyjęto test dwustronny i poziom istotności {{ apa(alpha) }}.
  one_sided: Przyjęto test jednostronny i poziom istotności {{ apa(alpha) }}.
  proportions: >-
    Założonym odsetkom {{ first }} i {{ second }} odpowiada wielkość efektu {{ apa(effect) }}.
sample: # in the genitive
  groups: "{{ n }} obserwacji w każdej grupie ({{ apa(total) }})"
  pairs: "{{ n }} par pomiarów"
  whole: "{{ n }} obserwacji"
result:
  n: >-
    Do wykrycia efektu o wielkości {{ apa(effect) }} z mocą {{ power }} przy {{ apa(alpha) }}
    potrzeba co najmniej {{ sample }}.
  power: >-
    Dla {{ sample }} i {{ apa(alpha) }} moc testu przy efekcie o wielkości {{ apa(effect) }} wynosi
    {{ power }}.
  effect: >-
    Dla {{ sample }} i {{ apa(alpha) }} najmniejszy efekt, który można wykryć z mocą {{ power }},
    wynosi {{ apa(effect) }}.
  exhibits: >-
    Moc testu dla innych efektów przy tej samej wielkości próby podano w [tabeli @tbl-self-benchmarks], a
    zależność mocy od wielkości próby pokazano na [rysunku @fig-self-curve].
doubt: >-
  Moc jest niższa od zwyczajowo przyjmowanych {{ usual }}, więc wynik nieistotny statystycznie
  niewiele mówiłby o efekcie tej wielkości.
over: ponad {{ power }}
power: Moc
benchmarks:
  title: Moc testu dla efektu małego, średniego i dużego
  size: Efekt
  small: Mały
  medium: Średni
  large: Duży
  note: Dla {{ sample }} i {{ apa(alpha) }}. Przyjęto umowne wielkości efektu [@cohen1988].
curve:
  title: Moc testu w zależności od wielkości próby
  alt: Moc rośnie wraz z wielkością próby i dla {{ sample }} wynosi {{ power }}.
  groups: Liczba obserwacji w grupie
  pairs: Liczba par pomiarów
  whole: Liczba obserwacji
  note: Dla {{ apa(effect) }} i {{ apa(alpha) }}. Punkt oznacza moc dla {{ sample }}.
code:
  inputs: Założenia
  function: Moc jako funkcja wielkości efektu i wielkości próby
  n: Wyznaczenie wielkości próby i zaokrąglenie jej w górę
  power: Obliczenie mocy
  smallest: Wyznaczenie najmniejszego wykrywalnego efektu
  benchmarks: Moc dla tego efektu oraz dla efektu małego, średniego i dużego
