# A table of 60 cases, whose runs stop early.
format: 1
settings:
  seeds: 10
  iterations: 5000
  stop: residual < 1e-6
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
  - table: sweep
    metrics: iterations
    cases:
      c1: {start: 1 / i}
      c2: {start: 2 / i}
      c3: {start: 3 / i}
      c4: {start: 4 / i}
      c5: {start: 5 / i}
      c6: {start: 6 / i}
      c7: {start: 7 / i}
      c8: {start: 8 / i}
      c9: {start: 9 / i}
      c10: {start: 10 / i}
      c11: {start: 11 / i}
      c12: {start: 12 / i}
      c13: {start: 13 / i}
      c14: {start: 14 / i}
      c15: {start: 15 / i}
      c16: {start: 16 / i}
      c17: {start: 17 / i}
      c18: {start: 18 / i}
      c19: {start: 19 / i}
      c20: {start: 20 / i}
      c21: {start: 21 / i}
      c22: {start: 22 / i}
      c23: {start: 23 / i}
      c24: {start: 24 / i}
      c25: {start: 25 / i}
      c26: {start: 26 / i}
      c27: {start: 27 / i}
      c28: {start: 28 / i}
      c29: {start: 29 / i}
      c30: {start: 30 / i}
      c31: {start: 31 / i}
      c32: {start: 32 / i}
      c33: {start: 33 / i}
      c34: {start: 34 / i}
      c35: {start: 35 / i}
      c36: {start: 36 / i}
      c37: {start: 37 / i}
      c38: {start: 38 / i}
      c39: {start: 39 / i}
      c40: {start: 40 / i}
      c41: {start: 41 / i}
      c42: {start: 42 / i}
      c43: {start: 43 / i}
      c44: {start: 44 / i}
      c45: {start: 45 / i}
      c46: {start: 46 / i}
      c47: {start: 47 / i}
      c48: {start: 48 / i}
      c49: {start: 49 / i}
      c50: {start: 50 / i}
      c51: {start: 51 / i}
      c52: {start: 52 / i}
      c53: {start: 53 / i}
      c54: {start: 54 / i}
      c55: {start: 55 / i}
      c56: {start: 56 / i}
      c57: {start: 57 / i}
      c58: {start: 58 / i}
      c59: {start: 59 / i}
      c60: {start: 60 / i}
