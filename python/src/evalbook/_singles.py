"""A 32-bit 0.7 as 0.7 rather than 0.699999988, so that it meets a threshold of 0.7."""

from __future__ import annotations

import re
import struct
import sys
from typing import Any

DIGITS = (6, 7, 8, 9)
# A double holds every power of ten up to this one.
MOST_PLACES = 22
# Arrow calls it "float", as in float[pyarrow] and list<item: float>.
SINGLE_TYPE = re.compile(r"[Ff]loat32|^float\b|[ =]float[>,]")


def holds_singles(array: Any) -> bool:
    dtype = getattr(array, "dtype", getattr(array, "type", ""))
    return bool(SINGLE_TYPE.search(str(getattr(getattr(dtype, "categories", None), "dtype", dtype))))


def shortened(value: Any) -> Any:
    """A number, or lists of them, with the fewest digits that give the same 32 bits."""
    if isinstance(value, list):
        return [shortened(item) for item in value]
    if not isinstance(value, float):
        return value
    candidates = (float(f"{value:.{digits}g}") for digits in DIGITS)
    return next((own for own in candidates if struct.pack("f", own) == struct.pack("f", value)), value)


def shortened_at_once(array: Any) -> Any:
    """The same for a whole array of NumPy's float32, at far less cost. Any other is returned as it is."""
    numpy = sys.modules.get("numpy")
    if numpy is None or str(getattr(array, "dtype", "")) != "float32":
        return array
    # A masked cell is None in the list, and so NaN.
    exact = short = numpy.array(array.tolist(), dtype=float)
    with numpy.errstate(all="ignore"):
        exponents = numpy.floor(numpy.log10(abs(exact)))
        for digits in reversed(DIGITS):
            scales = 10 ** numpy.clip(digits - 1 - exponents, 0, MOST_PLACES)
            rounded = numpy.rint(exact * scales) / scales
            short = numpy.where(rounded.astype("float32") == exact, rounded, short)
    return short
