title: Power analysis
test:
  t_test: an independent-samples *t* test
  paired_t_test: a paired-samples *t* test
  one_sample_t_test: a one-sample *t* test
  anova: a one-way analysis of variance with {{ groups }} groups
  correlation: the test of a Pearson correlation
  chi_square: a χ² test with {{ df }} {{ df | plural(one="degree", other="degrees") }} of freedom
  regression: >-
    the *F* test of a linear regression with {{ predictors }}
    {{ predictors | plural(one="predictor", other="predictors") }}
  increment: >-
    the *F* test of the gain in *R*² from {{ tested }} of {{ predictors }} predictors in a linear
    regression
  two_proportions: a test of two independent proportions
  one_proportion: a test of one proportion
method:
  n: The sample size was determined by a power analysis [@cohen1988] for {{ test }}.
  power: Statistical power [@cohen1988] was computed for {{ test }}.
  effect: A sensitivity power analysis [@cohen1988] was conducted for {{ test }}.
  level: The significance level was {{ apa(alpha) }}.
  two_sided: The test was two-sided, with {{ apa(alpha) }}.
  one_sided: The test was one-sided, with {{ apa(alpha) }}.
  proportions: >-
    The assumed proportions of {{ first }} and {{ second }} correspond to an effect of
    {{ apa(effect) }}.
sample:
  groups: "{{ n }} observations per group ({{ apa(total) }})"
  pairs: "{{ n }} pairs of measurements"
  whole: "{{ n }} observations"
result:
  n: >-
    Detecting an effect of {{ apa(effect) }} with {{ power }} power at {{ apa(alpha) }} requires at
    least {{ sample }}.
  power: >-
    With {{ sample }} and {{ apa(alpha) }}, the power to detect an effect of {{ apa(effect) }} is
    {{ power }}.
  effect: >-
    With {{ sample }} and {{ apa(alpha) }}, the smallest effect that can be detected with
    {{ power }} power is {{ apa(effect) }}.
  exhibits: >-
    @tbl-self-benchmarks gives the power of a sample of this size for other effects, and
    @fig-self-curve shows how power depends on the sample size.
doubt: >-
  The power is below the conventional {{ usual }}, so a non-significant result would say little
  about an effect of this size.
over: over {{ power }}
power: Power
benchmarks:
  title: Power for small, medium and large effects
  size: Effect
  small: Small
  medium: Medium
  large: Large
  note: For {{ sample }} and {{ apa(alpha) }}. The effect sizes follow the conventions of @cohen1988.
curve:
  title: Power as a function of sample size
  alt: Power rises with the sample size and is {{ power }} with {{ sample }}.
  groups: Observations per group
  pairs: Pairs of measurements
  whole: Observations
  note: For {{ apa(effect) }} and {{ apa(alpha) }}. The point marks {{ sample }}.
code:
  inputs: What is assumed
  function: Define power by effect size and sample size
  n: Find the sample size, and round it up
  power: Compute the power
  smallest: Find the smallest detectable effect
  benchmarks: Power for this effect, and for a small, a medium and a large one
