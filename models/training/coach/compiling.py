"""Numba for the self-play loops. Without it they run as they stand, which is enough to test them."""

from collections.abc import Callable
from importlib.util import find_spec
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int16]
_Function = TypeVar("_Function", bound=Callable[..., object])

HAS_NUMBA = find_spec("numba") is not None


def compiled(function: _Function) -> _Function:
    """Compiles a function with Numba.

    The function may make no arrays: counting references to each row would double the time.
    """
    if not HAS_NUMBA:
        return function
    from numba import njit

    return cast(_Function, njit(_nrt=False, error_model="numpy")(function))
