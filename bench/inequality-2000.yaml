# A variational inequality on a box in 2000 dimensions. formulas.py does the same in NumPy.
format: 1
settings:
  seeds: 1
  iterations: 500
  start: 1
datasets:
  box:
    space: R(m)
    define:
      m: 2000
      N: 2 * rand(m, m) - 1
      B: triu(2 * rand(m, m) - 1)
      M: N * transpose(N) + (B - transpose(B)) + diag(1 + rand(m))
      q: 10 * randn(m)
      grad(v): M * v + q
      prox(c, v): project_box(v, -2, 5)
      L: opnorm(M)
    metrics:
      natural_residual: norm(x - prox(1, x - grad(x)))
methods:
  Extragradient:
    use: extragradient
  Tseng:
    use: tseng
items:
  - table: scores
    metrics: natural_residual
