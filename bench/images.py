"""Does the work of images/JOB.yaml in tuned NumPy.

usage: images.py JOB, which is deblur, motion, colour, ssim or large

The boundary is periodic, so the blur and its adjoint are one product between two FFTs. The time
does not depend on the pixels, which are random here. Each core has a process.
"""

import multiprocessing
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass

os.environ["OPENBLAS_NUM_THREADS"] = "1"

import numpy as np
import numpy.typing as npt
import scipy.fft
import scipy.ndimage

Array = npt.NDArray[np.float64]

LEVELS, NOISE, LAMBDA = 3, 1e-3, 2e-5


def bell(size: int, sd: float) -> Array:
    weights = np.exp(-0.5 * ((np.arange(size) - size // 2) / sd) ** 2)
    return weights / weights.sum()


@dataclass
class Job:
    kernel: Array
    shape: tuple[int, int, int] = (1, 512, 512)
    iterations: int = 200
    metric: str = "psnr"


GAUSSIAN = np.outer(bell(9, 4), bell(9, 4))
JOBS = {
    "deblur": Job(GAUSSIAN),
    # An FFT takes as long for any kernel, so a plain diagonal stands for the motion.
    "motion": Job(np.eye(15)[::-1] / 15),
    "colour": Job(GAUSSIAN, shape=(3, 512, 512)),
    "ssim": Job(GAUSSIAN, metric="ssim"),
    "large": Job(GAUSSIAN, shape=(1, 2048, 2048), iterations=25),
}


def corners(area: Array) -> list[Array]:
    """Returns views of the four pixels of every 2 × 2 square."""
    return [area[:, row::2, column::2] for row in (0, 1) for column in (0, 1)]


def quarters(area: Array) -> list[Array]:
    return [quarter for half in np.split(area, 2, 1) for quarter in np.split(half, 2, 2)]


def mix(sources: list[Array], targets: list[Array]) -> None:
    """Applies the orthonormal Hadamard matrix of order 4. The two lists may share memory."""
    upper = sources[0] + sources[1], sources[0] - sources[1]
    lower = sources[2] + sources[3], sources[2] - sources[3]
    for side in (0, 1):
        np.add(upper[side], lower[side], out=targets[side])
        np.subtract(upper[side], lower[side], out=targets[2 + side])
    for target in targets:
        target *= 0.5


def areas(image: Array) -> list[Array]:
    _, rows, columns = image.shape
    return [image[:, : rows >> level, : columns >> level] for level in range(LEVELS)]


def to_coefficients(image: Array) -> Array:
    """Transforms the image in place."""
    for area in areas(image):
        mix(corners(area), quarters(area))
    return image


def to_pixels(coefficients: Array) -> Array:
    image = coefficients.copy()
    for area in reversed(areas(image)):
        mix(quarters(area), corners(area))
    return image


def filtered(response: Array | npt.NDArray[np.complex128], image: Array) -> Array:
    spectrum = scipy.fft.rfft2(image)
    spectrum *= response
    return np.asarray(scipy.fft.irfft2(spectrum, overwrite_x=True))


def psnr_against(original: Array) -> Callable[[Array], float]:
    exact = to_coefficients(original.copy())

    def psnr(x: Array) -> float:
        error = (x - exact).ravel()
        return float(10 * np.log10(error.size / (error @ error)))

    return psnr


def ssim_against(original: Array) -> Callable[[Array], float]:
    window = bell(11, 1.5)

    def local_mean(image: Array) -> Array:
        down = scipy.ndimage.correlate1d(image, window, 1, mode="nearest")
        return np.asarray(scipy.ndimage.correlate1d(down, window, 2, mode="nearest"))

    known_mean = local_mean(original)
    known_variance = local_mean(original**2) - known_mean**2

    def ssim(x: Array) -> float:
        image = to_pixels(x)
        mean = local_mean(image)
        variance = local_mean(image**2) - mean**2
        covariance = local_mean(image * original) - mean * known_mean
        brightness = (2 * mean * known_mean + 1e-4) / (mean**2 + known_mean**2 + 1e-4)
        structure = (2 * covariance + 9e-4) / (variance + known_variance + 9e-4)
        return float(np.mean(brightness * structure))

    return ssim


def run(job: Job, seed: int, inertial: bool) -> list[float]:
    random = np.random.default_rng(seed)
    original = random.random(job.shape)
    centred = np.zeros(job.shape[1:])
    size = len(job.kernel)
    centred[:size, :size] = job.kernel
    # Both kernels look the same when turned around, so their response is real.
    response = scipy.fft.rfft2(np.roll(centred, -(size // 2), (0, 1))).real
    observed = filtered(response, original) + random.normal(0, NOISE, job.shape)
    pull = to_coefficients(filtered(response, observed))
    # With the step 1, the whole gradient step is one filter and one sum.
    remainder = 1 - response**2
    score = {"psnr": psnr_against, "ssim": ssim_against}[job.metric](original)
    x = y = to_coefficients(observed)
    q = 1.0
    curve = []
    for _ in range(job.iterations):
        following = to_coefficients(filtered(remainder, to_pixels(y)))
        following += pull
        following -= following.clip(-LAMBDA, LAMBDA)
        next_q = (1 + (1 + 4 * q * q) ** 0.5) / 2
        y = following + (q - 1) / next_q * (following - x) if inertial else following
        x = following
        q = next_q
        curve.append(score(x))
    return curve


if __name__ == "__main__":
    runs = [(JOBS[sys.argv[1]], seed, inertial) for inertial in (True, False) for seed in (1, 2)]
    with multiprocessing.get_context("fork").Pool() as pool:
        print([curve[-1] for curve in pool.starmap(run, runs, chunksize=1)])
