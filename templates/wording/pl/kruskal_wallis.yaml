name: test Kruskala–Wallisa
method: >-
  Wartości {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w grupach wyróżnionych ze względu
  na zmienną „{{ by }}” porównano testem Kruskala–Wallisa [@kruskal1952] z poprawką na rangi wiązane. Miarą wielkości efektu jest ε² [@tomczak2014].
dunn: W razie istotnego wyniku grupy porównywano parami testem Dunn [@dunn1964] {{ how }}.
small: Co najmniej jedna grupa liczy mniej niż {{ size }} obserwacji, więc wartość *p* wyznaczona z rozkładu χ² jest tylko zgrubnym przybliżeniem.
note: ε² = *H* / (*N* − 1).
pair_note: >-
  Testy Dunn; SPSS domyślnie stosuje do nich poprawkę Bonferroniego. Dodatnia wartość *z* oznacza wyższe rangi w pierwszej grupie.
  {{ symbol("rank_biserial") }} – korelacja rangowo-dwuseryjna w danej parze; CI – jej przedział ufności, bez poprawki.
code:
  test: Test Kruskala–Wallisa i wielkość efektu
  dunn: Test Dunn i korelacja rangowo-dwuseryjna dla każdej pary
