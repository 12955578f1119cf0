format: 1
settings:
  seeds: 4
datasets:
  d:
    synthetic:
      rows: 700000
      features: 20
      classes: 10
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
