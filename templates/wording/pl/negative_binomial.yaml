title: Regresja ujemna dwumianowa
method: >-
  Metodą największej wiarygodności dopasowano model regresji ujemnej dwumianowej z logarytmiczną funkcją
  wiążącą i wariancją μ + μ²/θ [@cameron2013]. Modelowano zmienną "{{ outcome }}".
  {% if predictors | length == 1 %}Predyktor{% else %}Predyktory{% endif %}: {{ predictors }}.
dispersion:
  some: Dane wykazywały nadmierną dyspersję ({{ apa(theta, se) }}), a model był istotnie lepiej dopasowany niż model Poissona, {{ test }} (test jednostronny).
  none: Model ({{ apa(theta, se) }}) nie był istotnie lepiej dopasowany niż model Poissona, {{ test }} (test jednostronny).
coefficients:
  title: Współczynniki regresji ujemnej dwumianowej
code:
  fit: Dopasowanie modelu z parametrem θ oszacowanym metodą największej wiarygodności
  dispersion: Parametr θ i porównanie z modelem Poissona
