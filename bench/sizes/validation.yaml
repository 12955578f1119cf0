# Tuning on the validation rows of a table of 200,000 rows.
format: 1
settings:
  seeds: 4
  nodes: 50
  split: {train: 0.6, validation: 0.2}
datasets:
  d:
    synthetic: {rows: 200000, features: 20, classes: 2}
methods:
  FISTA:
    use: fista
    tune: {lambda: [0.01, 0.1, 1]}
items:
  - table: scores
    metrics: [validation_accuracy, test_accuracy]
