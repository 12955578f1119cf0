# Ranks and a profile over 50 data sets.
format: 1
settings:
  seeds: 20
  nodes: 30
  iterations: 200
datasets:
  d1: {synthetic: {rows: 307, features: 6}}
  d2: {synthetic: {rows: 314, features: 7}}
  d3: {synthetic: {rows: 321, features: 8}}
  d4: {synthetic: {rows: 328, features: 9}}
  d5: {synthetic: {rows: 335, features: 10}}
  d6: {synthetic: {rows: 342, features: 11}}
  d7: {synthetic: {rows: 349, features: 12}}
  d8: {synthetic: {rows: 356, features: 13}}
  d9: {synthetic: {rows: 363, features: 5}}
  d10: {synthetic: {rows: 370, features: 6}}
  d11: {synthetic: {rows: 377, features: 7}}
  d12: {synthetic: {rows: 384, features: 8}}
  d13: {synthetic: {rows: 391, features: 9}}
  d14: {synthetic: {rows: 398, features: 10}}
  d15: {synthetic: {rows: 405, features: 11}}
  d16: {synthetic: {rows: 412, features: 12}}
  d17: {synthetic: {rows: 419, features: 13}}
  d18: {synthetic: {rows: 426, features: 5}}
  d19: {synthetic: {rows: 433, features: 6}}
  d20: {synthetic: {rows: 440, features: 7}}
  d21: {synthetic: {rows: 447, features: 8}}
  d22: {synthetic: {rows: 454, features: 9}}
  d23: {synthetic: {rows: 461, features: 10}}
  d24: {synthetic: {rows: 468, features: 11}}
  d25: {synthetic: {rows: 475, features: 12}}
  d26: {synthetic: {rows: 482, features: 13}}
  d27: {synthetic: {rows: 489, features: 5}}
  d28: {synthetic: {rows: 496, features: 6}}
  d29: {synthetic: {rows: 503, features: 7}}
  d30: {synthetic: {rows: 510, features: 8}}
  d31: {synthetic: {rows: 517, features: 9}}
  d32: {synthetic: {rows: 524, features: 10}}
  d33: {synthetic: {rows: 531, features: 11}}
  d34: {synthetic: {rows: 538, features: 12}}
  d35: {synthetic: {rows: 545, features: 13}}
  d36: {synthetic: {rows: 552, features: 5}}
  d37: {synthetic: {rows: 559, features: 6}}
  d38: {synthetic: {rows: 566, features: 7}}
  d39: {synthetic: {rows: 573, features: 8}}
  d40: {synthetic: {rows: 580, features: 9}}
  d41: {synthetic: {rows: 587, features: 10}}
  d42: {synthetic: {rows: 594, features: 11}}
  d43: {synthetic: {rows: 601, features: 12}}
  d44: {synthetic: {rows: 608, features: 13}}
  d45: {synthetic: {rows: 615, features: 5}}
  d46: {synthetic: {rows: 622, features: 6}}
  d47: {synthetic: {rows: 629, features: 7}}
  d48: {synthetic: {rows: 636, features: 8}}
  d49: {synthetic: {rows: 643, features: 9}}
  d50: {synthetic: {rows: 650, features: 10}}
methods:
  fista: {use: fista}
  proximal-gradient: {use: proximal-gradient}
  tseng: {use: tseng}
  extragradient: {use: extragradient}
items:
  - table: ranks
    metric: test_accuracy
  - figure: profile
    metric: test_accuracy
