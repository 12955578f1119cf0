format: 1
settings:
  seeds: 10
  nodes: 50
  task: regression
datasets:
  d:
    file: samples/brfss2015-full.csv.gz
    target: BMI
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - figure: curve
    metrics: [test_rmse, train_mae]
