format: 1
settings:
  seeds: 10
  iterations: 100000
datasets:
  d:
    file: builtin:diabetes
    target: class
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
