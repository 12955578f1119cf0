format: 1
settings:
  seeds: 10
  lambda: 0.01
  iterations: 1000
datasets:
  d:
    sparse_signal:
      measurements: 512
      length: 1024
      nonzeros: 50
      noise: 0.01
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - figure: curve
    metrics: [mse, gap]
  - figure: signal
