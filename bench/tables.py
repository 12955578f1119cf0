"""Reads the tables that the NumPy twins learn from, as features and a class number for each row."""

import os
import zipfile
from pathlib import Path

import numpy as np
import numpy.typing as npt

Array = npt.NDArray[np.float64]
Labels = npt.NDArray[np.intp]

STROKE = "diabetes_binary_5050split_health_indicators_BRFSS2015.csv"
UNUSED = {"Stroke", "AnyHealthcare", "NoDocbcCost", "Education", "Income"}


def stroke() -> tuple[Array, Labels]:
    """Reads the table in $REPRODUCE_DATA."""
    with zipfile.ZipFile(Path(os.environ["REPRODUCE_DATA"], STROKE + ".zip")) as archive:
        header, *lines = archive.read(STROKE).decode().splitlines()
    names = header.split(",")
    cells = np.loadtxt(lines, delimiter=",")
    features = cells[:, [name not in UNUSED for name in names]]
    return features, cells[:, names.index("Stroke")].astype(np.intp)


def builtin(name: str) -> tuple[Array, Labels]:
    """Reads a table of data/, where a missing cell is NaN."""
    cells = np.loadtxt(f"data/{name}.csv", delimiter=",", dtype=str, skiprows=1)
    features = np.where(cells[:, :-1] == "?", "nan", cells[:, :-1])
    return features.astype(float), np.unique(cells[:, -1], return_inverse=True)[1]
