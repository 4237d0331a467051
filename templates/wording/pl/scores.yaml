by_position: 'Kategoriom {{ names | length | plural("zmiennej", "zmiennych", "zmiennych") }} {{ names }} przypisano wartości {{ levels }}.'
level: "{{ score }} ({{ name }})"
item: Pozycja
total: Ogółem
share: Odsetek obserwacji
category: Kategoria
code:
  columns: Wybór kolumn do analizy
  complete: Wybór kolumn do analizy i wierszy bez braków danych
  table: Tabela liczebności
  likelihood: Ładunki czynnikowe metodą największej wiarygodności
