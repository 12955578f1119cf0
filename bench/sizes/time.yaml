# Timed runs, in a table and along a curve.
format: 1
settings:
  seeds: 100
  iterations: 300
datasets:
  box:
    space: R(m)
    define:
      m: 100
      N: randn(m, m)
      M: transpose(N) * N / m + diag(1 + rand(m))
      q: randn(m)
      grad(v): M * v + q
      prox(c, v): project_box(v, -1, 1)
      L: opnorm(M)
methods:
  Extragradient:
    use: extragradient
  Tseng:
    use: tseng
items:
  - table: scores
    metrics: [iterations, time]
  - figure: curve
    metric: residual
    against: time
