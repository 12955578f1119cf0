format: 1
settings:
  seeds: 2
  nodes: 30
datasets:
  d:
    synthetic:
      rows: 20000
      features: 20
      classes: 1000
methods:
  FISTA:
    use: fista
items:
  - table: scores
    metrics: [test_accuracy, test_balanced_accuracy]
  - figure: curve
    metrics: [test_accuracy, test_recall]
