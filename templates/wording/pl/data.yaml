read: Wczytanie danych
simulate: Symulacja danych
read_simulated: Wczytanie symulowanych danych (Python losuje inne liczby niż R)
empty_rows: Usunięcie pustych wierszy
skipped_rows: Usunięcie wierszy, które nie są obserwacjami
names: Wybór kolumn według numerów i nadanie im nazw
guard: Usunięcie apostrofu, który chroni tekst przed odczytaniem jako formuła
text: Zamiana wartości na zwykły tekst
spaces: Usunięcie zbędnych spacji
accents: Ujednolicenie zapisu znaków diakrytycznych (Unicode NFC)
empty: Oznaczenie pustego tekstu jako braku danych
gaps: Zamiana wpisów oznaczających brak odpowiedzi na braki danych
numbers: Zamiana wartości na liczby
truths: Zamiana na wartości logiczne
missing: Oznaczenie kodów braków danych
recode: Rekodowanie odpowiedzi
scale: Obliczenie wyników skal
exclude: Wykluczenie obserwacji
derive: Obliczenie nowych zmiennych
filter: Wybór obserwacji do tej analizy
factors: Ustalenie poziomów zmiennych jakościowych
