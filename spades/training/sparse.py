"""The first and last layers, compiled. Few inputs are on and few moves are legal, so both are sparse."""

import numpy as np
from numba import njit

from spades.training.simulator import Array


@njit(fastmath=True, nogil=True)
def sum_rows(weights: Array, inputs: Array, counts: Array) -> Array:
    sums = np.zeros((len(inputs), weights.shape[1]), np.float32)
    for sample in range(len(inputs)):
        on, count = inputs[sample], counts[sample]
        # Four rows at a time, to load and store the sum less often.
        for at in range(0, count - 3, 4):
            a, b, c, d = on[at], on[at + 1], on[at + 2], on[at + 3]
            for unit in range(weights.shape[1]):
                sums[sample, unit] += (
                    weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
                )
        for at in range(count - count % 4, count):
            a = on[at]
            for unit in range(weights.shape[1]):
                sums[sample, unit] += weights[a, unit]
    return sums


@njit(fastmath=True, nogil=True)
def sum_rows_gradient(rows: int, inputs: Array, counts: Array, upstream: Array) -> Array:
    """The same sum the other way round: for each input, over the samples that have it on."""
    gradient = np.zeros((rows, upstream.shape[1]), np.float32)
    chunk = 256  # Samples whose gradients fit in the cache together.
    samples = np.empty((rows, chunk), np.uint16)
    for start in range(0, len(inputs), chunk):
        found = np.zeros(rows, np.int64)
        for sample in range(start, min(start + chunk, len(inputs))):
            for at in range(counts[sample]):
                row = inputs[sample, at]
                samples[row, found[row]] = sample - start
                found[row] += 1
        gradient += sum_rows(upstream[start : start + chunk], samples, found)
    return gradient


@njit(fastmath=True, nogil=True)
def score_options(hidden: Array, weights: Array, options: Array, counts: Array) -> Array:
    scores = np.zeros(options.shape[:2], np.float32)
    for sample in range(len(hidden)):
        for at in range(counts[sample]):
            a, b = options[sample, at, 1], options[sample, at, 2]
            c, d = options[sample, at, 3], options[sample, at, 4]
            total = np.float32(0)
            for unit in range(hidden.shape[1]):
                traits = weights[a, unit] + weights[b, unit] + weights[c, unit] + weights[d, unit]
                total += hidden[sample, unit] * traits
            scores[sample, at] = total
    return scores


@njit(fastmath=True, nogil=True)
def score_options_gradients(
    hidden: Array, weights: Array, options: Array, counts: Array, upstream: Array
) -> tuple[Array, Array]:
    to_hidden, to_weights = np.zeros_like(hidden), np.zeros_like(weights)
    for sample in range(len(hidden)):
        for at in range(counts[sample]):
            slope = upstream[sample, at]
            for part in range(1, options.shape[2]):
                trait = options[sample, at, part]
                for unit in range(hidden.shape[1]):
                    to_hidden[sample, unit] += slope * weights[trait, unit]
                    to_weights[trait, unit] += slope * hidden[sample, unit]
    return to_hidden, to_weights
