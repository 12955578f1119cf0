# As deblur.yaml, with a blur that is no product of a row and a column.
format: 1
settings:
  seeds: 2
  iterations: 200
  blur: motion(21, 45)
  boundary: periodic
  noise: 1e-3
  wavelet: haar(3)
  lambda: 2e-5
datasets:
  photograph:
    image: builtin:camera
methods:
  Proximal gradient:
    use: proximal-gradient
  FISTA:
    use: fista
items:
  - figure: curve
    metric: psnr
