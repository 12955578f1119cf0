format: 1
settings:
  seeds: 10000
  nodes: 30
datasets:
  d:
    file: builtin:iris
    target: species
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
