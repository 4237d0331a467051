name: {welch: Welch’s *t* test, student: Student’s *t* test, paired: paired *t* test, one: one-sample *t* test}
method:
  welch: >-
    The means of {{ names }} in the two groups of {{ by }} were compared with Welch’s *t* test [@welch1947], which does not assume
    equal variances. The effect size is Cohen’s *d* [@cohen1988], based on the average of the two variances.
  student: >-
    The means of {{ names }} in the two groups of {{ by }} were compared with the *t* test for independent samples [@student1908], assuming
    equal variances. The effect size is Cohen’s *d* [@cohen1988], based on the pooled standard deviation.
  paired: >-
    The means of {{ names }} were compared with a paired *t* test [@student1908]. The effect size is Cohen’s
    {{ symbol("cohens_dz") }} [@cohen1988]: the mean difference divided by the standard deviation of the differences.
  one: The mean of {{ names }} was compared with the value {{ mu }} in a one-sample *t* test [@student1908]. The effect size is Cohen’s *d* [@cohen1988].
note:
  welch: >-
    Differences are the first group minus the second. *d* = Cohen’s *d*, based on the average of the two variances
    (SPSS pools them); CI = its confidence interval.
  student: Differences are the first group minus the second. *d* = Cohen’s *d*, based on the pooled standard deviation; CI = its confidence interval.
  paired: >-
    Differences are the first measurement minus the second. {{ symbol("cohens_dz") }} = the mean difference divided by the
    standard deviation of the differences; CI = its confidence interval.
  one: The test value is {{ mu }}. *d* = Cohen’s *d*; CI = its confidence interval.
checks:
  paired:
    normal: The Shapiro–Wilk test [@shapiro1965] showed no significant departure of the differences from normality, {{ test }}.
    not_normal: The Shapiro–Wilk test [@shapiro1965] showed a significant departure of the differences from normality, {{ test }}.
  one:
    normal: The Shapiro–Wilk test [@shapiro1965] showed no significant departure from normality, {{ test }}.
    not_normal: The Shapiro–Wilk test [@shapiro1965] showed a significant departure from normality, {{ test }}.
instead: the Mann–Whitney test
doubts:
  variances: The variances of {{ outcomes }} differ between the groups, so Student’s test may give an inaccurate *p* value. Welch’s test does not assume them equal.
  paired: The differences depart from normality and there are fewer than {{ size }} pairs, so the *p* value may be inaccurate. It is worth confirming the result with the Wilcoxon signed-rank test.
  one: The distribution departs from normality and there are fewer than {{ size }} observations, so the *p* value and the intervals may be inaccurate.
code:
  welch: Welch’s t test
  student: Student’s t test
  paired: Paired t test
  one: One-sample t test
  effect: Cohen’s d and Hedges’s g, with confidence intervals
  normality: Shapiro–Wilk test
