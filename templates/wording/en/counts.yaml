exposure: The logarithm of {{ exposure }} was the offset, so the model describes a rate per unit of this exposure.
note: "*N* = {{ n }}. Outcome: {{ outcome }}{% if exposure %}; exposure: {{ exposure }}{% endif %}. *IRR* = incidence rate ratio; CI = Wald confidence interval for *IRR*."
effect:
  count:
    number:
      positive: Higher values of {{ name }} were associated with a higher expected count, {{ apa(stats) }}.
      negative: Higher values of {{ name }} were associated with a lower expected count, {{ apa(stats) }}.
    level:
      positive: For {{ name }}, the expected count was higher in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
      negative: For {{ name }}, the expected count was lower in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
  rate:
    number:
      positive: Higher values of {{ name }} were associated with a higher rate of events, {{ apa(stats) }}.
      negative: Higher values of {{ name }} were associated with a lower rate of events, {{ apa(stats) }}.
    level:
      positive: For {{ name }}, the rate of events was higher in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
      negative: For {{ name }}, the rate of events was lower in the category "{{ level }}" than in "{{ reference }}", {{ apa(stats) }}.
expected:
  count: Expected count
  rate: Events per unit of exposure
distribution:
  title: Observed and expected distribution of the counts
  axis: Observations
  observed: Observed
  expected: Expected by the model
  alt: "How often each count occurs, and how often the model expects it. Zeros: {{ observed }} observed and {{ expected }} expected."
  cut_off: Counts above {{ highest }} are not shown.
code:
  rate_ratios: Incidence rate ratios with their intervals
  zeros: Observed and expected number of zeros
