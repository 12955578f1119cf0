# As deblur.yaml, for 25 iterations on 2,048 × 2,048 pixels. The benchmark draws large.png.
format: 1
settings:
  seeds: 2
  iterations: 25
  blur: gaussian(9, 4)
  boundary: periodic
  noise: 1e-3
  wavelet: haar(3)
  lambda: 2e-5
datasets:
  photograph:
    image: large.png
methods:
  Proximal gradient:
    use: proximal-gradient
  FISTA:
    use: fista
items:
  - figure: curve
    metric: psnr
