# Find x in a box such that ⟨Mx + q, y − x⟩ ≥ 0 for every y in the box. Each seed draws its
# own M = NNᵀ + S + D, where S is skew-symmetric and D is diagonal and positive.
format: 1

settings:
  seeds: 10
  iterations: 5000
  start: 1
  stop: natural_residual < 1e-3

datasets:
  box:
    title: An affine operator on a box
    space: R(m)
    define:
      m: 20
      N: 2 * rand(m, m) - 1
      B: triu(2 * rand(m, m) - 1)
      D: diag(1 + rand(m))
      M: N * transpose(N) + (B - transpose(B)) + D
      q: 10 * randn(m)
      PC(v): project_box(v, -2, 5)
      grad(v): M * v + q
      prox(c, v): PC(v)
      L: opnorm(M)
    metrics:
      natural_residual:
        formula: norm(x - PC(x - grad(x)))
        label: natural residual
    properties:
      - projection(PC)
      - monotone(grad)
      - lipschitz(grad, L)

methods:
  Extragradient:
    use: extragradient
  Subgradient extragradient:
    use: subgradient-extragradient
  Adaptive Tseng:
    use: tseng-adaptive
  Projection and contraction:
    use: projection-contraction

items:
  - id: sizes
    ours: true
    caption: The iterations until the residual is under 0.001, at three sizes.
    table: sweep
    metrics: [iterations, natural_residual]
    vary:
      define.m: [20, 50, 100]
  - id: residual
    ours: true
    caption: The residual in 20 dimensions.
    figure: curve
    metric: natural_residual
    scale: log
