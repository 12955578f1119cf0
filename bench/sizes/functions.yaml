# Functions in L² on 50,000 cells.
format: 1
settings:
  seeds: 4
  iterations: 200
datasets:
  functions:
    space: L2(0, 1, 50000)
    define:
      grad(v): max(v, 0) + sin(v) / 2 + exp(-t) * integral(t * v)
      prox(c, v): project_ball(v, cos(t), 1)
      L: 2
    metrics:
      move: norm(x - previous)
    settings:
      start: t^2 + rand(50000)
methods:
  Extragradient:
    use: extragradient
  Tseng:
    use: tseng
items:
  - figure: curve
    metric: move
