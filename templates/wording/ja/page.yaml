language: 日本語
typography:
  quotes: 「」
  space: ""
  thousands: ","
date:
  pattern: "{year}年{month}{day}日"
  months: 1月, 2月, 3月, 4月, 5月, 6月, 7月, 8月, 9月, 10月, 11月, 12月
  alone: "{{ date }}"
  published: "{{ date }}公開"
  modified: "{{ date }}更新"
list: {between: 、, two: および, last: および}
caption: {tbl: 表, fig: 図}
crossref: {tbl: "表{}", fig: "図{}", eq: "式({})", sec: "{}節"}
"yes": はい
"no": いいえ
note: 注）{{ text }}
doubt: "**注意：**{{ text }}"
doubt_about: "**注意（{{ title }}）：**{{ text }}"
see: 「{{ term }}」を参照
guide: 手順の全体は、ガイド「{{ link }}」で順を追って解説している。
bibtex: BibTeX形式の文献リスト
backlinks: 本ページを参照している項目：{{ links }}
output: 出力
headings:
  summary: 要約
  definition: 定義
  formulas: 計算式
  example: 計算例
  reporting: 結果の書き方
  pitfalls: 注意点
  code: コード
  software: 方法とソフトウェア
  faq: よくある質問
  related: 関連項目
  guides: ガイド
  references: 引用文献
  sample: 分析対象
  hypotheses: 仮説の検証結果
  analysis: 分析
  values: 計算した値
  glossary: {summary: 要点, code: 再現用のコード}
  article: {summary: 概要, code: データとコード, related: 関連ページ}
  appendix: {software: ソフトウェア}
contents: {headings: 目次, tables: 表目次, figures: 図目次}
code:
  input: "**入力：**{{ text }}"
  read: "**出力の読み方：**{{ text }}"
  download: データをダウンロード（{{ file }}）
  reproduced: "{{ language }}{% if packages %}（{{ packages }}）{% endif %}で再現し、照合した{{ n }}個の数値がすべて本ページと一致した。"
  ran: "{{ language }}{% if packages %}（{{ packages }}）{% endif %}で実行した。"
  values: 本文に示した値
data:
  simulated: データはシミュレーションで生成した（{{ n }}行、乱数シード{{ seed }}）。
  file: データはファイル{{ file }}（{{ n }}行）に収められている。
  typed: データは{{ n }}行からなる。
software:
  computed: 計算には{{ software }}を用いた。
  reproduced: コードは{{ software }}で実行した。
  advice: 自分の論文では、実際に使用したバージョンを引用すること。
flow:
  read: データは全部で{{ n }}件であった。
  simulated: データはシミュレーションで生成したものである。
  excluded: このうち{{ lost }}件を除外し、残る{{ left }}件を分析対象とした（@tbl-data-flow）。
  title: 分析対象の選定過程
  mean: "{{ names }}の尺度得点は、{% if least %}{{ least }}項目以上に回答がある場合の{% endif %}項目の平均値とした。"
  sum: "{{ names }}の尺度得点は項目の合計とした{% if least %}（{{ least }}項目以上に回答がある場合に、欠測分を比例配分で補った）{% endif %}。"
  stage: 段階
  share: 割合
  all: 収集したデータ
  reasons: 除外（理由別）
  left: 分析対象
  note: 複数の基準に該当するケースは、最初に該当した基準に数えた。
hypothesis:
  stated: "**仮説{{ label }}：**{{ text }}"
  supported: 以上の結果から、仮説{{ label }}は支持された。
  supported_either_way: 以上の結果から、仮説{{ label }}は支持された。なお、この判定では効果の方向を問わなかった。
  partly: 以上の結果から、仮説{{ label }}は部分的に支持された。
  unsupported: 以上の結果から、仮説{{ label }}は支持されなかった。ただし、これは効果がないことを示すものではない。
  opposite: 予測とは逆方向の有意な効果が認められ、仮説{{ label }}は支持されなかった。
  outcome:
    supported: 支持
    supported_either_way: 支持（方向を問わない）
    partly: 部分的に支持
    unsupported: 不支持
    opposite: 不支持（逆方向）
  table:
    title: 仮説と検証結果の一覧
    mention: 各仮説とその検証結果を@tbl-hypothesesに示す。
    label: 仮説
    wording: 内容
    outcome: 結果
ui:
  skip: 本文へ移動
  glossary: 用語集
  breadcrumb: パンくずリスト
  navigation: サイト内メニュー
  languages: 言語
  tags: タグ
  copy: コピー
  copied: コピーしました
  download: ダウンロード
  code: コード
  code_language: プログラミング言語
  formula: 数式
  table: 表
  notes: 脚注
  note: 脚注
  back: 本文に戻る
  aliases: 関連語：
  continued: 続き
  calls_to_action: 次のステップ
  search: 検索
  found: "{}件の項目が見つかりました"
  nothing_found: 該当する項目はありません
