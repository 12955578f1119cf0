# Recovering 30 spikes among 512 entries from 256 noisy measurements.
format: 1

settings:
  seeds: 20
  iterations: 2000
  lambda: 0.01
  stop: norm(x[n+1] - x[n]) < 1e-5

datasets:
  spikes:
    sparse_signal:
      measurements: 256
      length: 512
      nonzeros: 30
      noise: 0.01

methods:
  FISTA:
    use: fista
  FISTA with backtracking:
    use: fista-backtracking
  Proximal gradient:
    use: proximal-gradient

items:
  - id: cost
    ours: true
    table: scores
    metrics: [mse, iterations, gradients]
  - id: error
    ours: true
    figure: curve
    metric: mse
    against: gradients
  - id: signal
    ours: true
    figure: signal
