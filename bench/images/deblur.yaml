# Two methods and two seeds on 512 × 512 grey pixels, with the PSNR of every iterate.
format: 1
settings:
  seeds: 2
  iterations: 200
  blur: gaussian(9, 4)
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
