# The paths of a million iterations.
format: 1
settings:
  seeds: 1
  iterations: 1000000
  start: 1
datasets:
  box:
    space: R(m)
    define:
      m: 3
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
  - figure: path
    coordinates: [1, 2, 3]
