name: test Wilcoxona dla par
method: >-
  Pomiary {{ names }} porównano testem rang znakowanych Wilcoxona [@wilcoxon1945], w którym pomija się różnice równe zeru.
  Miarą wielkości efektu jest korelacja rangowo-dwuseryjna dla par.
p:
  exact: Zastosowano dokładną wersję testu.
  normal: Zastosowano przybliżenie rozkładem normalnym z poprawką na ciągłość i na ewentualne rangi wiązane.
signs: >-
  Wartość w pomiarze „{{ first }}” była wyższa niż w pomiarze „{{ second }}” w {{ n_positive }} {{ n_positive | plural("parze", "parach", "parach") }},
  {% if n_zero > 0 %}niższa w {{ n_negative }}, a taka sama w {{ n_zero }}{% else %}a niższa w {{ n_negative }}{% endif %}.
skewed: Rozkład różnic jest skośny ({{ apa(skewness) }}), a test zakłada jego symetrię, więc wyniku nie należy odnosić do mediany różnic.
note: >-
  *V* – suma rang różnic dodatnich (pierwszy pomiar minus drugi). Statystykę *z* obliczono z poprawką na ciągłość, tak jak w R; SPSS jej nie stosuje.
  {{ symbol("rank_biserial") }} – korelacja rangowo-dwuseryjna; CI – jej przedział ufności.
code:
  signs: Znaki i skośność różnic
  test: Test Wilcoxona, dokładny dla małej próby bez rang wiązanych i różnic zerowych
