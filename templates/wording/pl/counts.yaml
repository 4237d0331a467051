exposure: Logarytm zmiennej "{{ exposure }}" włączono jako przesunięcie (offset), więc model opisuje częstość zdarzeń na jednostkę tej ekspozycji.
note: "*N* = {{ n }}. Zmienna zależna: {{ outcome }}{% if exposure %}; ekspozycja: {{ exposure }}{% endif %}. *IRR* – iloraz częstości; CI – przedział ufności Walda dla *IRR*."
effect:
  count:
    number:
      positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z większą oczekiwaną liczbą zdarzeń, {{ apa(stats) }}.
      negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z mniejszą oczekiwaną liczbą zdarzeń, {{ apa(stats) }}.
    level:
      positive: W kategorii "{{ level }}" zmiennej "{{ name }}" oczekiwana liczba zdarzeń była większa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
      negative: W kategorii "{{ level }}" zmiennej "{{ name }}" oczekiwana liczba zdarzeń była mniejsza niż w kategorii "{{ reference }}", {{ apa(stats) }}.
  rate:
    number:
      positive: Wyższe wartości zmiennej "{{ name }}" wiązały się z większą częstością zdarzeń, {{ apa(stats) }}.
      negative: Wyższe wartości zmiennej "{{ name }}" wiązały się z mniejszą częstością zdarzeń, {{ apa(stats) }}.
    level:
      positive: W kategorii "{{ level }}" zmiennej "{{ name }}" częstość zdarzeń była większa niż w kategorii "{{ reference }}", {{ apa(stats) }}.
      negative: W kategorii "{{ level }}" zmiennej "{{ name }}" częstość zdarzeń była mniejsza niż w kategorii "{{ reference }}", {{ apa(stats) }}.
expected:
  count: Oczekiwana liczba zdarzeń
  rate: Zdarzenia na jednostkę ekspozycji
distribution:
  title: Obserwowany i oczekiwany rozkład liczby zdarzeń
  axis: Liczba obserwacji
  observed: Rozkład obserwowany
  expected: Rozkład według modelu
  alt: "Liczebności poszczególnych wartości, obserwowane i oczekiwane według modelu. Liczba zer: obserwowana {{ observed }}, oczekiwana {{ expected }}."
  cut_off: Pominięto wartości większe niż {{ highest }}.
code:
  rate_ratios: Ilorazy częstości z przedziałami ufności
  zeros: Obserwowana i oczekiwana liczba zer
