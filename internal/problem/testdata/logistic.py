"""Prints scikit-learn's answers for logistic_test.go, on the same table.

A ball's radius is the norm of a penalised solution, whose loss is then the least over that ball.
"""

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.utils.class_weight import compute_sample_weight


def report(classes: int, l1: float, l2: float, balanced: bool) -> None:
    i = np.arange(60)
    y = np.minimum(i % 5, classes - 1)
    h = np.column_stack([i * 7 % 11 / 4 - y, i * 5 % 13 / 8 + y % 2, i % 7 / 2, np.ones(60)])
    weights = compute_sample_weight("balanced" if balanced else None, y[:50])
    model = LogisticRegression(
        C=1 / (l1 + l2), l1_ratio=l1 / (l1 + l2), fit_intercept=False,
        solver="saga", tol=1e-14, max_iter=1_000_000, random_state=0,
    ).fit(h[:50], y[:50], sample_weight=weights)
    chances = model.predict_proba(h)
    loss = log_loss(y[:50], chances[:50], sample_weight=weights, normalize=False)
    norm1 = np.abs(model.coef_).sum()
    norm2 = np.linalg.norm(model.coef_)
    print(f"{classes=} {l1=} {l2=} {balanced=}")
    print(f"  objective {loss + l1 * norm1 + l2 / 2 * norm2**2:.12g}, loss {loss:.12g}")
    print(f"  norms {norm1:.12g} {norm2:.12g}, accuracy {100 * model.score(h[:50], y[:50]):g}")
    print(f"  test log loss {log_loss(y[50:], chances[50:]):.12g}")


if __name__ == "__main__":
    for count in 2, 3:
        report(count, 0.5, 0, balanced=False)
        report(count, 0.5, 2, balanced=True)
        report(count, 0, 2, balanced=False)
