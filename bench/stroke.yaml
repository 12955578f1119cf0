# The stroke job: three methods on 70,692 rows, with every iterate scored on the test rows.
format: 1
settings:
  seeds: 100
  iterations: 900
  nodes: 10
  lambda: 1
  targets: zero-one
  split:
    train: 56553
datasets:
  brfss:
    file: diabetes_binary_5050split_health_indicators_BRFSS2015.csv.zip
    target: Stroke
    ignore: [AnyHealthcare, NoDocbcCost, Education, Income]
methods:
  IMFB:
    use: imfb
  MFB:
    use: mfb
  IS*FB:
    use: is-star-fb
    stop: n < 0 # its own stop could end a run early
items:
  - table: scores
    metric: best_test_accuracy # needs the confusion counts of every iterate
  - figure: curve
    metrics: [test_accuracy, test_recall]
