"""Writes frames, arrays and lists as files, without importing the libraries that made them."""

from __future__ import annotations

import json
import math
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ._command import InputError
from ._singles import holds_singles, shortened, shortened_at_once

Columns = dict[str, list[Any]]
SHAPES = "Give a pandas or polars DataFrame, a dict of columns, a list of dicts, or the path of a file."
PLAIN_TYPES = {str, int, bool, type(None)}
PIECE_ROWS = 16_384
NEEDS_QUOTES = re.compile(r'[",\r\n]')
POLARS_PLAIN = re.compile(r"U?Int\d|Float(32|64)|String|Categorical|Enum|Boolean|Date$")


def columns_of(table: Any) -> Columns:
    return {name: cells_of(array, name) for name, array in arrays_of(table).items()}


def arrays_of(table: Any) -> dict[str, Any]:
    """Each column as its library holds it. A pandas index is a column if it has a name."""
    if hasattr(table, "reset_index") and hasattr(table, "columns"):
        levels = [name for name in table.index.names if name is not None and name not in table.columns]
        table = table.reset_index(levels) if levels else table
    names = getattr(getattr(table, "dtype", None), "names", None) or getattr(table, "columns", None)
    if isinstance(table, Mapping):
        names = table.keys()
    if names is not None:
        if len(set(map(str, names))) < len(names):
            raise InputError("two columns have the same name.\n  Rename one of them.")
        return {str(name): table[name] for name in names}
    if isinstance(table, (list, tuple)) and all(isinstance(row, Mapping) for row in table):
        keys = dict.fromkeys(key for row in table for key in row)
        return {str(key): [row.get(key) for row in table] for key in keys}
    raise InputError(f"the data is a {type(table).__name__}, which is not a table.\n  {SHAPES}")


def cells_of(array: Any, name: str) -> list[Any]:
    """One plain value for each row. Rows are taken in order, whatever their index."""
    if isinstance(array, (str, bytes, Mapping, set)) or not isinstance(array, Iterable):
        raise InputError(
            f"{name} is a {type(array).__name__}.\n  Give an array or a list, with one value for each row."
        )
    shape = getattr(array, "shape", ())
    cells = rows_of(array) if hasattr(array, "columns") else plain(shortened_at_once(array))
    # A model's output often has the shape (n, 1).
    return [cell[0] for cell in cells] if tuple(shape[1:]) == (1,) else list(cells)


def rows_of(frame: Any) -> list[list[Any]]:
    """A column at a time, since one array of them all may widen 32-bit numbers."""
    is_pandas = hasattr(frame, "items")
    columns = [column for _, column in frame.items()] if is_pandas else [column.to_numpy() for column in frame]
    return list(map(list, zip(*(plain(shortened_at_once(column)) for column in columns))))


def plain(value: Any) -> Any:
    """Text, numbers, lists and dicts alone, with None for every kind of missing value."""
    if type(value) in PLAIN_TYPES:
        return value
    # A call for each cell would take longer than all the rest.
    if type(value) is list and (others := set(map(type, value)) - PLAIN_TYPES) <= {float}:
        return [item if item == item else None for item in value] if others else value
    if isinstance(value, float):
        return None if math.isnan(value) else float(value)
    if isinstance(value, Mapping):
        return {str(plain(key)): plain(item) for key, item in value.items()}
    convert = getattr(value, "tolist", None) or getattr(value, "to_list", None) or getattr(value, "to_pylist", None)
    if convert:
        converted = plain(convert())
        return shortened(converted) if holds_singles(value) else converted
    if isinstance(value, Iterable) and not isinstance(value, (str, bytes)):
        return [plain(item) for item in value]
    return None if type(value).__name__ in ("NAType", "NaTType") else str(value)


def write_table(table: Any, stem: Path) -> Path:
    """As CSV, which is read fastest, unless a cell holds a list or a dict."""
    if is_plain_polars(table):
        return write_polars(table, stem.with_name(f"{stem.name}.csv"))
    columns = columns_of(table)
    sizes = {name: len(cells) for name, cells in columns.items()}
    if len(set(sizes.values())) > 1:
        found = ", ".join(f"{name} has {size:,}" for name, size in sizes.items())
        raise InputError(f"the columns differ in length: {found}.\n  Give one value for each row.")
    is_nested = any({list, dict} & set(map(type, cells)) for cells in columns.values())
    path = stem.with_name(stem.name + (".jsonl" if is_nested else ".csv"))
    with path.open("w", encoding="utf-8", newline="") as file:
        if is_nested:
            file.writelines(json.dumps(dict(zip(columns, row))) + "\n" for row in zip(*columns.values()))
        else:
            file.writelines(csv_pieces(columns))
    return path


def csv_pieces(columns: Columns) -> Iterator[str]:
    """What the csv module writes, which would search every number for characters to quote."""
    # A row of one empty cell would be a blank line.
    missing = '""' if len(columns) == 1 else ""
    yield ",".join(fields_of(list(columns), missing)) + "\r\n"
    for start in range(0, len(next(iter(columns.values()), [])), PIECE_ROWS):
        fields = (fields_of(cells[start : start + PIECE_ROWS], missing) for cells in columns.values())
        yield "\r\n".join(map(",".join, zip(*fields))) + "\r\n"


def fields_of(cells: list[Any], missing: str) -> list[str]:
    texts = [missing if cell is None or cell == "" else f"{cell}" for cell in cells]
    if str not in set(map(type, cells)) or not NEEDS_QUOTES.search("".join(texts)):
        return texts
    return [
        '"' + text.replace('"', '""') + '"' if cell and NEEDS_QUOTES.search(text) else text
        for cell, text in zip(cells, texts)
    ]


def is_plain_polars(table: Any) -> bool:
    """Whether it is a frame whose cells polars spells as Python does. It writes those ten times as fast."""
    is_frame = isinstance(table, getattr(sys.modules.get("polars"), "DataFrame", ()))
    return is_frame and table.width > 1 and all(POLARS_PLAIN.match(str(dtype)) for dtype in table.dtypes)


def write_polars(frame: Any, path: Path) -> Path:
    def spelt(column: Any) -> Any:
        if str(column.dtype) == "Boolean":
            return column.cast(str).str.to_titlecase()
        return column.fill_nan(None) if str(column.dtype).startswith("Float") else column

    # Renamed meanwhile, since polars takes a name such as ^a$ for a pattern.
    type(frame)({column.name: spelt(column.alias("cells")) for column in frame}).write_csv(path)
    return path
