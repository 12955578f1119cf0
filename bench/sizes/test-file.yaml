# The whole survey trains, and its balanced part is the fixed table of test rows.
format: 1
settings:
  seeds: 4
datasets:
  d:
    file: samples/brfss2015-full.csv.gz
    test_file: diabetes_binary_5050split_health_indicators_BRFSS2015.csv.zip
    target: Stroke
methods:
  FISTA:
    use: fista
items:
  - table: scores
