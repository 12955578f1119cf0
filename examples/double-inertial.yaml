# A method of your own: Tseng's correction with two inertial weights, and a step
# that adapts without knowing L. The manuscript and its claim are made up.
# docs/walkthrough.md goes through this method.
format: 1

settings:
  seeds: 50
  nodes: 20
  iterations: 400
  lambda: 0.1
  split:
    train: 0.7
  scaling:
    assume: minmax
    also: zscore
    why: The manuscript names no preprocessing.

datasets:
  heart:
    file: builtin:heart
    target: disease

methods:
  Double inertial:
    parameters:
      theta: inertia of the point that takes the step
      phi: inertia of the point that it is averaged with
      alpha: weight of the new point
      mu: safety factor of the step
    with:
      theta: 0.9
      phi: 0.1
      alpha: 0.4
      mu: 0.9
    init:
      tau: 1e-3
    steps: |
      w = x[n] + theta * (x[n] - x[n-1])
      z = x[n] + phi * (x[n] - x[n-1])
      g = grad(w)
      y = prox(tau[n], w - tau[n] * g)
      d = grad(y) - g
      x[n+1] = (1 - alpha) * z + alpha * (y - tau[n] * d)
      tau[n+1] = min(tau[n], mu * norm(y - w) / norm(d))
    conditions:
      Theorem 1:
        - always(0 <= phi <= theta <= 1)
        - always(0 < mu < 1)
        - 0 < liminf(alpha) <= limsup(alpha) < 1 / 2
  Tseng:
    use: tseng
  FISTA:
    use: fista
    ours: true

items:
  - id: lowest-objective
    claim: The double-inertial method reaches a lower objective than Tseng's.
    best:
      method: Double inertial
      metric: objective
  - id: scores
    ours: true
    table: scores
    metrics: [test_accuracy, gap]
  - id: gap
    ours: true
    figure: curve
    metric: gap
    against: [iterations, gradients]
