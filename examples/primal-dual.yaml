# Minimise ‖Ax − b‖₁ + λ‖x‖₁, where neither term is smooth. The method keeps a point in each of
# two spaces: x has 20 entries, and the dual point y has one for each of the 60 rows of A.
format: 1

settings:
  seeds: 10
  iterations: 500
  start: 0

datasets:
  deviations:
    title: Least absolute deviations
    space: R(20)
    define:
      A: randn(60, 20)
      b: A * soft(randn(20), 1) + 0.1 * randn(60)^3
      weight: 2
      K(v): A * v
      Kt(w): transpose(A) * w
      L: opnorm(A)
    metrics:
      cost: norm(K(x) - b, 1) + weight * norm(x, 1)
      move: norm(x - previous)
    properties:
      - adjoint(K, Kt)
      - lipschitz(K, L)

methods:
  Primal-dual:
    source: Chambolle and Pock 2011, Algorithm 1
    parameters:
      sigma: dual step size
      tau: primal step size
    with:
      sigma: 0.9 / L
      tau: 0.9 / L
    init:
      y: 0 * b
    steps: |
      y[n+1] = project_box(y[n] + sigma * (K(2 * x[n] - x[n-1]) - b), -1, 1)
      x[n+1] = soft(x[n] - tau * Kt(y[n+1]), tau * weight)
    conditions:
      Theorem 1:
        - always(0 < sigma * tau * L^2 < 1)

items:
  - id: cost
    ours: true
    caption: The cost and the last move after 500 iterations.
    table: scores
    metrics: [cost, move]
  - id: moves
    ours: true
    caption: The length of each move.
    figure: curve
    metric: move
    scale: log
