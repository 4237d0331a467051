name: {welch: test *t* Welcha, student: test *t* Studenta, paired: test *t* dla prób zależnych, one: test *t* dla jednej próby}
method:
  welch: >-
    Średnie {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w dwóch grupach wyróżnionych ze względu
    na zmienną „{{ by }}” porównano testem *t* Welcha [@welch1947], który nie zakłada równości wariancji. Miarą wielkości efektu
    jest *d* Cohena [@cohen1988] oparte na średniej z obu wariancji.
  student: >-
    Średnie {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} w dwóch grupach wyróżnionych ze względu
    na zmienną „{{ by }}” porównano testem *t* Studenta dla prób niezależnych [@student1908], zakładając równość wariancji. Miarą wielkości efektu
    jest *d* Cohena [@cohen1988] oparte na połączonym odchyleniu standardowym.
  paired: >-
    Średnie w pomiarach {{ names }} porównano testem *t* dla prób zależnych [@student1908]. Miarą wielkości efektu jest
    {{ symbol("cohens_dz") }} Cohena [@cohen1988], czyli średnia różnica podzielona przez odchylenie standardowe różnic.
  one: Średnią zmiennej {{ names }} porównano z wartością {{ mu }} testem *t* dla jednej próby [@student1908]. Miarą wielkości efektu jest *d* Cohena [@cohen1988].
note:
  welch: >-
    Od średniej pierwszej grupy odejmowano średnią drugiej. *d* – *d* Cohena oparte na średniej z obu wariancji
    (SPSS używa wariancji połączonej); CI – jego przedział ufności.
  student: Od średniej pierwszej grupy odejmowano średnią drugiej. *d* – *d* Cohena oparte na połączonym odchyleniu standardowym; CI – jego przedział ufności.
  paired: >-
    Od pierwszego pomiaru odejmowano drugi. {{ symbol("cohens_dz") }} – średnia różnica podzielona przez odchylenie standardowe różnic;
    CI – przedział ufności dla {{ symbol("cohens_dz") }}.
  one: Wartość testowana wynosi {{ mu }}. *d* – *d* Cohena; CI – jego przedział ufności.
checks:
  paired:
    normal: Test Shapiro–Wilka [@shapiro1965] nie wykazał istotnego odstępstwa rozkładu różnic od normalnego, {{ test }}.
    not_normal: Test Shapiro–Wilka [@shapiro1965] wykazał istotne odstępstwo rozkładu różnic od normalnego, {{ test }}.
  one:
    normal: Test Shapiro–Wilka [@shapiro1965] nie wykazał istotnego odstępstwa od rozkładu normalnego, {{ test }}.
    not_normal: Test Shapiro–Wilka [@shapiro1965] wykazał istotne odstępstwo od rozkładu normalnego, {{ test }}.
instead: testem *U* Manna–Whitneya
doubts:
  variances: >-
    Wariancje {{ outcomes | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ outcomes }} różnią się między grupami, więc test *t* Studenta
    może dawać niedokładną wartość *p*. Założenia równości wariancji nie wymaga test *t* Welcha.
  paired: Rozkład różnic odbiega od normalnego, a par jest mniej niż {{ size }}, więc wartość *p* może być niedokładna. Wynik warto potwierdzić testem Wilcoxona.
  one: Rozkład odbiega od normalnego, a obserwacji jest mniej niż {{ size }}, więc wartość *p* i przedziały ufności mogą być niedokładne.
code:
  welch: Test t Welcha
  student: Test t Studenta
  paired: Test t dla prób zależnych
  one: Test t dla jednej próby
  effect: d Cohena i g Hedgesa z przedziałami ufności
  normality: Test Shapiro–Wilka
