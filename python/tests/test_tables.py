import csv
import io
import math
from datetime import date

import numpy as np
import pandas as pd
import polars as pl
import pytest

from evalbook._singles import shortened, shortened_at_once
from evalbook._tables import PIECE_ROWS, cells_of, write_table

COLUMNS = {
    'a "b", c': ["x", "", None, 'say "hi"', "a,b", "two\nlines", "\r", "é"],
    "^.*$": [0.1, 1.0, None, math.nan, math.inf, -0.5, 1 / 3, 123456.75],
    "day": [date(2026, 3, 1), None] * 4,
    "whole": [0, -1, None, 2**62, 4, 5, 6, 7],
    "flag": [True, False, None, True, True, True, True, True],
}


def rows_in(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize("names", [list(COLUMNS), *([name] for name in COLUMNS)])
def test_writes_what_the_csv_module_does(names, tmp_path):
    columns = {name: COLUMNS[name] * (PIECE_ROWS // 8 + 1) for name in names}
    rows = ([cell if cell == cell else None for cell in row] for row in zip(*columns.values()))
    expected = io.StringIO()
    csv.writer(expected).writerows([names, *rows])
    assert write_table(columns, tmp_path / "a").read_bytes() == expected.getvalue().encode()


@pytest.mark.parametrize("columns", [COLUMNS, {"^.*$": [0.5, math.nan], "b": [1, 2]}, {"alone": [1, None, 0]}])
def test_polars_writes_the_same_cells(columns, tmp_path):
    assert rows_in(write_table(pl.DataFrame(columns), tmp_path / "a")) == rows_in(write_table(columns, tmp_path / "b"))


def test_32_bit_numbers_are_the_same_from_every_library(tmp_path):
    singles = np.float32(10 ** np.random.default_rng(1).uniform(-12, 6, 20_000))
    singles[:3] = 0.7, -0.7, 0
    expected = shortened(singles.tolist())
    assert expected[:3] == [0.7, -0.7, 0]
    for frame in (pd.DataFrame, pl.DataFrame, dict):
        rows = rows_in(write_table(frame({"a": singles, "b": singles}), tmp_path / "a"))
        assert [float(cell) for cell, _ in rows[1:]] == expected


def test_extreme_and_missing_32_bit_numbers_keep_their_value():
    singles = np.ma.array([1e-45, 1e-30, 3e38, math.inf, math.nan, 1], mask=[0, 0, 0, 0, 0, 1], dtype="float32")
    np.testing.assert_array_equal(np.float32(shortened_at_once(singles)), singles.filled(math.nan))


@pytest.mark.parametrize("dtype", ["float32", "Float32", "category", "Sparse[float32]"])
def test_32_bit_numbers_are_shortened_in_any_pandas_column(dtype):
    column = pd.Series(np.float32([0.7, math.nan])).astype(dtype)
    assert cells_of(column, "a") == cells_of(column.array, "a") == [0.7, None]
    assert cells_of(pd.DataFrame({"a": column, "b": 1 / 3}), "a") == [[0.7, 1 / 3], [None, 1 / 3]]


def test_32_bit_numbers_are_shortened_beside_doubles_in_polars():
    assert cells_of(pl.DataFrame({"a": np.float32([0.7]), "b": [1 / 3]}), "a") == [[0.7, 1 / 3]]


def test_32_bit_numbers_are_shortened_in_arrow():
    pa = pytest.importorskip("pyarrow")
    singles = pa.array([0.7, None], pa.float32())
    for array, expected in [
        (singles, [0.7, None]),
        (singles.dictionary_encode(), [0.7, None]),
        (pa.array([[0.7, 0.3]], pa.list_(pa.float32())), [[0.7, 0.3]]),
        (pa.array([1 / 3]), [1 / 3]),
    ]:
        for column in (array, pa.chunked_array([array]), pd.Series(pd.arrays.ArrowExtensionArray(array))):
            assert cells_of(column, "a") == expected


def test_a_categorical_of_doubles_keeps_every_digit():
    assert cells_of(pd.Categorical([1 / 3]), "a") == [1 / 3]
