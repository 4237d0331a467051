title: Porównanie modeli
model: "{{ name }} ({{ formula }})"
doubt: "Model {{ name }}: {{ doubt }}"
not_robust: Porównanie zakłada równość wariancji i nie uwzględnia odpornych błędów standardowych.
mention: Modele zestawiono w [tabeli @tbl-self-comparison] i na [rysunku @fig-self-comparison].
method:
  loo: Modele {{ models }} porównano pod względem oczekiwanego logarytmu gęstości predykcyjnej (elpd), oszacowanego walidacją krzyżową leave-one-out z wygładzaniem Pareta [@vehtari2017].
  aic: Modele {{ models }} porównano za pomocą kryteriów AIC [@akaike1974] i BIC.
  rows: Wszystkie dopasowano do tych samych obserwacji.
  jacobian: Uwzględniono jakobian każdego przekształcenia, dzięki czemu wszystkie modele oceniono w skali zmiennej "{{ outcome }}".
  nested: Sąsiednie modele zagnieżdżone porównano także testem {% if f %}*F* przyrostu *R*²{% else %}ilorazu wiarygodności{% endif %}.
table:
  title: Porównanie modeli dla zmiennej "{{ outcome }}"
  model: Model
  formula: Formuła
  parameters: "*k*"
  uncorrected: Bez poprawki
  term: Jakobian
  se_diff: "*SE*(Δ)"
  n: "*N* = {{ n }}."
  jacobian: Po dodaniu składnika z jakobianem wszystkie modele są oceniane w skali zmiennej "{{ outcome }}".
loo:
  rule: Różnicę uznawano za wyraźną, gdy wynosiła co najmniej 4 i przekraczała dwa błędy standardowe.
  clear: Model {{ best }} dawał wyraźnie trafniejsze przewidywania niż model {{ other }}, {{ apa(elpd_diff, se_diff) }}.
  unclear: Nie stwierdzono wyraźnej różnicy w trafności przewidywań między modelami {{ best }} i {{ other }}, {{ apa(elpd_diff, se_diff) }}.
  few_rows: Przy mniej niż {{ 100 }} obserwacjach błąd standardowy różnicy elpd bywa zaniżony.
  note: elpd – oczekiwany logarytm gęstości predykcyjnej z walidacji krzyżowej leave-one-out (im wyższy, tym lepiej); Δ – różnica względem najlepszego modelu.
  figure: Różnice elpd względem najlepszego modelu
  axis: Różnica elpd
  alt: Różnice elpd względem modelu {{ best }}, który ma wartość najwyższą. {% if clear %}Co najmniej jedna różnica jest wyraźna.{% else %}Żadna różnica nie jest wyraźna.{% endif %}
  bars: Odcinki sięgają dwóch błędów standardowych różnicy w każdą stronę.
aic:
  ahead: Najniższe AIC miał model {{ best }}; było ono o {{ gap }} niższe niż w modelu {{ second }}.
  close: Najniższe AIC miał model {{ best }}, ale różnica względem modelu {{ second }} wyniosła tylko {{ gap }}, co nie wystarcza, by wybrać jeden z nich.
  note:
    r2: "*k* – liczba parametrów, łącznie z wariancją reszt. Im niższe AIC i BIC, tym lepiej. Każde *R*² dotyczy skali własnego modelu."
    r2_marginal: "*k* – liczba parametrów; *R*²~m~ – brzegowy *R*². Modele dopasowano ponownie metodą największej wiarygodności (ML). Im niższe AIC i BIC, tym lepiej."
    r2_nagelkerke: "*k* – liczba parametrów; *R*²~N~ – pseudo-*R*² Nagelkerkego. Im niższe AIC i BIC, tym lepiej."
  figure: Różnice AIC względem najlepszego modelu
  axis: Różnica AIC
  alt: Różnice AIC względem modelu {{ best }}, który ma wartość najniższą.
  line: Modele na lewo od linii przerywanej opisują dane niemal tak dobrze jak model najlepszy.
steps:
  some: Model {{ larger }} był istotnie lepiej dopasowany niż model {{ smaller }}, {% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}.
  none: Model {{ larger }} nie był istotnie lepiej dopasowany niż model {{ smaller }}, {% if change != "" %}{{ apa(change, test) }}{% else %}{{ test }}{% endif %}.
  mention: Wyniki testów podano w [tabeli @tbl-self-steps].
  title: Testy modeli zagnieżdżonych
  smaller: Model mniejszy
  larger: Model większy
  note: "{% if f %}Każdą statystykę *F* oparto na wariancji reszt większego modelu w danej parze.{% else %}Testy ilorazu wiarygodności. Δ*R*² – zmiana pseudo-*R*² Nagelkerkego.{% endif %}"
  mixed: Testy ilorazu wiarygodności. Δ*R*² – zmiana brzegowego *R*². Test dodanych efektów losowych jest konserwatywny.
code:
  rows: Wiersze wspólne dla wszystkich modeli
  fit: Dopasowanie modeli
  loo: Wartość elpd każdej obserwacji w każdym modelu
  jacobian: Jakobian przekształconej zmiennej zależnej
  differences: Różnice względem najlepszego modelu i ich błędy standardowe
  criteria: Wiarygodności i kryteria informacyjne
  steps: Testy modeli zagnieżdżonych
