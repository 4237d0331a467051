title: "{{ test | capital }}: {{ subject }}"
variable: „{{ name }}”
group_with: w grupie „{{ name }}” ({{ apa(stats) }})
one_tailed: test jednostronny
subject:
  one: "{{ outcome }} a {{ by }}"
  many: badane zmienne a {{ by }}
  columns: "{{ names }}"
one_sided:
  greater: "Test był jednostronny: oczekiwano średniej wyższej od tej wartości."
  less: "Test był jednostronny: oczekiwano średniej niższej od tej wartości."
  intervals: Przedziały ufności są dwustronne.
  groups: "Test był jednostronny: w grupie „{{ high }}” oczekiwano wartości wyższych niż w grupie „{{ low }}”."
  paired: "Test był jednostronny: w pomiarze „{{ high }}” oczekiwano wartości wyższych niż w pomiarze „{{ low }}”."
rows_by_outcome: >-
    W analizie uwzględniono {{ n }} {{ n | plural("obserwację", "obserwacje", "obserwacji") }}{% if dropped > 0 %},
    a {{ dropped }} pominięto z powodu braków danych{% endif %}; każdą zmienną testowano na podstawie tych obserwacji, dla których znana była jej wartość.
adjust:
  with:
    holm: z poprawką Holma [@holm1979]
    bonferroni: z poprawką Bonferroniego
    fdr: z poprawką Benjaminiego i Hochberga [@benjamini1995]
    none: bez poprawki na porównania wielokrotne
  method:
    holm: Wartości *p* dla {{ tests }} porównywanych zmiennych skorygowano metodą Holma [@holm1979].
    bonferroni: Wartości *p* dla {{ tests }} porównywanych zmiennych skorygowano metodą Bonferroniego.
    fdr: Wartości *p* dla {{ tests }} porównywanych zmiennych skorygowano tak, aby kontrolować odsetek fałszywych odkryć [@benjamini1995].
    none: Wartości *p* dla {{ tests }} porównywanych zmiennych nie korygowano ze względu na porównania wielokrotne.
  note:
    holm: '{{ symbol("p_holm") }} – wartość *p* z poprawką Holma.'
    bonferroni: '{{ symbol("p_bonferroni") }} – wartość *p* z poprawką Bonferroniego.'
    fdr: '{{ symbol("p_fdr") }} – wartość *p* z poprawką Benjaminiego i Hochberga.'
    none: Wartości *p* podano bez poprawki na porównania wielokrotne.
checks:
  normal: Test Shapiro–Wilka [@shapiro1965] nie wykazał w sprawdzonych grupach istotnych odstępstw od rozkładu normalnego (najmniejsze {{ apa(p) }}).
  not_normal: Test Shapiro–Wilka [@shapiro1965] wykazał istotne odstępstwo od rozkładu normalnego {{ groups }}.
  equal: Test Levene’a oparty na medianach [@brown1974] nie wykazał istotnych różnic wariancji, {{ apa(test) }}.
  unequal: Test Levene’a oparty na medianach [@brown1974] wykazał istotne różnice wariancji, {{ apa(test) }}.
  untested: Normalności nie testowano tam, gdzie wartości było mniej niż trzy lub więcej niż {{ most }} albo wszystkie były jednakowe.
  many:
    normal: Testy Shapiro–Wilka [@shapiro1965] nie wykazały w sprawdzonych grupach istotnych odstępstw od rozkładu normalnego.
    not_normal: >-
      Testy Shapiro–Wilka [@shapiro1965] wykazały istotne odstępstwo od rozkładu normalnego w co najmniej jednej grupie
      dla {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }}.
    equal: Testy Levene’a oparte na medianach [@brown1974] nie wykazały istotnych różnic wariancji między grupami.
    unequal: >-
      Testy Levene’a oparte na medianach [@brown1974] wykazały istotne różnice wariancji
      dla {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }}.
doubts:
  normality: >-
    {% if outcomes | length > 1 %}Rozkłady zmiennych {{ outcomes }} odbiegają{% else %}Rozkład zmiennej {{ outcomes }} odbiega{% endif %} od normalnego
    w grupie liczącej mniej niż {{ size }} obserwacji, więc wartość *p* może być niedokładna. Wynik warto potwierdzić {{ instead }}.
  spread: >-
    Grupy różnią się rozproszeniem {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }},
    więc testu rangowego nie należy interpretować jako porównania median, a wartość *p* może być niedokładna.
result:
  one:
    differ_above: Średnia zmiennej „{{ outcome }}” ({{ apa(about) }}) była istotnie wyższa od wartości {{ mu }}; {{ apa(stats) }}.
    differ_below: Średnia zmiennej „{{ outcome }}” ({{ apa(about) }}) była istotnie niższa od wartości {{ mu }}; {{ apa(stats) }}.
    same: Średnia zmiennej „{{ outcome }}” ({{ apa(about) }}) nie różniła się istotnie od wartości {{ mu }}; {{ apa(stats) }}.
    not_higher_above: Średnia zmiennej „{{ outcome }}” ({{ apa(about) }}) nie była istotnie wyższa od wartości {{ mu }}; {{ apa(stats) }}.
    not_higher_below: Średnia zmiennej „{{ outcome }}” ({{ apa(about) }}) nie była istotnie niższa od wartości {{ mu }}; {{ apa(stats) }}.
  two:
    means:
      differ: Średnia zmiennej „{{ outcome }}” była istotnie wyższa w grupie „{{ first }}” ({{ apa(about_first) }}) niż w grupie „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Średnie zmiennej „{{ outcome }}” w grupie „{{ first }}” ({{ apa(about_first) }}) i w grupie „{{ second }}” ({{ apa(about_second) }}) nie różniły się istotnie, {{ apa(stats) }}.
      not_higher: Średnia zmiennej „{{ outcome }}” nie była istotnie wyższa w grupie „{{ first }}” ({{ apa(about_first) }}) niż w grupie „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
    ranks:
      differ: Wartości zmiennej „{{ outcome }}” były istotnie wyższe w grupie „{{ first }}” ({{ apa(about_first) }}) niż w grupie „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Wartości zmiennej „{{ outcome }}” w grupie „{{ first }}” ({{ apa(about_first) }}) i w grupie „{{ second }}” ({{ apa(about_second) }}) nie różniły się istotnie, {{ apa(stats) }}.
      not_higher: Wartości zmiennej „{{ outcome }}” nie były istotnie wyższe w grupie „{{ first }}” ({{ apa(about_first) }}) niż w grupie „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
  paired:
    means:
      differ: Średnia była istotnie wyższa w pomiarze „{{ first }}” ({{ apa(about_first) }}) niż w pomiarze „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Średnie w pomiarze „{{ first }}” ({{ apa(about_first) }}) i w pomiarze „{{ second }}” ({{ apa(about_second) }}) nie różniły się istotnie, {{ apa(stats) }}.
      not_higher: Średnia nie była istotnie wyższa w pomiarze „{{ first }}” ({{ apa(about_first) }}) niż w pomiarze „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
    ranks:
      differ: Wartości były istotnie wyższe w pomiarze „{{ first }}” ({{ apa(about_first) }}) niż w pomiarze „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
      same: Wartości w pomiarze „{{ first }}” ({{ apa(about_first) }}) i w pomiarze „{{ second }}” ({{ apa(about_second) }}) nie różniły się istotnie, {{ apa(stats) }}.
      not_higher: Wartości nie były istotnie wyższe w pomiarze „{{ first }}” ({{ apa(about_first) }}) niż w pomiarze „{{ second }}” ({{ apa(about_second) }}), {{ apa(stats) }}.
  several:
    means:
      differ: Grupy wyróżnione ze względu na zmienną „{{ by }}” różniły się istotnie pod względem średniej zmiennej „{{ outcome }}”, {{ apa(stats) }}.
      same: Grupy wyróżnione ze względu na zmienną „{{ by }}” nie różniły się istotnie pod względem średniej zmiennej „{{ outcome }}”, {{ apa(stats) }}.
    ranks:
      differ: Grupy wyróżnione ze względu na zmienną „{{ by }}” różniły się istotnie pod względem wartości zmiennej „{{ outcome }}”, {{ apa(stats) }}.
      same: Grupy wyróżnione ze względu na zmienną „{{ by }}” nie różniły się istotnie pod względem wartości zmiennej „{{ outcome }}”, {{ apa(stats) }}.
  repeated:
    ranks:
      differ: Wartości różniły się istotnie między pomiarami, {{ apa(stats) }}.
      same: Wartości nie różniły się istotnie między pomiarami, {{ apa(stats) }}.
  rest:
    two_sided: >-
      Dla {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }} nie stwierdzono istotnych
      różnic między grupami ({% if outcomes | length > 1 %}najmniejsze {% endif %}{{ apa(p) }}).
    one_sided: >-
      Dla {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }} nie stwierdzono istotnych
      różnic w oczekiwanym kierunku ({% if outcomes | length > 1 %}najmniejsze {% endif %}{{ apa(p) }}).
pairs:
  name: "{{ first | capital }} – {{ second }}"
  head: Porównanie
  groups: W grupie „{{ high }}” wartości były istotnie wyższe niż w grupie „{{ low }}”, {{ apa(stats) }}.
  repeated: W pomiarze „{{ high }}” wartości były istotnie wyższe niż w pomiarze „{{ low }}”, {{ apa(stats) }}.
  none: W żadnej z par różnica nie była istotna.
  counted: Istotne różnice stwierdzono w {{ found }} spośród {{ n }} par.
  rest: '{% if n == 1 %}W pozostałej parze różnica nie była istotna.{% else %}W pozostałych parach różnice nie były istotne.{% endif %}'
mention:
  test: Statystyki opisowe i wyniki testów zestawiono w [tabeli @tbl-self-test].
  test_and_means: Statystyki zestawiono w [tabeli @tbl-self-test], a średnie z przedziałami ufności pokazano na [rysunku @fig-self-means].
  test_and_box: Statystyki zestawiono w [tabeli @tbl-self-test], a rozkłady pokazano na [rysunku @fig-self-box].
  groups_and_means: Statystyki opisowe zestawiono w [tabeli @tbl-self-groups], a średnie pokazano na [rysunku @fig-self-means].
  groups_and_box: Statystyki opisowe zestawiono w [tabeli @tbl-self-groups], a rozkłady pokazano na [rysunku @fig-self-box].
  pairwise: Porównania parami przedstawiono w [tabeli @tbl-self-pairwise].
tables:
  test: "{{ subject | capital }}: {{ test }}"
  groups: "{{ subject | capital }}: statystyki opisowe"
  pairwise: "{{ subject | capital }}: porównania parami"
  checks: Testy normalności rozkładu i równości wariancji
heads:
  variable: Zmienna
  variable_and_group: Zmienna i grupa
  sized: "{{ name | capital }} ({{ apa(n) }})"
  all: Wszystkie pomiary
  higher_than: Wyższe niż
  shapiro: Test Shapiro–Wilka
  levene: Test Levene’a
notes:
  mean_rank: '{{ symbol("mean_rank") }} – średnia ranga.'
  mean_interval: CI – przedział ufności dla średniej.
  quartiles: Kwartyle interpolowano jak w R (typ 7), więc mogą się różnić od podawanych przez SPSS.
  higher_than: W ostatniej kolumnie wymieniono grupy o istotnie niższych wartościach w porównaniach parami; porównania te uwzględniano tylko wtedy, gdy wynik testu ogólnego był istotny.
  levene: Test Levene’a oparto na medianach; SPSS domyślnie opiera go na średnich.
figures:
  value: Wartość
  box: "{{ subject | capital }}: wykres skrzynkowy"
  box_alt: Wykres skrzynkowy. {{ result }}
  means: "{{ subject | capital }}: średnie i przedziały ufności"
  means_alt: Wykres średnich. {{ result }}
  means_note: Słupki błędów oznaczają {{ level }} przedziały ufności dla średnich.
code:
  rank_biserial: Korelacja rangowo-dwuseryjna i jej przedział ufności
  scores: Zamiana uporządkowanych kategorii na liczby
  split: Wybór pełnych obserwacji i podział wyników na grupy
  complete: Wybór pełnych obserwacji
  describe: Statystyki opisowe
  checks: Testy Shapiro–Wilka i Levene’a
  loop: "Dla każdej zmiennej: statystyki opisowe, założenia, test i wielkość efektu"
  adjust:
    holm: Poprawka Holma na liczbę zmiennych
    bonferroni: Poprawka Bonferroniego na liczbę zmiennych
    fdr: Poprawka Benjaminiego i Hochberga na liczbę zmiennych
    none: Wartości p bez poprawki
