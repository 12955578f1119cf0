# The baseline ridge-elm, tuned on 50,000 rows.
format: 1
settings:
  seeds: 4
  nodes: 200
datasets:
  d:
    synthetic: {rows: 50000, features: 20, classes: 3}
methods:
  Ridge:
    baseline: ridge-elm
    tune: {ridge: [0.001, 0.01, 0.1, 1, 10]}
items:
  - table: scores
