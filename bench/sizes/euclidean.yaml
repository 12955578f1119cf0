# A dense operator in R(m), with 2.5 million entries.
format: 1
settings:
  seeds: 2
  iterations: 200
datasets:
  box:
    space: R(m)
    define:
      m: 1580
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
  - figure: curve
    metric: residual
