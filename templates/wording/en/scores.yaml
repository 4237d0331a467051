by_position: The categories of {{ names }} were scored as {{ levels }}.
level: "{{ score }} ({{ name }})"
item: Item
total: Total
share: Share of cases
category: Category
code:
  columns: The columns to analyse
  complete: The columns to analyse, in the rows that have them all
  table: The table of counts
  likelihood: Factor loadings by maximum likelihood
