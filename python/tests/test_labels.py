import re

import pandas as pd
import polars as pl
import pytest

import evalbook

TRUTH = ["1.1", "1.10", "1.2", "1.1"] * 3
PREDICTED = ["1.10", "1.1", "1.2", "1.1"] * 3
CODES = {"gold": TRUTH, "pred": PREDICTED}
CLASH = r'holds "1.10", and "1.1" occurs too.*\n.*task: classification'


@pytest.mark.parametrize(
    "arguments",
    [
        {"y_true": pd.Categorical(TRUTH), "y_pred": pd.Categorical(PREDICTED)},
        {"y_true": ["1.1", "1.2"] * 6, "y_pred": {"old": ["1.2"] * 12, "new": PREDICTED}},
        {"data": pd.DataFrame(CODES)},
        {"data": pl.DataFrame(CODES), "lang": "zh"},
        {"data": pd.DataFrame({"a": TRUTH, "b": PREDICTED}).to_dict("records"), "y_true": "a", "y_pred": "b"},
        {"data": {"id": range(12), "pred": ["1.1", "1.2"] * 6}, "truth": {"id": range(12), "gold": TRUTH}},
        {"data": {**CODES, "set": ["a"] * 8 + ["b"] * 4}, "columns": {"dataset": "set"}},
    ],
)
def test_codes_that_are_one_number_are_no_regression(arguments):
    with pytest.raises(evalbook.InputError, match=CLASH):
        evalbook.evaluate(**arguments)


def test_strings_are_refused_even_where_a_file_would_pass_for_a_regression():
    with pytest.raises(evalbook.InputError, match=r'holds the strings "1.1" and "1.10".*\n.*task="classification"'):
        evalbook.evaluate(y_true=TRUTH, y_pred=["1.3", "1.4"] * 6)


def test_the_task_settles_what_the_codes_are():
    assert evalbook.evaluate(CODES, task="classification")["accuracy"] == 1 / 2
    assert evalbook.evaluate(CODES, task="regression")["mae"] == 0


@pytest.mark.parametrize("other", ["1.0", "+1", "1 ", "True", "1.000000e+00", "01", "1e0", "1."])
def test_classes_are_refused_only_where_the_command_makes_them_one(other, tmp_path):
    frame = pd.DataFrame({"y_true": ["1", other, "2", "3"] * 3, "y_pred": [other, "1", "2", "3"] * 3})
    frame.to_csv(tmp_path / "a.csv", index=False)
    if evalbook.evaluate("a.csv")["accuracy"] == 1:
        with pytest.raises(evalbook.InputError, match=rf'"{re.escape(other)}".*\n.*rename them'):
            evalbook.evaluate(frame)
    else:
        assert evalbook.evaluate(frame)["accuracy"] == 1 / 2


def test_lists_of_labels_are_checked():
    with pytest.raises(evalbook.InputError, match=re.escape('"1" and "1.0"')):
        evalbook.evaluate(y_true=[["1", "1.0"], ["2"]] * 3, y_pred=[["1"], ["2", "1"]] * 3)


def test_numbers_held_as_text_are_still_numbers():
    table = {"y_true": ["1.5", "2.5", "4"], "y_pred": ["1.50", "2.00", "5.00"], "version": ["1.1", "1.10", "1.1"]}
    assert evalbook.evaluate(table)["mae"] == 1 / 2
    assert evalbook.evaluate(y_true=["1", "0", "1"], y_pred=["1.0", "0.0", "0.0"])["accuracy"] == 2 / 3


def test_each_data_set_may_have_its_own_spelling():
    labels = ["0", "1"] * 3 + ["0.0", "1.0"] * 3
    table = {"y_true": labels, "y_pred": labels, "set": ["a"] * 6 + ["b"] * 6}
    assert evalbook.evaluate(table, columns={"dataset": "set"}).datasets == {"model": {"a": 1, "b": 1}}
