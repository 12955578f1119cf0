format: 1
settings:
  seeds: 1
  nodes: 30
  iterations: 100
  split:
    folds: 5000
datasets:
  d:
    synthetic:
      rows: 5000
      features: 20
      classes: 2
methods:
  FISTA:
    use: fista
items:
  - table: scores
    metrics: [test_accuracy, test_f1]
