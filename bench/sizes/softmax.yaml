# The softmax loss on 20,000 rows of 10 classes, with a curve of the loss.
format: 1
settings:
  seeds: 2
  nodes: 50
  iterations: 100
  lambda: 0.1
  loss: logistic
datasets:
  d:
    synthetic: {rows: 20000, features: 20, classes: 10}
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - figure: curve
    metrics: [train_loss, test_loss]
    together: true
