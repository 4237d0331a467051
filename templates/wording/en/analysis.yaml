rows:
  all: The analysis used all {{ n }} observations.
  some: The analysis used {{ n }} observations; {{ n_dropped }} with missing values {{ n_dropped | plural("was", "were") }} left out.
alpha: The significance level was {{ apa(alpha) }}.
