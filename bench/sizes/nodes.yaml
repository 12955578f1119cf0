format: 1
settings:
  seeds: 4
  nodes: 2000
datasets:
  d:
    synthetic:
      rows: 10000
      features: 20
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - table: scores
    metrics: [test_accuracy, test_f1, stable_iteration]
  - figure: curve
    metric: test_accuracy
