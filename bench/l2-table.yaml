# The 16 runs of the inertial-mann paper's Table 1. formulas.py does the same in NumPy.
format: 1
datasets:
  example-1:
    space: L2(0, 2 * pi)
    define:
      PC(v): v + min(0, 1 - integral(v)) / (4 * pi^2)
      PQ(v): project_ball(v, sin(t), 4)
      U(v): PC(v - 0.25 * (v - PQ(v)))
    metrics:
      error: norm(PC(x) - x)^2 / 2 + norm(PQ(x) - x)^2 / 2
    settings:
      iterations: 2000
      start: t^2 / 10
      stop: error < 1e-3
methods:
  MMHA:
    with:
      delta: 0
      S(v): 0.9 * start
    steps: &steps |
      psi = 1 / (100 * (n + 1)^2)
      nu = 1 / (n + 1)
      w = x[n] + delta * (x[n] - x[n-1])
      y = psi * w + (1 - psi) * U(w)
      x[n+1] = nu * S(x[n]) + (1 - nu) * y
  MIMHA:
    with:
      delta: &delta min(10 / (n + 1)^2 / norm(x[n] - x[n-1]), (n - 1) / (n + 3))
      S(v): 0.9 * start
    steps: *steps
  MMVA:
    with:
      delta: 0
      S(v): 0.9 * v
    steps: *steps
  MIMVA:
    with:
      delta: *delta
      S(v): 0.9 * v
    steps: *steps
items:
  - table: sweep
    metrics: iterations
    vary:
      start: [t^2 / 10, exp(t / 2) / 3, 2^t / 16, 3 * sin(2 * t)]
