format: 1
settings:
  seeds: 4
  nodes: 30
datasets:
  d:
    synthetic:
      rows: 70000
      features: 20
      classes: 10
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - figure: curve
    metric: test_auc
  - figure: roc
  - figure: confusion
