# A student's Google Forms export in, a thesis appendix out. The survey is simulated
# (thesis-appendix/simulate.R), and no result is worded here.
title:
  pl: Załącznik A. Analizy statystyczne
  en: Appendix A. Statistical analyses
  ja: 付録A　統計分析の結果
layout: appendix
languages: [pl, en, ja]
formats: [pdf, docx]
authors: []
code: []  # [r] or [r, python] adds the listings at the end
style:
  decimal: {pl: comma}
  margins: {left: 3.5cm}
  source_note:
    pl: "Źródło: opracowanie własne."
    en: "Source: own analysis."
    ja: 出典：筆者作成。

data:
  file: thesis-appendix/ankieta.csv
  rename:
    "Ile masz lat?": wiek
    Płeć: plec
    "Na jakich studiach jesteś?": studia
    "Czy pracujesz zarobkowo?": praca
    "7": rezygnacja
    "8": kontrolne
    "9..30": "q{i}"
  drop: [Sygnatura czasowa, Adres e-mail]
  recode:
    - columns: q1..q22
      values:
        Zdecydowanie się nie zgadzam: 1
        Raczej się nie zgadzam: 2
        Trudno powiedzieć: 3
        Raczej się zgadzam: 4
        Zdecydowanie się zgadzam: 5
  scales:
    stres: {items: q1..q5, reverse: [q3], range: [1, 5], min_answered: 4}
    wypalenie: {items: q6..q10, reverse: [q10], range: [1, 5], min_answered: 4}
    prokrastynacja: {items: q11..q14, reverse: [q13], range: [1, 5], min_answered: 3}
    wsparcie: {items: q15..q18, range: [1, 5], min_answered: 3}
    satysfakcja: {items: q19..q22, reverse: [q21], range: [1, 5], min_answered: 3}
  exclude:
    niepełnoletni: wiek < 18
    nieuważni: kontrolne != "Zielony"

variables:
  niepełnoletni: {label: {pl: wiek poniżej 18 lat, en: under 18 years of age, ja: 18歳未満}}
  nieuważni:
    label: {pl: błąd w pytaniu kontrolnym, en: failed the attention check, ja: 注意確認項目に誤答}
  wiek: {label: {pl: wiek, en: age, ja: 年齢}}
  plec:
    label: {pl: płeć, en: gender, ja: 性別}
    levels:
      Kobieta: {pl: kobieta, en: woman, ja: 女性}
      Mężczyzna: {pl: mężczyzna, en: man, ja: 男性}
  studia:
    label: {pl: rodzaj studiów, en: programme, ja: 課程}
    levels:
      I stopnia: {pl: I stopnia, en: bachelor’s, ja: 学士課程}
      II stopnia: {pl: II stopnia, en: master’s, ja: 修士課程}
      Jednolite: {pl: jednolite, en: long-cycle, ja: 一貫課程}
  praca:
    label: {pl: praca zarobkowa, en: paid work, ja: 就労}
    levels:
      Tak: {pl: pracujący, en: working, ja: 就労あり}
      Nie: {pl: niepracujący, en: not working, ja: 就労なし}
  rezygnacja:
    label: {pl: rozważanie rezygnacji, en: considering dropping out, ja: 退学の検討}
    levels:
      Nie: {pl: nie, en: "no", ja: なし}
      Tak: {pl: tak, en: "yes", ja: あり}
  stres: {label: {pl: stres, en: stress, ja: ストレス}}
  wypalenie: {label: {pl: wypalenie, en: burnout, ja: バーンアウト}}
  prokrastynacja: {label: {pl: prokrastynacja, en: procrastination, ja: 先延ばし}}
  wsparcie: {label: {pl: wsparcie społeczne, en: social support, ja: 社会的支援}}
  satysfakcja: {label: {pl: satysfakcja ze studiów, en: study satisfaction, ja: 学業満足度}}

analyses:
  opis:
    kind: describe
    variables: [wiek, stres, wypalenie, prokrastynacja, wsparcie, satysfakcja, plec, studia, praca, rezygnacja]
  rzetelnosc: {kind: reliability, scales: all}
  h1:
    kind: correlation
    title: {pl: Korelaty wypalenia, en: Correlates of burnout, ja: バーンアウトの関連要因}
    hypothesis:
      pl: Wypalenie wiąże się dodatnio ze stresem i prokrastynacją, a ujemnie z satysfakcją ze studiów.
      en: Burnout is related positively to stress and procrastination, and negatively to study satisfaction.
      ja: バーンアウトは、ストレスおよび先延ばしと正の、学業満足度と負の関連をもつ。
    variables: [stres, prokrastynacja, satysfakcja]
    with: [wypalenie]
    predicts: {stres: positive, prokrastynacja: positive, satysfakcja: negative}
  h2:
    kind: t_test
    title: {pl: Praca zarobkowa a stres, en: Paid work and stress, ja: 就労とストレス}
    hypothesis:
      pl: Studenci pracujący odczuwają silniejszy stres niż niepracujący.
      en: Students who work report more stress than those who do not.
      ja: 就労している学生は、就労していない学生よりストレスが高い。
    formula: stres ~ praca
    predicts: positive
  h3:
    kind: anova
    title: {pl: Rodzaj studiów a satysfakcja, en: Programme and satisfaction, ja: 課程と学業満足度}
    hypothesis:
      pl: Studenci różnych rodzajów studiów różnią się poziomem satysfakcji.
      en: Study satisfaction differs between programmes.
      ja: 学業満足度は課程によって異なる。
    formula: satysfakcja ~ studia
  h4:
    kind: mediation
    title: {pl: Prokrastynacja jako mediator, en: Procrastination as a mediator, ja: 先延ばしの媒介効果}
    hypothesis:
      pl: Prokrastynacja pośredniczy w dodatnim związku stresu z wypaleniem.
      en: Procrastination mediates the positive relation between stress and burnout.
      ja: 先延ばしは、ストレスとバーンアウトの正の関連を媒介する。
    x: stres
    m: prokrastynacja
    y: wypalenie
    predicts: positive
  h5:
    kind: moderation
    title: {pl: Wsparcie jako moderator, en: Support as a moderator, ja: 社会的支援の調整効果}
    hypothesis:
      pl: Im większe wsparcie społeczne, tym słabszy związek stresu z wypaleniem.
      en: The greater the social support, the weaker the relation between stress and burnout.
      ja: 社会的支援が多いほど、ストレスとバーンアウトの関連は弱い。
    formula: wypalenie ~ stres * wsparcie
    moderator: wsparcie
    predicts: negative
  h6:
    kind: logistic
    title: {pl: Rozważanie rezygnacji ze studiów, en: Considering dropping out, ja: 退学の検討の予測}
    hypothesis:
      pl: Szansa rozważania rezygnacji ze studiów jest tym większa, im silniejsze wypalenie i im niższa satysfakcja ze studiów.
      en: The odds of considering dropping out rise with burnout and fall with study satisfaction.
      ja: 退学を検討するオッズは、バーンアウトが高いほど高く、学業満足度が高いほど低い。
    formula: rezygnacja ~ wypalenie + satysfakcja
    predicts: {wypalenie: positive, satysfakcja: negative}
