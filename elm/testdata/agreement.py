"""Prints the MCC and the kappa that validation_test.go expects."""
from sklearn.metrics import cohen_kappa_score, matthews_corrcoef

table = [[1, 4, 3], [3, 2, 2], [3, 2, 0]]
pairs = [(i, j) for i, row in enumerate(table) for j, n in enumerate(row) for _ in range(n)]
truth, answers = zip(*pairs)
print(100 * matthews_corrcoef(truth, answers), 100 * cohen_kappa_score(truth, answers))
