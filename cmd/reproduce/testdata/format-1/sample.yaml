# With method.yaml, results.json and runs.csv, this is a report as format 1 stores it.
# Later versions must keep opening all four, so never remake them.
format: 1
paper:
  title: A sample
settings:
  seeds: 39
  nodes: 4
  iterations: 6
  split:
    train: 213
  scaling:
    assume: minmax
    also: zscore
    why: It is open.
datasets:
  heart:
    file: builtin:heart
    target: disease
methods:
  A:
    use: method.yaml
  B:
    use: fista
items:
  - table: scores
    metrics: [test_accuracy, test_f1]
    printed:
      heart:
        A: [55.56, "-"]
  - figure: curve
    metric: gap
  - claim: B is lower.
    best:
      method: B
      metric: objective
