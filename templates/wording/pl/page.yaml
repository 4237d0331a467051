language: Polski
typography:
  quotes: „”
  space: " "
  thousands: "\u202f"
  binding: a i o u w z
date:
  pattern: "{day}\u00a0{month} {year}"
  months: stycznia, lutego, marca, kwietnia, maja, czerwca, lipca, sierpnia, września, października, listopada, grudnia
  alone: "{{ date }}"
  published: Opublikowano {{ date }}
  modified: Zaktualizowano {{ date }}
plural: {one: '1', few: '(\d*[^1.])?[2-4]', many: '\d+'}
list: {between: ", ", two: " i ", last: " i "}
caption: {tbl: "Tabela\u00a0", fig: "Rysunek\u00a0"}
crossref: {tbl: "tabela\u00a0{}", fig: "rysunek\u00a0{}", eq: "wzór\u00a0({})", sec: "sekcja\u00a0{}"}
"yes": tak
"no": nie
note: "*Adnotacja.* {{ text }}"
doubt: "**Uwaga.** {{ text }}"
doubt_about: "**Uwaga ({{ title }}).** {{ text }}"
see: zob. {{ term }}
guide: "Całą procedurę, krok po kroku, opisuje poradnik: {{ link }}"
bibtex: Bibliografia w formacie BibTeX
backlinks: "Odsyłają tu także: {{ links }}"
output: Wynik
headings:
  summary: Streszczenie
  definition: Definicja
  formulas: Wzory
  example: Przykład
  reporting: Jak opisać wynik
  pitfalls: Pułapki
  code: Kod
  software: Metody i oprogramowanie
  faq: Najczęstsze pytania
  related: Powiązane hasła
  guides: Poradniki
  references: Bibliografia
  sample: Próba
  hypotheses: Podsumowanie weryfikacji hipotez
  analysis: Analiza
  values: Obliczone wartości
  glossary: {summary: W skrócie, code: Przykład do odtworzenia}
  article: {code: Dane i kod, related: Powiązane strony}
  appendix: {software: Oprogramowanie}
contents: {headings: Spis treści, tables: Spis tabel, figures: Spis rysunków}
code:
  input: "**Dane wejściowe.** {{ text }}"
  read: "**Co odczytać z wyniku.** {{ text }}"
  download: Pobierz dane ({{ file }})
  reproduced: >-
    Odtworzono w środowisku {{ language }}{% if packages %} ({{ packages }}){% endif %}.
    Porównano {{ n }} {{ n | plural("liczbę", "liczby", "liczb") }} i nie znaleziono rozbieżności z tą stroną.
  ran: Uruchomiono w środowisku {{ language }}{% if packages %} ({{ packages }}){% endif %}.
  values: Wartości podane w tekście
data:
  simulated: >-
    Dane są symulowane ({{ n }} {{ n | plural("wiersz", "wiersze", "wierszy") }}, ziarno losowania
    {{ seed }}).
  file: Dane znajdują się w pliku {{ file }} ({{ n }} {{ n | plural("wiersz", "wiersze", "wierszy") }}).
  typed: Zbiór danych liczy {{ n }} {{ n | plural("wiersz", "wiersze", "wierszy") }}.
software:
  computed: "Do obliczeń użyto następującego oprogramowania: {{ software }}."
  reproduced: "Kod uruchomiono w następujących wersjach oprogramowania: {{ software }}."
  advice: We własnej pracy zacytuj wersję użytą w Twoich obliczeniach.
flow:
  read: Zbiór danych liczył {{ n }} {{ n | plural("obserwację", "obserwacje", "obserwacji") }}.
  simulated: Dane pochodzą z symulacji.
  excluded: >-
    Wykluczono {{ lost }} {{ lost | plural("obserwację", "obserwacje", "obserwacji") }},
    a do analiz włączono {{ left }} (@tbl-data-flow).
  title: Dobór obserwacji do analiz
  mean: >-
    Wynik {{ names | length | plural("skali", "skal") }} ({{ names }}) to średnia z pozycji{% if least %},
    liczona przy co najmniej {{ least }} {{ least | plural("odpowiedzi", "odpowiedziach") }}{% endif %}.
  sum: >-
    Wynik {{ names | length | plural("skali", "skal") }} ({{ names }}) to suma pozycji{% if least %},
    przeliczana proporcjonalnie przy co najmniej {{ least }} {{ least | plural("odpowiedzi", "odpowiedziach") }}{% endif %}.
  stage: Etap
  share: Odsetek
  all: Zebrano
  reasons: Wykluczono (według powodu)
  left: Włączono do analiz
  note: Obserwację spełniającą kilka kryteriów zaliczono do pierwszego z nich.
hypothesis:
  stated: "**Hipoteza {{ label }}.** {{ text }}"
  supported: Wyniki wspierają hipotezę {{ label }}.
  supported_either_way: Wyniki wspierają hipotezę {{ label }}, testowaną bez zakładania kierunku efektu.
  partly: Wyniki częściowo wspierają hipotezę {{ label }}.
  unsupported: Wyniki nie wspierają hipotezy {{ label }}, co nie dowodzi braku efektu.
  opposite: "Wyniki nie wspierają hipotezy {{ label }}: stwierdzono istotny efekt o kierunku przeciwnym do przewidywanego."
  outcome:
    supported: uzyskała wsparcie
    supported_either_way: uzyskała wsparcie (bez zakładania kierunku)
    partly: uzyskała częściowe wsparcie
    unsupported: nie uzyskała wsparcia
    opposite: nie uzyskała wsparcia (kierunek przeciwny)
  table:
    title: Hipotezy i wyniki ich weryfikacji
    mention: Hipotezy i wyniki ich weryfikacji zestawiono w [tabeli @tbl-hypotheses].
    label: Hipoteza
    wording: Treść
    outcome: Wynik
ui:
  skip: Przejdź do treści
  glossary: Słownik
  breadcrumb: Ścieżka nawigacji
  navigation: Serwis
  languages: Język
  tags: Tagi
  copy: Kopiuj
  copied: Skopiowano
  download: Pobierz
  code: Kod
  code_language: Język programowania
  formula: Wzór
  table: Tabela
  notes: Przypisy
  note: Przypis
  back: Wróć do tekstu
  aliases: "Pokrewne nazwy:"
  continued: cd.
  calls_to_action: Co dalej
  search: Szukaj
  found: "Znalezione hasła: {}"
  nothing_found: Nic nie znaleziono
