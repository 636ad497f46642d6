"""Refuses different strings that the command read as one number. A CSV file cannot tell it that they are text."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import repeat
from typing import Any

from ._command import InputError
from ._tables import arrays_of, cells_of

ROLES = ("truth", "prediction")
NOT_TEXT = re.compile(r"u?int\d|float|double|bool", re.IGNORECASE)
NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)
# The spellings that `labelKey` in src/table/values/labels.ts makes one class. Others, such as 007, stay as typed.
WHOLE = re.compile(r"-?(0|[1-9]\d{0,14})|[+-]?(0|[1-9]\d{0,14})\.0+|\+[01]|-?\d\.\d{6,}e\+0\d", re.ASCII)
BOOLEANS = {"false": 0, "true": 1}
REMEDIES = {
    "classification": "If they are different classes, rename them, as by putting a letter before every label."
    " If they are one, write them alike.",
    "regression": 'If they are classes, give task="classification". If they are numbers, give task="regression".',
}


def check_labels(table: Any, report: Mapping[str, Any], settings: Mapping[str, Any]) -> None:
    """It follows the evaluation, which finds the task and the columns."""
    if settings.get("task") == "regression":
        return
    arrays = arrays_of(table)
    tasks = {own["label"]: own["task"] for own in report.get("datasets", ())}
    if not REMEDIES.keys() & {report["task"], *tasks.values()}:
        return
    names = columns_read_as(ROLES, arrays, report)
    advice = ""
    if tasks and not names:
        # A suite does not say which columns its data sets read.
        named = [(settings.get("columns") or {}).get(role) for role in ROLES]
        names = [name for name in arrays if name in (*named, "y_true", "y_pred")]
        if not names:
            names, advice = list(arrays), " If the column holds no labels, name y_true and y_pred."
    splits = columns_read_as(("dataset",), arrays, report)
    for name in names:
        if NOT_TEXT.match(str(getattr(arrays[name], "dtype", ""))):
            continue
        datasets = cells_of(arrays[splits[0]], splits[0]) if splits else repeat(None)
        for dataset, texts in texts_by_dataset(cells_of(arrays[name], name), datasets).items():
            task = tasks.get(str(dataset), report["task"])
            if task in REMEDIES and (clash := first_clash(texts, task)):
                raise InputError(
                    f'column "{name}" holds the strings "{clash[0]}" and "{clash[1]}", '
                    f"which would be read as one number.\n  {REMEDIES[task]}{advice}"
                )


def columns_read_as(roles: tuple[str, ...], names: Iterable[str], report: Mapping[str, Any]) -> list[str]:
    sources = [own["source"] for run in report["runs"] for own in run["readings"] if own["subject"] in roles]
    return [name for name in names if any(f'"{name}"' in source or f"“{name}”" in source for source in sources)]


def texts_by_dataset(cells: list[Any], datasets: Iterable[Any]) -> dict[Any, set[str]]:
    texts: dict[Any, set[str]] = defaultdict(set)
    for cell, dataset in zip(cells, datasets):
        if isinstance(cell, str):
            texts[dataset].add(cell)
        elif isinstance(cell, list):
            texts[dataset].update(label for label in cell if isinstance(label, str))
    return texts


def first_clash(texts: set[str], task: str) -> tuple[str, str] | None:
    """True and true are one word, as Yes and yes are."""
    spellings: dict[float, str] = {}
    for text in sorted(texts):
        number = number_in(text.strip().lower(), task)
        if number is not None and spellings.setdefault(number, text).lower() != text.lower():
            return spellings[number], text
    return None


def number_in(text: str, task: str) -> float | None:
    if task == "regression":
        return float(text) if NUMBER.fullmatch(text) else None
    return float(text) if WHOLE.fullmatch(text) and float(text).is_integer() else BOOLEANS.get(text)
