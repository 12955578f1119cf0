format: 1
name: Relaxed
parameters:
  alpha: relaxation
with:
  alpha: 0.5
steps: |
  x[n+1] = (1 - alpha) * x[n] + alpha * T(1 / L, x[n])
conditions:
  Range:
    - always(0 < alpha < 1)
