name: test *U* Manna–Whitneya
method: >-
  Wartości {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w dwóch grupach wyróżnionych ze względu
  na zmienną „{{ by }}” porównano testem *U* Manna–Whitneya [@mann1947]. Miarą wielkości efektu jest korelacja rangowo-dwuseryjna [@cureton1956].
p:
  exact: Zastosowano dokładną wersję testu.
  normal: Zastosowano przybliżenie rozkładem normalnym z poprawką na ciągłość i na ewentualne rangi wiązane.
  mixed: Tam, gdzie grupy były małe i nie było rang wiązanych, zastosowano test dokładny, a w pozostałych przypadkach – przybliżenie rozkładem normalnym z poprawką na ciągłość i na rangi wiązane.
note: >-
  *U* obliczono dla pierwszej grupy, a statystykę *z* – z poprawką na ciągłość, tak jak w R; SPSS podaje mniejszą z dwóch wartości *U* i nie stosuje poprawki.
  {{ symbol("rank_biserial") }} – korelacja rangowo-dwuseryjna, dodatnia, gdy wyższe wartości ma pierwsza grupa; CI – jej przedział ufności.
code: Test Manna–Whitneya, dokładny dla małych grup bez rang wiązanych
