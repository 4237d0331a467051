rows:
  all: W analizie uwzględniono wszystkie obserwacje (*N* = {{ n }}).
  some: >-
    W analizie uwzględniono {{ n }} {{ n | plural("obserwację", "obserwacje", "obserwacji") }},
    a {{ n_dropped }} pominięto z powodu braków danych.
alpha: Przyjęto poziom istotności {{ apa(alpha) }}.
