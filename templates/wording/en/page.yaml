# The words around an analysis. Keys under typography, date, plural, list, caption, crossref and ui are
# plain text; the rest are Markdown with placeholders.
language: English
typography:
  quotes: “”
  space: " "  # between two sentences
  thousands: ","
date:
  pattern: "{month} {day}, {year}"
  months: January, February, March, April, May, June, July, August, September, October, November, December
  alone: "{{ date }}"
  published: Published {{ date }}
  modified: Updated {{ date }}
plural: {one: '1'}  # a pattern for each of CLDR's categories, tried in order; the rest is `other`
list: {between: ", ", two: " and ", last: ", and "}
caption: {tbl: "Table\u00a0", fig: "Figure\u00a0"}
crossref: {tbl: "Table\u00a0{}", fig: "Figure\u00a0{}", eq: "Equation\u00a0{}", sec: "Section\u00a0{}"}
"yes": "yes"
"no": "no"
note: "*Note.* {{ text }}"
doubt: "**Caution.** {{ text }}"
doubt_about: "**Caution ({{ title }}).** {{ text }}"
see: see {{ term }}
guide: "For the whole procedure, step by step, read the guide: {{ link }}"
bibtex: The references as BibTeX
backlinks: "Also mentioned in: {{ links }}"
output: Output
headings:
  summary: Summary
  definition: Definition
  formulas: Formulas
  example: Worked example
  reporting: How to report it
  pitfalls: Pitfalls
  code: Code
  software: Methods and software
  faq: Frequently asked questions
  related: Related entries
  guides: Guides
  references: References
  sample: Sample
  hypotheses: Summary of hypotheses
  analysis: Analysis
  values: Computed values
  glossary: {summary: In short, code: Reproducible example}
  article: {summary: Abstract, code: Data and code, related: Related pages}
  appendix: {software: Software}
contents: {headings: Contents, tables: List of tables, figures: List of figures}
code:
  input: "**Input.** {{ text }}"
  read: "**What to read from the output.** {{ text }}"
  download: Download the data ({{ file }})
  reproduced: >-
    Reproduced in {{ language }}{% if packages %} with {{ packages }}{% endif %}:
    {% if n == 1 %}the number compared agrees{% else %}all {{ n }} numbers compared agree{% endif %} with this page.
  ran: Run in {{ language }}{% if packages %} with {{ packages }}{% endif %}.
  values: The values quoted in the text
data:
  simulated: The data are simulated ({{ n }} {{ n | plural("row", "rows") }}, seed {{ seed }}).
  file: The data are in the file {{ file }} ({{ n }} {{ n | plural("row", "rows") }}).
  typed: The data have {{ n }} {{ n | plural("row", "rows") }}.
software:
  computed: The results were computed with {{ software }}.
  reproduced: The code was run in {{ software }}.
  advice: In your own work, cite the version that you used.
flow:
  read: The data set contained {{ n }} {{ n | plural("observation", "observations") }}.
  simulated: The data were simulated.
  excluded: >-
    After {{ lost }} {{ lost | plural("was", "were") }} excluded, {{ left }} remained for analysis
    (@tbl-data-flow).
  title: Flow of observations into the analyses
  mean: >-
    For {{ names }}, the score is the mean of the items{% if least %}, given at least {{ least }}
    {{ least | plural("answer", "answers") }}{% endif %}.
  sum: >-
    For {{ names }}, the score is the sum of the items{% if least %}, prorated, given at least
    {{ least }} {{ least | plural("answer", "answers") }}{% endif %}.
  stage: Stage
  share: Share
  all: Collected
  reasons: Excluded, by reason
  left: Analysed
  note: An observation that met several criteria is counted under the first.
hypothesis:
  stated: "**Hypothesis {{ label }}.** {{ text }}"
  supported: The results support hypothesis {{ label }}.
  supported_either_way: The results support hypothesis {{ label }}, tested without a predicted direction.
  partly: The results support hypothesis {{ label }} in part.
  unsupported: The results do not support hypothesis {{ label }}; this does not show that there is no effect.
  opposite: "The results do not support hypothesis {{ label }}: a significant effect ran against the predicted direction."
  outcome:
    supported: supported
    supported_either_way: supported (no direction predicted)
    partly: partly supported
    unsupported: not supported
    opposite: not supported (opposite direction)
  table:
    title: The hypotheses and their outcomes
    mention: "@tbl-hypotheses lists the hypotheses with the outcome of each test."
    label: Hypothesis
    wording: Wording
    outcome: Outcome
ui:
  skip: Skip to the content
  glossary: Glossary
  breadcrumb: Breadcrumb
  navigation: Site
  languages: Language
  tags: Tags
  copy: Copy
  copied: Copied
  download: Download
  code: Code
  code_language: Programming language
  formula: Formula
  table: Table
  notes: Notes
  note: Note
  back: Back to the text
  aliases: "Related terms:"
  continued: continued
  calls_to_action: What next
  search: Search
  found: "Entries found: {}"
  nothing_found: Nothing found
