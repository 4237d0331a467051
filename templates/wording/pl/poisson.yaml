title: Regresja Poissona
method: >-
  Metodą największej wiarygodności dopasowano model regresji Poissona z logarytmiczną funkcją wiążącą
  [@cameron2013]. Modelowano zmienną "{{ outcome }}".
  {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
dispersion:
  passed: Test oparty na statystyce Pearsona nie wykazał nadmiernej dyspersji, {{ test }} ({{ apa(ratio) }}).
  under: Zmienność była mniejsza, niż zakłada model Poissona ({{ apa(ratio) }}), więc testy są konserwatywne.
  failed: >-
    Zmienność jest większa, niż zakłada model Poissona, {{ test }} ({{ apa(ratio) }}). Błędy standardowe
    i wartości *p* są więc zaniżone; nadmierną dyspersję uwzględnia regresja ujemna dwumianowa.
coefficients:
  title: Współczynniki regresji Poissona
code:
  dispersion: Nadmierna dyspersja według statystyki Pearsona
