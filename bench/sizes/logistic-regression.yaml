# The baseline logistic-regression, tuned on 20,000 rows.
format: 1
settings:
  seeds: 2
datasets:
  d:
    synthetic: {rows: 20000, features: 30, classes: 5}
methods:
  Logistic:
    baseline: logistic-regression
    tune: {C: [0.01, 0.1, 1, 10, 100]}
items:
  - table: scores
