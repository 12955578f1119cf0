# Nine candidates on the inner folds of 5-fold cross-validation.
format: 1
settings:
  seeds: 2
  split: {folds: 5}
datasets:
  d:
    synthetic: {rows: 30000, features: 20, classes: 3}
methods:
  FISTA:
    use: fista
    tune: {lambda: [0.01, 0.1, 1], nodes: [20, 50, 100]}
items:
  - table: scores
