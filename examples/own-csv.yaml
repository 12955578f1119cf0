# Your own table, with 10 stratified folds and a sweep. pumps.csv is synthetic.
format: 1

settings:
  seeds: 20
  nodes: 20
  iterations: 200
  lambda: 1e-3
  scaling: zscore
  split:
    folds: 10
    stratified: true

datasets:
  pumps:
    file: pumps.csv
    target: failed
    positive: "yes"
    ignore: id

methods:
  FISTA:
    use: fista
  Proximal gradient:
    use: proximal-gradient

items:
  - id: scores
    ours: true
    caption: Cross-validated scores.
    table: scores
    show: mean-sd
    metrics: [test_accuracy, test_precision, test_recall, test_auc]
  - id: nodes
    ours: true
    caption: The width of the hidden layer.
    table: sweep
    vary:
      nodes: [5, 20, 80]
    metrics: [train_accuracy, test_accuracy]
  - id: roc
    ours: true
    figure: roc
  - id: confusion
    ours: true
    figure: confusion
