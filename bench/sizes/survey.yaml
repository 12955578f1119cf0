format: 1
settings:
  seeds: 10
datasets:
  d:
    file: samples/brfss2015-full.csv.gz
    target: Stroke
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
