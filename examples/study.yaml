# The experiment section of a made-up manuscript: a new method, five rivals and two
# baselines on three data sets, by 10-fold cross-validation. docs/study.md explains it.
format: 1

settings:
  seeds: 5
  nodes: 30
  iterations: 200
  scaling: zscore
  split: {folds: 10, stratified: true}

datasets:
  iris: {title: Iris, file: "builtin:iris", target: species}
  heart: {title: Heart, file: "builtin:heart", target: disease}
  diabetes: {title: Diabetes, file: "builtin:diabetes", target: class}

methods:
  Two-step inertial:
    proposed: true
    with: {c: 1 / L, theta: n / (n + 3), delta: -0.01}
    steps: |
      y = x[n] + theta * (x[n] - x[n-1]) + delta * (x[n-1] - x[n-2])
      x[n+1] = prox(c, y - c * grad(y))
    tune: &penalty {lambda: [0.01, 0.1, 1]}
  Forward-backward: {use: proximal-gradient, tune: *penalty}
  FISTA: {use: fista, tune: *penalty}
  Tseng: {use: tseng, tune: *penalty}
  Adaptive Tseng: {use: tseng-adaptive, with: {c: 1 / L}, tune: *penalty}
  Projection-contraction: {use: projection-contraction, tune: *penalty}
  Ridge ELM: {baseline: ridge-elm, tune: {ridge: [0.01, 0.1, 1]}}
  k-NN: {baseline: knn, tune: {k: [5, 9, 15]}}

items:
  - id: scores
    caption: Scores by 10-fold cross-validation, after tuning on inner folds.
    table: scores
    metrics: [train_accuracy, test_accuracy, test_mcc]
    show: mean-sd
  - id: ranks
    table: ranks
    metric: test_accuracy
  - id: profile
    figure: profile
    metric: test_accuracy
  - id: learning
    figure: curve
    methods: [Two-step inertial, FISTA]
    metrics: [train_accuracy, test_accuracy]
    together: true
