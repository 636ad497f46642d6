"""Turns the arguments of `evaluate` into files and settings."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ._command import InputError
from ._labels import check_labels
from ._report import Report
from ._tables import Columns, cells_of, columns_of, plain, write_table

ROLES = {"y_true": "truth", "y_pred": "prediction", "y_score": "score", "sample_weight": "weight"}
TABLE_SETTINGS = ("truth", "attributes", "training")


def evaluate(
    data: Any = None,
    *,
    y_true: Any = None,
    y_pred: Any = None,
    y_score: Any = None,
    labels: Any = None,
    sample_weight: Any = None,
    runs: Mapping[str, Any] | None = None,
    lang: str | None = None,
    **settings: Any,
) -> Report:
    """Evaluates predictions, and returns the report.

    Args:
        data: A pandas or polars DataFrame, a dict of columns or a list of dicts. Or the path of a results file, a
            folder of logs or a report's folder.
        y_true, y_pred, y_score, sample_weight: Arrays with one value for each row, or names of columns in `data`.
            To compare models, give `y_pred` or `y_score` as a dict of arrays by model. The first is the baseline.
        labels: The class of each column of a two-dimensional `y_score` or `y_true`, such as a model's `classes_`.
        runs: In place of `data`, a table, a path or an earlier `Report` for each run's name.
        lang: The language of the page, the card and the warnings, such as "zh". It goes before a report's own.
        **settings: Any key of report.yaml, as in `slices=["region"]`. `truth`, `attributes` and `training` may be
            tables. `columns={"dataset": "benchmark"}` makes a suite of a long table.

    Raises:
        InputError: The data or a setting cannot be used.
        CommandNotFoundError: Node.js or the evalbook command is not installed.
    """
    given = {"y_true": y_true, "y_pred": y_pred, "y_score": y_score, "sample_weight": sample_weight}
    named: dict[str, Any] = {ROLES[key]: value for key, value in given.items() if isinstance(value, str)}
    arrays = {key: value for key, value in given.items() if value is not None and not isinstance(value, str)}
    if "sample_weight" in arrays:
        named["weight"] = "sample_weight"
    if runs is not None and (data is not None or arrays):
        raise InputError(
            "`runs` is given beside other data.\n  Put each run's table under `runs`, or leave `runs` out."
        )
    if arrays:
        runs, several = tables_of(data, arrays, labels)
        named.update(several)
    elif not runs and data is None:
        raise InputError("there is nothing to evaluate.\n  Give a table, or y_true with y_pred or y_score.")

    if named:
        settings["columns"] = {**named, **(settings.get("columns") or {})}

    tables = [*(runs.values() if runs else [data]), settings.get("truth")]
    with TemporaryDirectory(prefix="evalbook-") as folder:
        request = request_of(data, runs, settings, Path(folder))
        report = Report(request if lang is None else {**request, "lang": lang}, Path(folder))
    for table in tables:
        if table is not None and not isinstance(table, (str, os.PathLike, Report)):
            check_labels(table, report.data, settings)
    return report


def request_of(data: Any, runs: Mapping[str, Any] | None, settings: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The path and the settings for the command. Tables are written to `folder`."""
    if runs:
        settings["runs"] = {str(name): path_of(table, str(name), folder) for name, table in runs.items()}
    path = list(settings["runs"].values())[-1] if runs else path_of(data, "model", folder)
    for key in TABLE_SETTINGS:
        if settings.get(key) is not None:
            settings[key] = path_of(settings[key], key, folder)
    # JSON is YAML.
    given = {key: plain(value) for key, value in settings.items() if value is not None}
    return {
        "path": path,
        "set": [f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in given.items()],
        "titledBy": list(settings["runs"]) if runs and "title" not in given else None,
    }


def tables_of(data: Any, arrays: Mapping[str, Any], labels: Any) -> tuple[dict[str, Columns], dict[str, list[str]]]:
    """A table for each model, of the columns of `data` and the arrays. And the roles that take several columns."""
    shared = {} if data is None else columns_of(data)
    models = dict.fromkeys(name for value in arrays.values() if isinstance(value, Mapping) for name in value)
    is_multi_label = tuple(getattr(arrays.get("y_true"), "shape", ()))[1:] > (1,)
    truth_labels = labels_of(arrays["y_true"], labels) if is_multi_label else []
    tables: dict[str, Columns] = {}
    roles: dict[str, list[str]] = {}
    for model in models or ["model"]:
        table = tables[str(model)] = dict(shared)
        for key, given in arrays.items():
            array = given.get(model) if isinstance(given, Mapping) else given
            if array is None:
                continue
            cells = cells_of(array, key)
            if truth_labels and key != "sample_weight":
                columns = spread(cells, labels_of(array, truth_labels, prefer_own=True), key)
                names = [f"{key}_{label}" if key != "y_true" else label for label in truth_labels]
                if set(columns) != set(truth_labels):
                    raise InputError(f"y_true and {key} have different columns.\n  Give both the same ones.")
                table.update({name: columns[label] for name, label in zip(names, truth_labels)})
                roles[ROLES[key]] = names
            elif key == "y_score" and (labels is not None or len(getattr(array, "columns", ())) > 1):
                columns = spread(cells, labels_of(array, labels), key)
                table.update({f"score_{label}": own for label, own in columns.items()})
            else:
                table[key] = cells
    return tables, roles


def labels_of(matrix: Any, labels: Any, *, prefer_own: bool = False) -> list[str]:
    """What the columns of a two-dimensional array stand for: `labels`, a frame's own names, or else their places."""
    own = getattr(matrix, "columns", None)
    if labels is not None and (own is None or not prefer_own):
        return [str(label) for label in plain(labels)]
    return [str(label) for label in (range(matrix.shape[1]) if own is None else own)]


def spread(rows: list[Any], labels: list[str], name: str) -> Columns:
    if not all(isinstance(row, list) and len(row) == len(labels) for row in rows):
        raise InputError(f"{name} does not have {len(labels)} columns.\n  Give it one column for each label.")
    return {label: [row[place] for row in rows] for place, label in enumerate(labels)}


def path_of(table: Any, name: str, folder: Path) -> str:
    """The absolute path of a file that holds the table. Messages call it by `name`."""
    if isinstance(table, (str, os.PathLike)):
        return os.path.abspath(table)
    stem = re.sub(r"[^\w-]+", "-", name)[:60] or "run"
    taken = {path.stem.lower() for path in folder.iterdir()}
    while stem.lower() in taken:
        stem += "_"
    if isinstance(table, Report):
        return str(table.save(folder / f"{stem}.json"))
    return str(write_table(table, folder / stem))
