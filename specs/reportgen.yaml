# The example glossary. Its texts and translations are model-written.
# example.org stands for your own domain: change it here before you publish.
title: {pl: Słownik metodologiczny, en: Methodology glossary, ja: 統計用語集}
description:
  pl: Pojęcia statystyczne z wzorami, przykładami i zdaniami do pracy dyplomowej. Każdą liczbę odtworzysz kodem w R i Pythonie.
  en: Statistical terms with formulas, worked examples and sentences for your thesis. Every number can be reproduced in R and Python.
  ja: 統計用語を、計算式・計算例・論文で使える文例とともに解説する。数値はすべてRとPythonのコードで再現できる。
base_url: https://example.org/slownik/
calls_to_action:
  - title: {pl: Zapytaj o analizę, en: Ask about an analysis, ja: 分析について相談する}
    url: https://example.org/kontakt
    description:
      pl: Masz dane i hipotezy? Dobierzemy metodę, wykonamy obliczenia i opiszemy wyniki.
      en: Have data and hypotheses? We choose the method, run the analysis and write up the results.
      ja: 手法の選択から計算、結果の記述までを支援する。
  - title: {pl: Umów konsultację, en: Book a consultation, ja: 個別相談を予約する}
    url: https://example.org/konsultacje
    description:
      pl: Wolisz liczyć samodzielnie? Sprawdzimy Twój model, zanim zobaczy go promotor.
      en: Prefer to do it yourself? We review your model before your supervisor does.
      ja: 自分で行った分析を、提出前に点検する。
exclude: [thesis-appendix]

defaults:
  languages: [pl, en, ja]
  authors: [Pracownia Statystyczna]
