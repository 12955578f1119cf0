# The baseline knn, tuned on 20,000 rows.
format: 1
settings:
  seeds: 2
datasets:
  d:
    synthetic: {rows: 20000, features: 20, classes: 3}
methods:
  k-NN:
    baseline: knn
    tune: {k: [1, 3, 5, 9, 15]}
items:
  - table: scores
