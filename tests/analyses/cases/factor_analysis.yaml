title: Factor analysis
data: {file: ../../datasets/bfi300.csv}
analyses:
  usual: {kind: factor_analysis, items: A1..E5}
  likelihood: {kind: factor_analysis, items: A1..E5, factors: 3, method: ml, rotation: promax}
  axes: {kind: factor_analysis, items: C1..C5, method: pa, seed: 7}
  components: {kind: factor_analysis, items: A1..C5, factors: 2, method: pca}
