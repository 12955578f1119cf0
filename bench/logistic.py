"""Does the work of logistic.yaml in tuned NumPy, with the stroke table in $REPRODUCE_DATA.

The hidden rows are stored by node and already signed, and the loop allocates nothing large.
"""

import numpy as np
import tables
from tables import Array

SEEDS, ITERATIONS, NODES, TRAIN, LAMBDA = 10, 900, 10, 56553, 1.0


def fista(signed: Array) -> Array:
    step = 4 / np.linalg.eigvalsh(signed @ signed.T)[-1]
    work = np.empty(signed.shape[1])
    x = y = np.zeros(NODES)
    q = 1.0
    for _ in range(ITERATIONS):
        np.dot(y, signed, out=work)
        np.exp(work, out=work)
        work += 1
        np.reciprocal(work, out=work)
        forward = y + step * (signed @ work)
        following = forward - forward.clip(-step * LAMBDA, step * LAMBDA)
        next_q = (1 + (1 + 4 * q * q) ** 0.5) / 2
        y = following + (q - 1) / next_q * (following - x)
        x = following
        q = next_q
    return x


def run(features: Array, labels: Array, seed: int) -> list[float]:
    random = np.random.default_rng(seed)
    order = random.permutation(len(labels))
    rows = features[order]
    low = rows[:TRAIN].min(axis=0)
    rows = (rows - low) / (rows[:TRAIN].max(axis=0) - low)
    weights = random.uniform(-1, 1, (NODES, rows.shape[1] + 1))
    signed = labels[order] / (1 + np.exp(-weights[:, :-1] @ rows.T - weights[:, -1:]))
    x = fista(np.ascontiguousarray(signed[:, :TRAIN]))
    margins = x @ signed
    losses = np.logaddexp(0, -margins)
    objective = losses[:TRAIN].sum() + LAMBDA * np.abs(x).sum()
    return [objective, losses[TRAIN:].mean(), 100 * (margins[TRAIN:] > 0).mean()]


if __name__ == "__main__":
    cells, classes = tables.stroke()
    signs = 2.0 * classes - 1
    print(np.median([run(cells, signs, seed) for seed in range(1, SEEDS + 1)], axis=0))
