title: Regresja logistyczna
method:
  ml: >-
    Metodą największej wiarygodności dopasowano model dwumianowej regresji logistycznej [@hosmer2013].
    Modelowano zmienną "{{ outcome }}", za zdarzenie przyjmując wartość "{{ event }}".
    {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
  firth: >-
    Model dwumianowej regresji logistycznej dopasowano metodą Firtha, czyli metodą największej wiarygodności z karą
    [@firth1993; @heinze2002]. Modelowano zmienną "{{ outcome }}", za zdarzenie przyjmując wartość "{{ event }}".
    {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
  events: Zdarzenie wystąpiło w {{ events }} {{ events | plural("przypadku", "przypadkach", "przypadkach") }} ({{ rate }}).
  measures:
    ml: >-
      Dopasowanie opisano współczynnikami pseudo-*R*² McFaddena [-@mcfadden1974], Coxa i Snella [-@cox1989],
      Nagelkerkego [-@nagelkerke1991] oraz Tjura [-@tjur2009], a zdolność dyskryminacyjną – polem pod krzywą ROC
      z przedziałem ufności wyznaczonym metodą DeLonga [@delong1988].
    firth: >-
      Zdolność dyskryminacyjną opisano współczynnikiem Tjura [-@tjur2009] oraz polem pod krzywą ROC
      z przedziałem ufności wyznaczonym metodą DeLonga [@delong1988].
few_events: Na każdy współczynnik przypada mniej niż dziesięć wystąpień rzadszego wyniku, więc oszacowania mogą być obciążone i niestabilne [@peduzzi1996].
several_peaks: Funkcja wiarygodności z karą lub jej profil ma w tym modelu kilka maksimów lokalnych, co zdarza się, gdy o wyniku decydują nieliczne obserwacje. Podano wyniki dla najwyższego ze znalezionych maksimów; inne programy mogą zatrzymać się na niższym i podać inne wartości.
hosmer_lemeshow:
  passed: Test Hosmera–Lemeshowa nie wykazał istotnych rozbieżności między przewidywanymi prawdopodobieństwami a obserwowanymi odsetkami, {{ test }}.
  failed: Test Hosmera–Lemeshowa wykazał istotne rozbieżności między przewidywanymi prawdopodobieństwami a obserwowanymi odsetkami, {{ test }}. W modelu może brakować jakiegoś składnika.
firth:
  some: Według testu ilorazu wiarygodności z karą model dla zmiennej "{{ outcome }}" (zdarzenie – "{{ event }}") był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} (*R*² Tjura = {{ r2 }}).
  none: Według testu ilorazu wiarygodności z karą model dla zmiennej "{{ outcome }}" (zdarzenie – "{{ event }}") nie był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} (*R*² Tjura = {{ r2 }}).
effect:
  number:
    positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z większą szansą zdarzenia, {{ apa(stats) }}.
    negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z mniejszą szansą zdarzenia, {{ apa(stats) }}.
  level:
    positive: W kategorii "{{ level }}" zmiennej "{{ name }}" szansa zdarzenia była większa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
    negative: W kategorii "{{ level }}" zmiennej "{{ name }}" szansa zdarzenia była mniejsza niż w kategorii "{{ reference }}", {{ apa(stats) }}.
auc: Pole pod krzywą ROC wyniosło {{ auc }} ({{ apa(ci) }}; @fig-self-roc).
axes:
  probability: Prawdopodobieństwo zdarzenia
  predicted: Przewidywane prawdopodobieństwo
  observed: Obserwowany odsetek zdarzeń
  sensitivity: Czułość
  false_positive_rate: 1 − swoistość
  count: Liczebność
  coefficient: Współczynnik
coefficients:
  title: Współczynniki regresji logistycznej
  note:
    ml: '*N* = {{ n }}. Zmienna zależna: {{ outcome }}; zdarzenie: "{{ event }}". *OR* – iloraz szans; CI – przedział ufności Walda dla *OR*.'
    firth: >-
      *N* = {{ n }}. Zmienna zależna: {{ outcome }}; zdarzenie: "{{ event }}". *OR* – iloraz szans. Testy
      (*df* = 1) i przedziały ufności (CI) dla *OR* wyznaczono z profilu wiarygodności z karą.
classification:
  title: Wyniki obserwowane i przewidywane
  observed: Wynik obserwowany
  predicted: Wynik przewidywany
  correct: Trafność
  overall: Ogółem
  note: Wynik "{{ event }}" przewidywano, gdy jego prawdopodobieństwo wynosiło co najmniej {{ cutoff }}. Odsetki obliczono na danych, do których dopasowano model, więc mogą być zawyżone.
roc:
  area: Pole pod krzywą ROC
  title: Krzywa ROC modelu
  alt: Czułość w zależności od odsetka wyników fałszywie dodatnich (1 − swoistość). Pole pod krzywą wynosi {{ auc }}.
  note: "{{ apa(auc) }}. Linia przerywana odpowiada klasyfikacji losowej."
calibration:
  title: Kalibracja modelu
  alt:
    passed: Obserwowany odsetek zdarzeń względem przewidywanego prawdopodobieństwa. Punkty nie odbiegają istotnie od przekątnej.
    failed: Obserwowany odsetek zdarzeń względem przewidywanego prawdopodobieństwa. Punkty istotnie odbiegają od przekątnej.
    untested: Obserwowany odsetek zdarzeń względem przewidywanego prawdopodobieństwa, w zbyt małej liczbie grup, by wykonać test.
  note: Każdy punkt to grupa decylowa przewidywanego prawdopodobieństwa. Linia przerywana oznacza kalibrację doskonałą.
discrimination:
  title: Przewidywane prawdopodobieństwa według obserwowanego wyniku
  panel: "{{ level | capital }}"
  alt: Dwa histogramy przewidywanego prawdopodobieństwa, po jednym dla każdego wyniku. Ich średnie różnią się o {{ tjur }}.
  note: Prawdopodobieństwo dotyczy wyniku "{{ event }}". Linie przerywane oznaczają średnie; ich różnica to *R*² Tjura = {{ tjur }}.
probabilities: 'Przewidywane prawdopodobieństwo zdarzenia ({{ outcome }}: "{{ event }}")'
separation:
  method: Metodą największej wiarygodności próbowano dopasować model regresji logistycznej dla zmiennej "{{ outcome }}", za zdarzenie przyjmując wartość "{{ event }}".
  found: "W danych występuje separacja (jej źródło: {{ names }}), więc skończone oszacowanie największej wiarygodności nie istnieje [@albert1984]."
  mention: "@tbl-self-steps pokazuje, że wartość bezwzględna oszacowania rośnie tak długo, jak długo działa algorytm."
  title: Współczynnik składnika "{{ name }}" w zależności od liczby iteracji
  steps: Liczba iteracji
  alt: Z każdą iteracją współczynnik oddala się od zera i się nie stabilizuje.
  invalid: Żadna z tych wartości nie jest poprawnym oszacowaniem.
code:
  firth: Dopasowanie metodą Firtha, z przedziałami z profilu wiarygodności
  penalised: Wiarygodność z karą i jej maksimum (logistf może zawieść dla tych danych)
  starts: Wartości początkowe w pobliżu najwyższych maksimów
  roc: Pole pod krzywą ROC z przedziałem ufności (metoda DeLonga)
  hosmer_lemeshow: Test Hosmera–Lemeshowa
  classification: Tabela klasyfikacji
  steps: Dopasowanie przerywane po coraz większej liczbie iteracji
