# The logistic loss on 30,000 rows, with the gap to its optimum.
format: 1
settings:
  seeds: 2
  nodes: 50
  iterations: 300
  lambda: 0.1
  loss: logistic
  targets: plus-minus
datasets:
  d:
    synthetic: {rows: 30000, features: 20, classes: 2}
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - table: scores
    metrics: [gap, test_log_loss, test_accuracy]
