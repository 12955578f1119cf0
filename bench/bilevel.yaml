# The bilevel job: four methods on three small tables, with every iterate scored on all rows.
format: 1
settings:
  seeds: 100
  loss: squares
  lambda: 1e-5
datasets:
  iris:
    file: builtin:iris
    target: species
    settings:
      split:
        train: 105
      nodes: 30
      iterations: 300
  heart:
    file: builtin:heart
    target: disease
    settings:
      split:
        train: 213
      nodes: 60
      iterations: 100
  diabetes:
    file: builtin:diabetes
    target: class
    settings:
      split:
        train: 538
      nodes: 100
      iterations: 200
methods:
  BiG-SAM:
    use: big-sam
    with: &constant
      gamma: 0.8
  iBiG-SAM:
    use: ibig-sam
    with: *constant
  aiBiG-SAM:
    use: aibig-sam
    with: *constant
  IBiG-MSPA:
    use: ibig-mspa
items:
  - figure: curve
    metrics: [train_accuracy, test_accuracy]
