overall:
  some: The model fitted the data significantly better than the null model, {{ test }}, {{ index }} = {{ r2 }}.
  none: The model did not fit the data significantly better than the null model, {{ test }}, {{ index }} = {{ r2 }}.
term:
  some: The overall test of {{ name }} was statistically significant, {{ test }}.
  none: The overall test of {{ name }} was not statistically significant, {{ test }}.
forest:
  odds_ratio:
    title: Odds ratios with {{ level }} confidence intervals
    axis: Odds ratio (logarithmic scale)
  rate_ratio:
    title: Incidence rate ratios with {{ level }} confidence intervals
    axis: Incidence rate ratio (logarithmic scale)
  coefficient:
    title: Fixed effects with {{ level }} confidence intervals
    axis: Unstandardised coefficient
  alt: "The estimates with their intervals. {% if names %}The association is statistically significant for {{ names }}.{% else %}No association is statistically significant.{% endif %}"
  note: The dashed line marks no association.
predicted:
  title: "{{ name }} ({{ outcome }})"
  alt: "{{ title }}, plotted against {{ names }}."
probabilities:
  title: Predicted probabilities of the categories of {{ outcome }}
  axis: Predicted probability
  mention: "@fig-self-probabilities shows the predicted probability of each category."
  held: The other predictors are held at their mean or, if categorical or binary, at their reference level.
code:
  fit: Fit the model
  odds_ratios: Odds ratios with their intervals
