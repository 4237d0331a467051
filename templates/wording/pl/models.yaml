overall:
  some: Model był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} ({{ index }} = {{ r2 }}).
  none: Model nie był istotnie lepiej dopasowany do danych niż model zerowy, {{ test }} ({{ index }} = {{ r2 }}).
term:
  some: Łączny test składnika "{{ name }}" dał wynik istotny statystycznie, {{ test }}.
  none: Łączny test składnika "{{ name }}" nie dał wyniku istotnego statystycznie, {{ test }}.
forest:
  odds_ratio:
    title: Ilorazy szans z {{ level }} przedziałami ufności
    axis: Iloraz szans (skala logarytmiczna)
  rate_ratio:
    title: Ilorazy częstości z {{ level }} przedziałami ufności
    axis: Iloraz częstości (skala logarytmiczna)
  coefficient:
    title: Efekty stałe z {{ level }} przedziałami ufności
    axis: Współczynnik niestandaryzowany
  alt: "Oszacowania z przedziałami ufności. {% if names %}Istotne statystycznie: {{ names }}.{% else %}Żaden związek nie jest istotny statystycznie.{% endif %}"
  note: Linia przerywana oznacza brak związku.
predicted:
  title: "{{ name }} ({{ outcome }})"
  alt: "{{ title }} w zależności od predyktorów: {{ names }}."
probabilities:
  title: Przewidywane prawdopodobieństwa kategorii zmiennej "{{ outcome }}"
  axis: Prawdopodobieństwo
  mention: Przewidywane prawdopodobieństwa poszczególnych kategorii przedstawiono na [rysunku @fig-self-probabilities].
  held: Dla pozostałych predyktorów przyjęto średnią, a jeśli są jakościowe lub dwuwartościowe – kategorię odniesienia.
code:
  fit: Dopasowanie modelu
  odds_ratios: Ilorazy szans z przedziałami ufności
