# Plain text with {placeholders}, not Markdown. Spaces inside the quotes count.

# In the text
brackets: "({citations})"
narrated: "{who} ({date})"
comma: ", "
semicolon: "; "
quoted: "“{title}”"
page: {one: "p. {at}", several: "pp. {at}"}
chapter: {one: "Chapter {at}", several: "Chapters {at}"}
section: {one: "Section {at}", several: "Sections {at}"}
paragraph: {one: "para. {at}", several: "paras. {at}"}
table: {one: "Table {at}", several: "Tables {at}"}
figure: {one: "Figure {at}", several: "Figures {at}"}

# Between names: `two` joins a pair, and `last` ends a longer list
between: ", "
narrative: {two: " and ", last: ", and "}
parenthetical: {two: " & ", last: ", & "}
authors: {two: ", & ", last: ", & "}
ellipsis: ", … "
et_al: {one: "{names} et al.", several: "{names}, et al."}

# Dates
dated: "{who} ({date})"
no_date: n.d.
in_press: in press
months: January February March April May June July August September October November December
months_with_day: January February March April May June July August September October November December
date: {month: "{year}, {month}", day: "{year}, {month} {day}", whole: "{month} {day}, {year}"}
retrieved: "Retrieved {date}, from {url}"

# In the reference list
edited: {one: "{names} (Ed.)", several: "{names} (Eds.)"}
editors: {one: "{names}, Ed.", several: "{names}, Eds."}
translators: "{names}, Trans."
in:
  book: "In {book}"
  one: "In {editors} (Ed.), {book}"
  several: "In {editors} (Eds.), {book}"
details: " ({details})"
edition:
  one: "{edition}st ed."
  two: "{edition}nd ed."
  few: "{edition}rd ed."
  other: "{edition}th ed."
  named: "{edition} ed."
version: "Version {version}"
volume: "Vol. {volume}"
article: "Article {number}"
numbered: "{genre} No. {number}"
report: Report
software: Computer software
dataset: Data set
manuscript: Unpublished manuscript
untitled: "[Untitled]"
phdthesis: Doctoral dissertation
mathesis: Master’s thesis
thesis: Thesis
unpublished:
  phdthesis: Unpublished doctoral dissertation
  mathesis: Unpublished master’s thesis
  thesis: Unpublished thesis

# For a work whose authors have Japanese names, these take the place of the terms above
japanese:
  between: ・
  narrative: {two: ・, last: ・}
  parenthetical: {two: ・, last: ・}
  authors: {two: ・, last: ・}
  ellipsis: ・…・
  et_al: {one: "{names}他", several: "{names}他"}
