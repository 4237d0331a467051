# Plain text with {placeholders}, not Markdown. The English file explains the keys.
# Works in other languages keep their English form, inside full-width brackets.

brackets: "（{citations}）"
narrated: "{who}（{date}）"
comma: ", "
semicolon: "; "
quoted: "“{title}”"
page: {one: "p. {at}", several: "pp. {at}"}
chapter: {one: "第{at}章", several: "第{at}章"}
section: {one: "{at}節", several: "{at}節"}
paragraph: {one: "第{at}段落", several: "第{at}段落"}
table: {one: "表{at}", several: "表{at}"}
figure: {one: "図{at}", several: "図{at}"}

between: ", "
narrative: {two: " and ", last: ", and "}
parenthetical: {two: " & ", last: ", & "}
authors: {two: ", & ", last: ", & "}
ellipsis: ", … "
et_al: {one: "{names} et al.", several: "{names}, et al."}

dated: "{who} ({date})"
no_date: n.d.
in_press: in press
months: January February March April May June July August September October November December
months_with_day: January February March April May June July August September October November December
date: {month: "{year}, {month}", day: "{year}, {month} {day}", whole: "{month} {day}, {year}"}
retrieved: "Retrieved {date}, from {url}"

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

japanese:
  between: ・
  narrative: {two: ・, last: ・}
  parenthetical: {two: ・, last: ・}
  authors: {two: ・, last: ・}
  ellipsis: ・…・
  et_al: {one: "{names}他", several: "{names}他"}
  quoted: "「{title}」"
  dated: "{who}（{date}）"
  no_date: 日付不明
  in_press: 印刷中
  months: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
  months_with_day: 1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月
  date: {month: "{year}年{month}", day: "{year}年{month}{day}日", whole: "{year}年{month}{day}日"}
  retrieved: "{url}（{date}閲覧）"
  edited: {one: "{names}（編）", several: "{names}（編）"}
  editors: {one: "{names} 編", several: "{names} 編"}
  translators: "{names} 訳"
  in:
    book: "{book}"
    one: "{editors}（編）{book}"
    several: "{editors}（編）{book}"
  details: "（{details}）"
  edition:
    one: "第{edition}版"
    two: "第{edition}版"
    few: "第{edition}版"
    other: "第{edition}版"
    named: "{edition}版"
  version: "バージョン{version}"
  volume: "第{volume}巻"
  article: "論文番号{number}"
  numbered: "{genre}第{number}号"
  report: 報告書
  software: ソフトウェア
  dataset: データセット
  manuscript: 未公刊原稿
  untitled: "［無題］"
  phdthesis: 博士論文
  mathesis: 修士論文
  thesis: 学位論文
  unpublished: {phdthesis: 未公刊博士論文, mathesis: 未公刊修士論文, thesis: 未公刊学位論文}
