title: "{% if pca %}Principal component analysis{% else %}Exploratory factor analysis{% endif %}"
method:
  minres: The Pearson correlations of {{ k }} items were submitted to exploratory factor analysis by the minimum residual method [@harman1966].
  ml: The Pearson correlations of {{ k }} items were submitted to exploratory factor analysis by maximum likelihood.
  pa: The Pearson correlations of {{ k }} items were submitted to exploratory factor analysis by iterated principal axis factoring.
  pca: The Pearson correlations of {{ k }} items were submitted to principal component analysis.
  varimax: The solution was rotated orthogonally by varimax [@kaiser1958].
  oblimin: The solution was rotated by direct oblimin, which lets the {% if pca %}components{% else %}factors{% endif %} correlate.
  promax: The solution was rotated by promax [@hendrickson1964], which lets the {% if pca %}components{% else %}factors{% endif %} correlate.
  parallel: The number of {% if pca %}components{% else %}factors{% endif %} was chosen by parallel analysis [@horn1965].
  fixed: The number of {% if pca %}components{% else %}factors{% endif %} was set by the researcher and compared with the result of parallel analysis [@horn1965].
checks:
  adequacy: >-
    The Kaiser–Meyer–Olkin measure of sampling adequacy [@kaiser1974] was {{ kmo }}, and Bartlett's test of
    sphericity was {% if not significant %}not {% endif %}significant, {{ apa(test) }}{% if suitable %},
    so the correlations were suitable for the analysis{% endif %}.
  items: Sampling adequacy was below {{ bound }} for {{ items }}.
result:
  parallel: >-
    Parallel analysis suggested {% if n == 0 %}no{% else %}{{ n }}{% endif %}
    {% if pca %}{{ n | plural("component", "components") }}{% else %}{{ n | plural("factor", "factors") }}{% endif %}.
  explained: The {{ n }}-{% if pca %}component{% else %}factor{% endif %} solution accounted for {{ share }} of the items' total variance.
structure:
  simple: Every item had {% if several %}exactly one{% else %}a{% endif %} loading of at least {{ bound }} in absolute value.
  unloaded: '{{ items | length | plural("Item", "Items") }} {{ items }} had no loading of at least {{ bound }} in absolute value.'
  crossed: '{{ items | length | plural("Item", "Items") }} {{ items }} had more than one loading of at least {{ bound }} in absolute value.'
mention:
  scree: "@fig-self-scree shows the eigenvalues."
  loadings: "@tbl-self-loadings gives the loadings."
  oblique: "@tbl-self-loadings gives the loadings, and @tbl-self-correlations the correlations between the {% if pca %}components{% else %}factors{% endif %}."
doubts:
  unsuitable: The KMO measure or Bartlett's test indicates that the items share too little for this analysis, so the solution should not be relied on.
  few: The sample has fewer than {{ rows }} observations, or fewer than {{ each }} for each item, so the loadings may be unstable.
  heywood: The communality of {{ items }} reached its upper bound (a Heywood case). The solution is improper, and may have too many factors.
  thin: At least one factor has fewer than three salient loadings, so it is weakly determined.
heads:
  factor: "{% if pca %}Component{% else %}Factor{% endif %}"
  number: "{% if pca %}Component{% else %}Factor{% endif %} number"
  eigenvalue: Eigenvalue
  observed: Observed data
  chance: Random data
  variance: Variance explained
  share: "% of total variance"
tables:
  loadings: "{% if pca %}Component{% else %}Factor{% endif %} loadings and communalities"
  correlations: Correlations between the {% if pca %}components{% else %}factors{% endif %}
  eigenvalues: Parallel analysis
notes:
  loadings: "{{ apa(n) }}. Loadings of at least {{ bound }} in absolute value are in bold; *h*² = communality."
  minres: "Extraction: minimum residuals (unweighted least squares in SPSS)."
  ml: "Extraction: maximum likelihood."
  pa: "Extraction: principal axis factoring."
  pca: "Extraction: principal components."
  none: The solution is not rotated.
  varimax: "Rotation: varimax with Kaiser normalisation."
  oblimin: "Rotation: oblimin without Kaiser normalisation, as in R; SPSS normalises."
  promax: "Rotation: promax with power 4, as in R; SPSS's differs slightly."
  oblique: These are pattern coefficients. The variance explained allows for the correlations between {% if pca %}components{% else %}factors{% endif %}.
  chance: Eigenvalues are those of the correlation matrix. For random data, the {{ rank }}th percentile of {{ samples }} samples of uncorrelated normal variables is shown.
figures:
  scree: Scree plot with parallel analysis
  alt: "A scree plot. Leading eigenvalues above those of random data: {{ n }}."
code:
  adequacy: The KMO measure and Bartlett's test
  seed: The random numbers that R gives after set.seed()
  parallel: Parallel analysis; each random correlation matrix is drawn by Bartlett's decomposition
  fit: Extraction and rotation
  components: Principal components
  minres: Minimum residuals; principal axes converge to the same solution
  pa: Principal axis factoring
  none: No rotation
  varimax: Varimax rotation with Kaiser normalisation
  oblimin: Oblimin rotation
  promax: Varimax, then promax rotation
  order: Each column gets a positive sum, and the largest comes first
