name:
  factorial: analysis of variance
  ancova: analysis of covariance
  repeated: repeated-measures analysis of variance
  mixed: mixed analysis of variance
measurement: measurement
score: score
term: "{% for name in names %}{{ name }}{% if not loop.last %} × {% endif %}{% endfor %}"
cell: "{% for level in levels %}{{ level }}{% if not loop.last %}, {% endif %}{% endfor %}"
instead: the Kruskal–Wallis test
subject:
  between: "{{ outcome }} by {{ factors }}"
  single: "{{ outcome }} by {{ factors }}"
  repeated: scores by measurement
  mixed: scores by {{ factors }} × measurement
one_way:
  fisher:
    name: one-way analysis of variance
    method: The groups of {{ by }} were compared on {{ names }} with a one-way analysis of variance.
    size: The effect size is η², with a two-sided confidence interval from the noncentral *F* distribution [@steiger2004].
    note: Equal variances are assumed. CI = confidence interval of η².
  welch:
    name: Welch’s analysis of variance
    method: >-
      The groups of {{ by }} were compared on {{ names }} with Welch’s one-way analysis of variance [@welch1951],
      which does not assume equal variances.
    size: The effect size is ω², computed from the ordinary sums of squares.
    note: Equal variances are not assumed. ω² comes from the ordinary sums of squares.
method:
  factorial: >-
    A {% for size in sizes %}{{ size }}{% if not loop.last %} × {% endif %}{% endfor %} between-subjects analysis of
    variance was conducted on {{ outcomes }}, with {{ factors }} as factors.
  ancova: >-
    An analysis of covariance was conducted on {{ outcomes }}, with {{ factors }} as
    {{ factors | length | plural(one="the factor", other="factors") }} and {{ covariates }} as
    {{ covariates | length | plural(one="the covariate", other="covariates") }}.
  repeated: The measurements ({{ outcomes }}) were compared with a repeated-measures analysis of variance.
  mixed: >-
    A {% for size in sizes %}{{ size }}{% if not loop.last %} × {% endif %}{% endfor %} mixed analysis of variance was
    conducted, with {{ factors }} varying between subjects and measurement ({{ outcomes }}) within subjects.
  type_3: Sums of squares are of type III, with sum contrasts.
  tukey: Where a test was significant, pairs of groups were compared with Tukey’s test [@kramer1956].
  games: Where a test was significant, pairs of groups were compared with the Games–Howell test [@games1976].
  both: Where a test was significant, pairs of groups were compared with Tukey’s test [@kramer1956], and pairs of measurements with *t* tests, {{ how }}.
  measurements: Where a test was significant, pairs of measurements were compared with *t* tests, {{ how }}.
  size: The effect size is partial η², with a two-sided confidence interval from the noncentral *F* distribution [@steiger2004].
checks:
  at: "{{ name }} ({{ apa(test) }})"
  untested: Normality was not tested, since the Shapiro–Wilk test takes at most {{ most }} observations.
  normality:
    held: The Shapiro–Wilk test [@shapiro1965] showed no significant departure of the residuals from normality, {{ apa(test) }}.
    failed: The Shapiro–Wilk test [@shapiro1965] showed a significant departure of the residuals from normality, {{ apa(test) }}.
    held_repeated: Shapiro–Wilk tests [@shapiro1965] showed no significant departure of the residuals from normality at any measurement (smallest {{ apa(p) }}).
    failed_repeated: Shapiro–Wilk tests [@shapiro1965] showed a significant departure of the residuals from normality for {{ failed }}.
  levene:
    held: Levene’s test, centred on medians [@brown1974], showed no significant difference between the groups’ residual variances, {{ apa(test) }}.
    failed: Levene’s test, centred on medians [@brown1974], showed that the groups’ residual variances differed significantly, {{ apa(test) }}.
    held_repeated: Levene’s tests, centred on medians [@brown1974], showed no significant difference between the groups’ variances at any measurement (smallest {{ apa(p) }}).
    failed_repeated: Levene’s tests, centred on medians [@brown1974], showed that the groups’ variances differed significantly for {{ failed }}.
  slopes:
    held: The regression slopes did not differ significantly between the groups, {{ apa(test) }}.
    failed: The regression slopes differed significantly between the groups, {{ apa(test) }}.
  sphericity:
    held: Mauchly’s test [@mauchly1940] showed no significant departure from sphericity, {{ apa(w, test) }}.
    failed: Mauchly’s test [@mauchly1940] showed a significant departure from sphericity, {{ apa(w, test) }}.
  corrected:
    held: Since that test can miss a departure, the Greenhouse–Geisser correction [@greenhouse1959] was still applied ({{ apa(epsilon) }}).
    failed: The Greenhouse–Geisser correction [@greenhouse1959] was applied ({{ apa(epsilon) }}).
doubts:
  use_welch: >-
    The groups differ in the variance of {{ outcomes }}, so the *p* values may be inaccurate, above all if the groups
    differ in size. Welch’s analysis of variance does not assume equal variances.
  normality: The residuals depart from normality and at least one group has fewer than {{ size }} observations, so the *p* values may be inaccurate.
  levene: The groups differ in variance, so the *p* values may be inaccurate, above all if the groups differ in size.
  slopes: >-
    The regression slopes differ between the groups, so the differences between groups depend on the covariate’s value
    and the adjusted means may mislead.
  sphericity: Sphericity is violated and no correction was applied, so the *p* values of the within-subjects effects may be too small.
result:
  covariate:
    yes_positive: With the other variables held constant, higher values of {{ name }} were significantly associated with higher values of {{ outcome }}, {{ apa(b, stats) }}.
    yes_negative: With the other variables held constant, higher values of {{ name }} were significantly associated with lower values of {{ outcome }}, {{ apa(b, stats) }}.
    "no": With the other variables held constant, {{ name }} was not significantly related to {{ outcome }}, {{ apa(b, stats) }}.
  between:
    "yes": The main effect of {{ name }} was significant, {{ apa(stats) }}.
    "no": The main effect of {{ name }} was not significant, {{ apa(stats) }}.
  within:
    "yes": The main effect of measurement was significant, {{ apa(stats) }}.
    "no": The main effect of measurement was not significant, {{ apa(stats) }}.
  only_between:
    "yes": The adjusted mean of {{ outcome }} differed significantly by {{ name }}, {{ apa(stats) }}.
    "no": The adjusted mean of {{ outcome }} did not differ significantly by {{ name }}, {{ apa(stats) }}.
  only_within:
    "yes": The mean differed significantly between the measurements, {{ apa(stats) }}.
    "no": The mean did not differ significantly between the measurements, {{ apa(stats) }}.
  higher:
    between: The marginal mean was higher in the “{{ high }}” group ({{ apa(about_high) }}) than in the “{{ low }}” group ({{ apa(about_low) }}).
    within: The mean was higher for {{ high }} ({{ apa(about_high) }}) than for {{ low }} ({{ apa(about_low) }}).
  interaction:
    "yes": The {{ name }} interaction was significant, {{ apa(stats) }}.
    "no": The {{ name }} interaction was not significant, {{ apa(stats) }}.
  pairs: The marginal means for {{ factor }} were compared in pairs.
  simple:
    between:
      "yes": At the “{{ at }}” level of {{ by }}, the simple effect of {{ name }} was significant, {{ apa(stats) }}.
      "no": At the “{{ at }}” level of {{ by }}, the simple effect of {{ name }} was not significant, {{ apa(stats) }}.
      higher: At the “{{ at }}” level of {{ by }}, the mean was significantly higher in the “{{ high }}” group than in the “{{ low }}” group, {{ apa(stats) }}.
    within:
      "yes": In the “{{ at }}” group, the measurements differed significantly, {{ apa(stats) }}.
      "no": In the “{{ at }}” group, the measurements did not differ significantly, {{ apa(stats) }}.
      higher: In the “{{ at }}” group, the mean was significantly higher for {{ high }} than for {{ low }}, {{ apa(stats) }}.
mention:
  groups: "@tbl-self-groups gives the descriptive statistics."
  adjusted: "@tbl-self-groups gives the descriptive statistics, and @tbl-self-means the adjusted means."
  anova: "@tbl-self-anova gives the full analysis, and @fig-self-means shows the means."
  simple: Since a significant interaction qualifies the main effects, simple effects were tested (@tbl-self-simple).
tables:
  groups: "{{ subject | capital }}: descriptive statistics"
  anova: "{{ subject | capital }}: tests of the effects"
  means: "{{ subject | capital }}: estimated marginal means"
  simple: "{{ subject | capital }}: simple effects"
  pairwise: "{{ subject | capital }}: pairwise comparisons"
  pairwise_at: "{{ title }} for {{ family }}"
heads:
  source: Source
  effect: Effect
  level: Factor and level
  error: Error
  residual: Between subjects
  residual_within: Within subjects
  simple: "{{ name }} at each level of {{ by }}"
  family: "{{ name }} ({{ by }}: {{ at }})"
notes:
  type_3: Type III sums of squares, as in SPSS; R’s anova() gives type I.
  corrected: Within subjects, *df*, *MS* and *p* have the Greenhouse–Geisser correction ({{ apa(epsilon) }}).
  eta2: '{{ symbol("eta2_partial") }} = partial η²; CI = its confidence interval.'
  omega2: '{{ symbol("omega2_partial") }} = partial ω².'
  generalized: '{{ symbol("eta2_generalized") }} = generalised η².'
  adjusted: The means are adjusted to the mean of {{ n | plural(one="the covariate", other="each covariate") }}.
  unweighted: The levels of the other factors have equal weights.
  marginal: Differences are between estimated marginal means.
  tukey: For groups, *p* and the CI of the difference have Tukey’s correction.
  games: Games–Howell test; *p* and the CI of the difference allow for the number of pairs.
  measurements: Measurements were compared {{ how }}.
  bonferroni: Their intervals have the Bonferroni correction.
  uncorrected: The *p* values are not corrected for multiple testing.
  simple:
    between: The error term is that of the whole model.
    repeated: Groups are tested against the error of each measurement, and measurements by Hotelling’s test, which does not assume sphericity.
  d:
    tukey: "*d* = the difference divided by the square root of the error mean square."
    games: "*d* = the difference divided by the square root of the two groups’ mean variance."
    repeated: "*d* = the difference divided by the *SD* pooled over all cells."
code:
  rows: Keep the complete rows, under short names
  one_way: One-way analysis of variance
  fit: Fit the model and test each effect (type III)
  repeated: Fit the model to all measurements and test each effect (type III)
  sphericity: Mauchly's test and the Greenhouse–Geisser epsilon
  effect_size: Effect sizes
  checks: Check the assumptions
  means: Estimated marginal means
  tukey: Tukey's pairwise comparisons
  games: Games–Howell pairwise comparisons
  pairs: Pairwise comparisons
  simple: Simple effects, and the pairs within them
