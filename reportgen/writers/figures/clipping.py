"""What we take from matplotlib for every figure: clipping and simplifying paths.

Its Figure and Axes would cost more than all the rest of a page, and would obey a matplotlibrc.
"""

import os
import sys
from contextlib import suppress

import numpy as np

from reportgen.writers.figures.scene import Array, Rect

# A notebook names its backend to every program it starts, and matplotlib won't load if it lacks it.
_backend = "" if "matplotlib" in sys.modules else os.environ.pop("MPLBACKEND", "")
try:
    import matplotlib
    from matplotlib.path import Path
    from matplotlib.transforms import Bbox
finally:
    if _backend:
        os.environ["MPLBACKEND"] = _backend
if _backend:
    with suppress(ValueError):
        matplotlib.rcParams["backend"] = _backend

_TOLERANCE = 0.08  # in points: a line may stray this far when it is simplified


def visible_parts(points: Array, within: Rect) -> tuple[Array, ...]:
    """A line cut to a rectangle and at its gaps, without the corners that no eye would see."""
    if len(points) < 2:
        return ()
    path = Path(points)
    path.simplify_threshold = _TOLERANCE
    # matplotlib widens the rectangle by 1 on each side.
    clip = (within.left + 1, within.top + 1, within.right - 1, within.bottom - 1)
    cleaned = path.cleaned(remove_nans=True, clip=clip, simplify=True)
    codes = np.asarray(cleaned.codes)
    vertices = np.asarray(cleaned.vertices)[codes != Path.STOP]
    parts = np.split(vertices, np.flatnonzero(codes == Path.MOVETO)[1:])
    return tuple(part for part in parts if len(part) > 1)


def visible_area(corners: Array, within: Rect) -> tuple[Array, ...]:
    """A polygon cut to a rectangle, and simplified."""
    if len(corners) < 3:
        return ()
    cut = Path(np.vstack([corners, corners[:1]])).clip_to_bbox(Bbox.from_extents(*within))
    return visible_parts(np.asarray(cut.vertices), within.widened(1))


def crosses(start: Array, end: Array, rect: Rect) -> bool:
    return Path([start, end]).intersects_bbox(Bbox.from_extents(*rect), filled=False)
