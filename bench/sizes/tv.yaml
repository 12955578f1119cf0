# Total variation on 512 × 512 colour pixels, with the picture.
format: 1
settings:
  seeds: 1
  iterations: 30
  blur: motion(11, 30)
  noise: 0.01
  penalty: tv
  lambda: 0.005
datasets:
  photograph:
    image: builtin:astronaut
methods:
  FISTA:
    use: fista
  IS*FB:
    use: is-star-fb
items:
  - table: scores
    metrics: [psnr, ssim]
  - figure: images
