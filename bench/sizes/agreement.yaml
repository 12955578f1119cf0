# Curves of MCC, kappa and the log loss on 50,000 rows, and of a step.
format: 1
settings:
  seeds: 2
  nodes: 30
  iterations: 200
datasets:
  d:
    synthetic: {rows: 50000, features: 20, classes: 4}
methods:
  FISTA:
    use: fista
  Adaptive Tseng:
    use: tseng-adaptive
    with: {c: 1 / L}
items:
  - figure: curve
    metrics: [test_mcc, test_kappa, test_log_loss]
  - figure: curve
    scalar: c
