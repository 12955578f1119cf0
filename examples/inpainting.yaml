# Filling in the lost pixels of a photograph, with a total-variation penalty.
format: 1

settings:
  seeds: 2
  iterations: 100
  mask: 0.6
  penalty: tv
  lambda: 0.01
  tv_iterations: 10

datasets:
  camera:
    image: builtin:camera

methods:
  Proximal gradient:
    use: proximal-gradient
  FISTA:
    use: fista

items:
  - id: quality
    ours: true
    table: scores
    metrics: [psnr, isnr, ssim]
  - id: restorations
    ours: true
    figure: images
  - id: progress
    ours: true
    figure: curve
    metric: psnr
