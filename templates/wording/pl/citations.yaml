# Plain text with {placeholders}, not Markdown. The English file explains the keys.

brackets: "({citations})"
narrated: "{who} ({date})"
comma: ", "
semicolon: "; "
quoted: "„{title}”"
page: {one: "s. {at}", several: "s. {at}"}
chapter: {one: "rozdz. {at}", several: "rozdz. {at}"}
section: {one: "podrozdz. {at}", several: "podrozdz. {at}"}
paragraph: {one: "akapit {at}", several: "akapity {at}"}
table: {one: "tabela {at}", several: "tabele {at}"}
figure: {one: "rysunek {at}", several: "rysunki {at}"}

between: ", "
narrative: {two: " i\u00a0", last: " i\u00a0"}
parenthetical: {two: " i\u00a0", last: " i\u00a0"}
authors: {two: " i\u00a0", last: " i\u00a0"}
ellipsis: ", … "
et_al: {one: "{names} i\u00a0in.", several: "{names} i\u00a0in."}

dated: "{who} ({date})"
no_date: b.d.
in_press: w druku
months: styczeń luty marzec kwiecień maj czerwiec lipiec sierpień wrzesień październik listopad grudzień
months_with_day: stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada grudnia
date: {month: "{year}, {month}", day: "{year}, {day} {month}", whole: "{day} {month} {year}"}
retrieved: "Pobrano {date} z\u00a0{url}"

edited: {one: "{names} (red.)", several: "{names} (red.)"}
editors: {one: "{names}, red.", several: "{names}, red."}
translators: "{names}, tłum."
in:
  book: "W: {book}"
  one: "W: {editors} (red.), {book}"
  several: "W: {editors} (red.), {book}"
details: " ({details})"
edition:
  one: "wyd. {edition}"
  two: "wyd. {edition}"
  few: "wyd. {edition}"
  other: "wyd. {edition}"
  named: "wyd. {edition}"
version: "wersja {version}"
volume: "t. {volume}"
article: "artykuł {number}"
numbered: "{genre} nr {number}"
report: Raport
software: Oprogramowanie
dataset: Zbiór danych
manuscript: Niepublikowany maszynopis
untitled: "[Bez tytułu]"
phdthesis: Rozprawa doktorska
mathesis: Praca magisterska
thesis: Praca dyplomowa
unpublished:
  phdthesis: Niepublikowana rozprawa doktorska
  mathesis: Niepublikowana praca magisterska
  thesis: Niepublikowana praca dyplomowa

japanese:
  between: ・
  narrative: {two: ・, last: ・}
  parenthetical: {two: ・, last: ・}
  authors: {two: ・, last: ・}
  ellipsis: ・…・
  et_al: {one: "{names}他", several: "{names}他"}
