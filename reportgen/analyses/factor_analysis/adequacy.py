"""Whether a correlation matrix is worth factoring, and into how many factors."""

import numpy as np
from scipy.special import chdtri, ndtri

from reportgen.analyses.sample import Array
from reportgen.data.random.stream import Stream

SAMPLES = 500
QUANTILE = 0.95
_BATCH = 20


def sampling_adequacy(correlations: Array) -> tuple[float, Array]:
    """Kaiser's measure (KMO), overall and for each item."""
    inverse = np.linalg.inv(correlations)
    partial = inverse / np.sqrt(np.outer(inverse.diagonal(), inverse.diagonal()))
    plain, left = ((np.square(each - np.eye(len(each)))).sum(0) for each in (correlations, partial))
    by_item = np.divide(plain, plain + left, out=np.full(len(plain), 0.5), where=plain > 1e-20)
    return float(plain.sum() / (plain + left).sum()), by_item


def sphericity(correlations: Array, n: int) -> tuple[float, int]:
    """Bartlett's χ² and its df."""
    k = len(correlations)
    statistic = -(n - 1 - (2 * k + 5) / 6) * float(np.linalg.slogdet(correlations)[1])
    return statistic, k * (k - 1) // 2


def chance_eigenvalues(n: int, k: int, seed: int) -> Array:
    """What the eigenvalues of k uncorrelated normal variables rarely exceed (Horn 1965).

    Bartlett's decomposition gives each sample's cross-products at once, whatever n is.
    """
    stream, eigenvalues, diagonal = Stream(seed), [], np.arange(k)
    rows, columns = np.tril_indices(k, -1)
    for _ in range(SAMPLES // _BATCH):
        uniform = stream.take(_BATCH * k * k).reshape(_BATCH, k, k)
        root = np.zeros_like(uniform)
        root[:, rows, columns] = ndtri(uniform[:, rows, columns])
        squares = chdtri(n - 1 - diagonal, uniform[:, diagonal, diagonal])
        root[:, diagonal, diagonal] = np.sqrt(squares)
        root /= np.linalg.norm(root, axis=2, keepdims=True)
        eigenvalues.append(np.linalg.eigvalsh(root @ root.mT))
    return np.asarray(np.quantile(np.vstack(eigenvalues), QUANTILE, axis=0)[::-1])
