# Logistic loss on the stroke table, where every gradient reads all 56,553 training rows.
format: 1
settings:
  seeds: 10
  iterations: 900
  nodes: 10
  lambda: 1
  loss: logistic
  targets: plus-minus
  split:
    train: 56553
datasets:
  brfss:
    file: diabetes_binary_5050split_health_indicators_BRFSS2015.csv.zip
    target: Stroke
    ignore: [AnyHealthcare, NoDocbcCost, Education, Income]
methods:
  FISTA:
    use: fista
items:
  - table: scores
    metrics: [objective, test_log_loss, test_accuracy]
