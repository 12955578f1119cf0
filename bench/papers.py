"""Does the work of stroke.yaml or bilevel.yaml in tuned NumPy.

usage: papers.py JOB, which is stroke or bilevel

A gradient step is one product with a matrix that is made beforehand. All iterates are scored
together, a few rows at a time, and each core has a process.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable
from functools import partial

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import tables
from tables import Array, Labels

SEEDS = 100
ROWS_AT_ONCE = 128
# Each table has its training rows, hidden nodes and iterations.
SIZES = {
    "stroke": (56553, 10, 900),
    "iris": (105, 30, 300),
    "heart": (213, 60, 100),
    "diabetes": (538, 100, 200),
}
loaded: dict[str, tuple[Array, Labels]] = {}

Step = Callable[[Array], Array]
# A method takes the forward-backward step, n, the iterate and its last move.
Method = Callable[[Step, int, Array, Array], Array]


def nesterov_weights(count: int) -> list[float]:
    q = [1.0]
    for _ in range(count):
        q.append(0.5 + (0.25 + q[-1] ** 2) ** 0.5)
    return [0.0] + [(q[k] - 1) / q[k + 1] for k in range(count)]


NESTEROV = nesterov_weights(900)


def imfb(step: Step, n: int, x: Array, move: Array) -> Array:
    return step(x + 0.999 * NESTEROV[n] * move)


def mfb(step: Step, n: int, x: Array, move: Array) -> Array:
    middle = 0.001 * x + 0.999 * step(x + NESTEROV[n] * move)
    return 0.001 * step(x) + 0.999 * step(middle)


def is_star_fb(step: Step, n: int, x: Array, move: Array) -> Array:
    ahead = x + NESTEROV[n] * move
    first = step(ahead)
    second = 0.001 * first + 0.999 * step(0.001 * ahead + 0.999 * first)
    return 0.001 * first + 0.999 * step(second)


def extrapolated(x: Array, move: Array, weight: float, reach: float) -> Array:
    length = float(np.vdot(move, move)) ** 0.5
    return x + min(weight, reach / length) * move if length else x


def big_sam(step: Step, n: int, x: Array, move: Array, inertial: Callable[[int], bool]) -> Array:
    y = extrapolated(x, move, n / (n + 2), 0.8 / n**0.01) if inertial(n) else x
    return 0.8 * 0.99 * y + 0.2 * step(y)


def ibig_mspa(step: Step, n: int, x: Array, move: Array) -> Array:
    alpha = 1 / (50 * n)
    z = (1 - 0.01 * alpha) * extrapolated(x, move, NESTEROV[n], alpha * 1e20 / n)
    w = (z + step(z)) / 2
    return (w + step(w)) / 2


def hidden_rows(name: str, seed: int) -> tuple[Array, Labels]:
    """Returns the shuffled rows, of which the first are for training."""
    features, labels = loaded[name]
    train, nodes, _ = SIZES[name]
    random = np.random.default_rng(seed)
    order = random.permutation(len(labels))
    rows = features.take(order, axis=0)
    least = rows[:train].min(axis=0)
    spans = rows[:train].max(axis=0) - least
    weights = random.uniform(-1, 1, (len(spans) + 1, nodes))
    scaled_weights = -weights[:-1] / spans[:, None]
    hidden = rows @ scaled_weights
    hidden -= least @ scaled_weights + weights[-1]
    np.exp(hidden, out=hidden)
    hidden += 1
    return np.reciprocal(hidden, out=hidden), labels[order]


def lasso_step(hidden: Array, targets: Array, penalty: float) -> Step:
    """Returns the step of length 1/L on half the squared error, for points with a row an output."""
    gram = hidden.T @ hidden
    lipschitz = np.linalg.eigvalsh(gram)[-1]
    keep = np.eye(len(gram)) - gram / lipschitz
    pull = targets.T @ hidden / lipschitz
    level = penalty / lipschitz

    def step(x: Array) -> Array:
        forward = x @ keep
        forward += pull
        forward -= np.minimum(np.maximum(forward, -level), level)
        return forward

    return step


def iterates(method: Method, step: Step, start: Array, count: int) -> Array:
    path = np.empty((count, *start.shape))
    previous = x = start
    for n in range(1, count + 1):
        previous, x = x, method(step, n, x, x - previous)
        path[n - 1] = x
    return path


def stroke(seed: int) -> float:
    train, nodes, count = SIZES["stroke"]
    hidden, labels = hidden_rows("stroke", seed)
    step = lasso_step(hidden[:train], labels[:train].astype(float), 1)
    by_class = [hidden[train:][labels[train:] == label] for label in (0, 1)]
    for method in (imfb, mfb, is_star_fb):
        path = iterates(method, step, np.zeros(nodes), count).T.copy()
        positives = np.zeros((2, count), int)
        for total, rows in zip(positives, by_class):
            for top in range(0, len(rows), ROWS_AT_ONCE):
                above = rows[top : top + ROWS_AT_ONCE] @ path > 0.5
                total += np.add.reduce(above.view(np.uint8), axis=0, dtype=np.uint8)
    return float(len(by_class[0]) - positives[0, -1] + positives[1, -1]) / len(labels[train:])


def correct(path: Array, hidden: Array, labels: Labels) -> Array:
    """Says, for each iterate and row, whether no class scores higher than the row's own."""
    scores = path.transpose(1, 0, 2).reshape(-1, path.shape[2]) @ hidden.T
    scores = scores.reshape(path.shape[1], len(path), -1)
    best = scores.max(axis=0)
    hits = [(own == best) & (labels == label) for label, own in enumerate(scores)]
    return np.asarray(np.logical_or.reduce(hits))


def bilevel(seed: int) -> float:
    rules: list[Callable[[int], bool]] = [lambda n: False, lambda n: True, lambda n: n % 2 == 1]
    methods: list[Method] = [partial(big_sam, inertial=rule) for rule in rules]
    for name in ("iris", "heart", "diabetes"):
        train, nodes, count = SIZES[name]
        hidden, labels = hidden_rows(name, seed)
        targets = np.eye(labels.max() + 1)[labels[:train]]
        step = lasso_step(hidden[:train], targets, 1e-5 / 2)
        for method in [*methods, ibig_mspa]:
            path = iterates(method, step, np.zeros((targets.shape[1], nodes)), count)
            hits = correct(path, hidden, labels)
            curves = [np.count_nonzero(part, axis=1) for part in np.hsplit(hits, [train])]
    return float(curves[1][-1]) / len(labels[train:])


if __name__ == "__main__":
    job = {"stroke": stroke, "bilevel": bilevel}[sys.argv[1]]
    if job is stroke:
        loaded["stroke"] = tables.stroke()
    else:
        for table in ("iris", "heart", "diabetes"):
            cells, classes = tables.builtin(table)
            loaded[table] = np.where(np.isnan(cells), np.nanmedian(cells, axis=0), cells), classes
    with multiprocessing.get_context("fork").Pool() as pool:
        accuracies = pool.map(job, range(1, SEEDS + 1))
    print(f"The last method's mean test accuracy is {100 * np.mean(accuracies):.2f}%.")
