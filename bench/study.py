"""Does the runs of examples/study.yaml in NumPy and scikit-learn, with a process for each core.

Gradients use the Gram matrix, and the three candidates of a penalty step together.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice, product

import numpy as np
import tables
from sklearn.linear_model import Ridge
from sklearn.metrics import matthews_corrcoef
from sklearn.model_selection import StratifiedKFold
from sklearn.neighbors import KNeighborsClassifier
from tables import Array, Labels
from threadpoolctl import threadpool_limits

DATASETS = ("iris", "heart", "diabetes")
SEEDS, FOLDS, INNER_FOLDS, NODES, ITERATIONS = 5, 10, 3, 30, 200
PENALTIES, NEIGHBOURS = [0.01, 0.1, 1.0], [5.0, 9.0, 15.0]


class Fold:
    """The rows of one split, filled and scaled by its training rows, and their hidden layer."""

    def __init__(self, x: Array, y: Labels, train: Labels, test: Labels, weights: Array) -> None:
        filled = np.where(np.isnan(x), np.nanmedian(x[train], axis=0), x)
        scaled = (filled - filled[train].mean(axis=0)) / filled[train].std(axis=0)
        self.size = len(train)
        order = np.concatenate([train, test])
        self.x, self.y = scaled[order], y[order]
        self.hidden = 1 / (1 + np.exp(-self.x @ weights[:-1] - weights[-1]))
        self.h = self.hidden[: self.size]
        self.targets = np.eye(y.max() + 1)[y[train]]
        self.gram, self.moment = 2 * self.h.T @ self.h, 2 * self.h.T @ self.targets
        self.lipschitz = float(np.linalg.eigvalsh(self.gram)[-1])

    def grad(self, x: Array) -> Array:
        return self.gram @ x - self.moment


@dataclass
class Lasso:
    fold: Fold
    penalty: Array

    def prox(self, c: float | Array, v: Array) -> Array:
        bound = c * self.penalty
        return v - np.minimum(np.maximum(v, -bound), bound)


def dot(a: Array, b: Array) -> Array:
    return np.asarray((a * b).sum(axis=(1, 2), keepdims=True))


def two_step(p: Lasso, x: Array) -> Iterator[Array]:
    c = 1 / p.fold.lipschitz
    last = before = x
    for n in range(1, ITERATIONS + 1):
        y = x + n / (n + 3) * (x - last) - 0.01 * (last - before)
        before, last, x = last, x, p.prox(c, y - c * p.fold.grad(y))
        yield x


def forward_backward(p: Lasso, x: Array) -> Iterator[Array]:
    c = 1 / p.fold.lipschitz
    while True:
        x = p.prox(c, x - c * p.fold.grad(x))
        yield x


def fista(p: Lasso, x: Array) -> Iterator[Array]:
    c, t, y = 1 / p.fold.lipschitz, 1.0, x
    while True:
        last, x = x, p.prox(c, y - c * p.fold.grad(y))
        next_t = (1 + (1 + 4 * t * t) ** 0.5) / 2
        y = x + (t - 1) / next_t * (x - last)
        t = next_t
        yield x


def tseng(p: Lasso, x: Array) -> Iterator[Array]:
    c = 0.7 / p.fold.lipschitz
    while True:
        g = p.fold.grad(x)
        y = p.prox(c, x - c * g)
        x = y - c * (p.fold.grad(y) - g)
        yield x


def adaptive_tseng(p: Lasso, x: Array) -> Iterator[Array]:
    s = np.full_like(p.penalty, 1 / p.fold.lipschitz)
    while True:
        g = p.fold.grad(x)
        y = p.prox(s, x - s * g)
        d, move = p.fold.grad(y) - g, y - x
        x = y - s * d
        s = np.fmin(s, 0.7 * np.sqrt(dot(move, move) / dot(d, d)))
        yield x


def projection_contraction(p: Lasso, x: Array) -> Iterator[Array]:
    c = 0.7 / p.fold.lipschitz
    while True:
        g = p.fold.grad(x)
        y = p.prox(c, x - c * g)
        d = x - y - c * (g - p.fold.grad(y))
        x = x - 1.5 * dot(x - y, d) / dot(d, d) * d
        yield x


METHODS: list[Callable[[Lasso, Array], Iterator[Array]]] = [
    two_step, forward_backward, fista, tseng, adaptive_tseng, projection_contraction,
]
RIDGE, KNN = len(METHODS), len(METHODS) + 1
CURVES = (0, 2)


def predict(method: int, fold: Fold, values: list[float], final: bool) -> Labels:
    """Returns the answers for each value, or for each iterate of a final run that is drawn."""
    rows = slice(0 if final else fold.size, None)
    if method == KNN:
        models = [KNeighborsClassifier(int(k)) for k in values]
        known, labels = fold.x[: fold.size], fold.y[: fold.size]
        return np.array([m.fit(known, labels).predict(fold.x[rows]) for m in models])
    if method == RIDGE:
        fits = [Ridge(a, fit_intercept=False).fit(fold.h, fold.targets) for a in values]
        points = np.array([fit.coef_.T for fit in fits])
    else:
        start = np.zeros((len(values), *fold.moment.shape))
        problem = Lasso(fold, np.reshape(values, (-1, 1, 1)))
        iterates = list(islice(METHODS[method](problem, start), ITERATIONS))
        points = np.concatenate(iterates) if final and method in CURVES else iterates[-1]
    return np.asarray((fold.hidden[rows] @ points).argmax(axis=2))


def scores(method: int, fold: Fold, inner: list[Fold]) -> list[float]:
    values = NEIGHBOURS if method == KNN else PENALTIES
    trials = [(predict(method, f, values, False) == f.y[f.size :]).mean(axis=1) for f in inner]
    chosen = values[int(np.mean(trials, axis=0).argmax())]
    answers = predict(method, fold, [chosen], True)
    right = answers == fold.y
    train, test = right[:, : fold.size].mean(axis=1), right[:, fold.size :].mean(axis=1)
    return [train[-1], test[-1], matthews_corrcoef(fold.y[fold.size :], answers[-1, fold.size :])]


def run(job: tuple[str, int]) -> Array:
    name, seed = job
    x, y = tables.builtin(name)
    weights = np.random.default_rng(seed).uniform(-1, 1, (x.shape[1] + 1, NODES))
    table = []
    with threadpool_limits(1):
        for train, test in StratifiedKFold(FOLDS, shuffle=True, random_state=seed).split(x, y):
            splits = StratifiedKFold(INNER_FOLDS, shuffle=True, random_state=seed)
            parts = splits.split(train, y[train])
            inner = [Fold(x, y, train[a], train[b], weights) for a, b in parts]
            fold = Fold(x, y, train, test, weights)
            table.append([scores(method, fold, inner) for method in range(KNN + 1)])
    return np.asarray(100 * np.mean(table, axis=0))


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        means = np.array(list(pool.map(run, product(DATASETS, range(SEEDS)))))
    for dataset, by_seed in zip(DATASETS, np.split(means, len(DATASETS))):
        print(dataset, by_seed.mean(axis=0).T.round(1), sep="\n")
