name: test Friedmana
method: >-
  Pomiary {{ names }} porównano testem Friedmana [@friedman1937] z poprawką na rangi wiązane.
  Miarą wielkości efektu jest *W* Kendalla [@kendall1939].
pairs: W razie istotnego wyniku pomiary porównywano parami testem Wilcoxona [@wilcoxon1945] {{ how }}.
few: Pełnych obserwacji jest mniej niż {{ size }}, więc wartość *p* wyznaczona z rozkładu χ² jest tylko zgrubnym przybliżeniem.
note: "*W* – współczynnik zgodności Kendalla."
pair_note: >-
  Testy Wilcoxona, dokładne dla małej próby bez rang wiązanych i różnic zerowych; SPSS stosuje tu testy Dunn. Dodatnia wartość *z* oznacza
  wyższe wartości w pierwszym pomiarze. {{ symbol("rank_biserial") }} – korelacja rangowo-dwuseryjna; CI – jej przedział ufności, bez poprawki.
code:
  test: Test Friedmana i W Kendalla
  pairs: Test Wilcoxona i korelacja rangowo-dwuseryjna dla każdej pary
