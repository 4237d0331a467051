"""Solves (Λ'Z'ZΛ + I) u = b, the costly step in fitting a mixed model."""

import numpy as np
from scipy import sparse

from reportgen.analyses.sample import Array

# A sparse factorisation wins when fewer than one in this many of the links between the first
# grouping and the others exist, as in nested designs.
_SPARSE_BEYOND = 50
_MOST_DENSE_ENTRIES = 20_000_000


class System:
    """The first term's effects come first, and don't touch from group to group."""

    def __init__(self, products: sparse.csr_array, n_groups: int, width: int) -> None:
        self._products, self._width = products, width
        self._size = size = n_groups * width
        links = products[:size, size:]
        entries = products.shape[0] * links.shape[1]
        self._is_dense = entries <= min(_SPARSE_BEYOND * links.nnz, _MOST_DENSE_ENTRIES)
        if self._is_dense:
            stacked = products[:size, :size] @ np.tile(np.eye(width), (n_groups, 1))
            self._blocks = stacked.reshape(n_groups, width, width)
            self._links, self._rest = links.toarray(), products[size:, size:].toarray()

    def solve(self, scaling: sparse.csr_array, right: Array) -> tuple[Array, float]:
        """u, and the log of the matrix's determinant."""
        return (self._by_blocks if self._is_dense else self._by_sparse_lu)(scaling, right)

    def _by_blocks(self, scaling: sparse.csr_array, right: Array) -> tuple[Array, float]:
        """Eliminates the first term's groups all at once, and solves their Schur complement."""
        size, width = self._size, self._width
        first, others = scaling[:width, :width].toarray(), scaling[size:, size:]
        roots = np.linalg.cholesky(first.T @ self._blocks @ first + np.eye(width))
        inverses = np.linalg.inv(roots)

        def by_group(blocks: Array, rows: Array) -> Array:
            return (blocks @ rows.reshape(len(blocks), width, rows.shape[1])).reshape(rows.shape)

        links, upper = by_group(inverses @ first.T, self._links), by_group(inverses, right[:size])
        complement = others.T @ (self._rest - links.T @ links) @ others + np.eye(links.shape[1])
        lower = np.linalg.solve(complement, right[size:] - others.T @ (links.T @ upper))
        upper = by_group(inverses.swapaxes(1, 2), upper - links @ (others @ lower))
        pivots = [roots.diagonal(0, 1, 2).ravel(), np.linalg.cholesky(complement).diagonal()]
        return np.vstack([upper, lower]), 2 * float(np.log(np.concatenate(pivots)).sum())

    def _by_sparse_lu(self, scaling: sparse.csr_array, right: Array) -> tuple[Array, float]:
        from scipy.sparse.linalg import splu

        matrix = scaling.T @ self._products @ scaling + sparse.eye_array(len(right))
        factored = splu(
            sparse.csc_array(matrix),
            "NATURAL",
            diag_pivot_thresh=0,
            options={"SymmetricMode": True},
        )
        return factored.solve(right), float(np.log(np.abs(factored.U.diagonal())).sum())
