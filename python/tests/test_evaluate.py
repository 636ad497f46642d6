import html
import json
import os
import re
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import polars as pl
import pytest

import evalbook

TRUTH = [1, 1, 1, 0, 0, 0, 0, 0]
PREDICTED = [1, 1, 0, 1, 1, 0, 0, 0]
COLUMNS = {"y_true": TRUTH, "y_pred": PREDICTED}


@pytest.mark.parametrize(
    "table", [pd.DataFrame(COLUMNS), pl.DataFrame(COLUMNS), COLUMNS, pd.DataFrame(COLUMNS).to_dict("records")]
)
def test_takes_any_table(table):
    report = evalbook.evaluate(table)
    assert (report["precision"], report["recall"]) == (2 / 4, 2 / 3)


@pytest.mark.parametrize(
    "array",
    [np.float32, lambda scores: pl.Series(scores, dtype=pl.Float32), lambda scores: pd.Categorical(np.float32(scores))],
)
def test_a_32_bit_score_meets_the_threshold_that_it_was_written_as(array):
    report = evalbook.evaluate(y_true=np.array([True, True, False]), y_score=array([0.7, 0.9, 0.2]), threshold=0.7)
    assert report["recall"] == 1


def test_labels_name_the_columns_of_scores():
    scores = np.array([[0.8, 0.1, 0.1], [0.1, 0.8, 0.1], [0.1, 0.1, 0.8], [0.8, 0.1, 0.1]])
    assert evalbook.evaluate(y_true=[3, 1, 2, 2], y_score=scores, labels=np.array([3, 1, 2]))["accuracy"] == 3 / 4
    assert evalbook.evaluate(y_true=[0, 1, 2, 2], y_score=scores)["accuracy"] == 3 / 4


def test_matrices_of_0_and_1_are_several_labels_a_row():
    report = evalbook.evaluate(y_true=np.array([[1, 0, 1], [0, 1, 1]]), y_pred=np.array([[1, 0, 0], [0, 1, 1]]))
    assert report["hamming_loss"] == pytest.approx(1 / 6)


def test_a_column_vector_is_an_array():
    report = evalbook.evaluate(y_true=pd.Series([1.5, 2.5, 4.0], index=[9, 3, 5]), y_pred=np.array([[1], [2], [6.0]]))
    assert report["mae"] == 1


def test_columns_by_name_with_settings_and_missing_values():
    frame = pd.DataFrame(
        {"a": pd.array([*TRUTH, None], dtype="Int64"), "b": [*PREDICTED, 1], "city": [*"xxxx", *'é"é"é']}
    )
    report = evalbook.evaluate(frame, y_true="a", y_pred="b", slices=["city"], gates=["recall >= 0.9"])
    assert report.data["runs"][0]["count"] == 8
    assert {own["label"] for own in report.data["runs"][0]["slices"]} == {"x", "é", '"'}
    assert not report.passed
    assert report.warnings


def test_compares_models_in_the_order_given():
    report = evalbook.evaluate(y_true=TRUTH, y_pred={"10": PREDICTED, "a/b": PREDICTED, "2": TRUTH})
    assert [(name, own["accuracy"]) for name, own in report.runs.items()] == [("10", 5 / 8), ("a/b", 5 / 8), ("2", 1)]
    low, high = report.interval("accuracy", "10")
    assert low < 5 / 8 < high < 1


def test_a_named_index_joins_a_run_to_the_truth():
    truth = pd.DataFrame({"y_true": TRUTH}).rename_axis("id")
    run = pd.DataFrame({"y_pred": PREDICTED}).rename_axis("id").iloc[::-1]
    assert evalbook.evaluate(run, truth=truth)["accuracy"] == 5 / 8


def test_an_earlier_report_is_a_baseline():
    earlier = evalbook.evaluate(COLUMNS)
    report = evalbook.evaluate(runs={"old": earlier, "new": {"y_true": TRUTH, "y_pred": TRUTH}})
    change = next(own for own in report.data["comparisons"] if own["metric"] == "accuracy")
    assert (change["test"], change["difference"]["value"]) == ("stored", 3 / 8)


def test_shows_and_saves_itself(tmp_path):
    report = evalbook.evaluate(COLUMNS, title='<b> & "c"')
    page = report.save(tmp_path / "out/report.html").read_text(encoding="utf-8")
    assert "62.5" in page
    assert html.unescape(re.search(r'srcdoc="([^"]*)"', report._repr_html_())[1]) == page
    assert json.loads(report.save("metrics.json").read_text(encoding="utf-8"))["reports"] == [report.data]


def printed(*arguments):
    command = [sys.executable, "-m", "evalbook", *arguments]
    return subprocess.run(command, check=True, capture_output=True, encoding="utf-8").stdout


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


SCORES = "y_true,y_score\n1,0.9\n1,0.8\n1,0.2\n0,0.7\n0,0.1\n"
SETTINGS = "runs: {m: run.csv}\ngates: [recall >= 0.6]"
INPUTS = {
    "in/run.csv": {"in/run.csv": SCORES},
    "in/plain": {"in/plain/run.csv": SCORES, "in/plain/report.yaml": SETTINGS},
    "in/prose": {"in/prose/run.csv": SCORES, "in/prose/report.yaml": SETTINGS, "in/prose/index.mdx": "My words."},
    "in": {"in/reports/a/run.csv": SCORES, "in/reports/a/report.yaml": SETTINGS, "in/evalbook.yaml": "title: Ours"},
}


@pytest.mark.parametrize("fate", ["changed", "deleted"])
@pytest.mark.parametrize("path", INPUTS)
def test_a_report_is_one_evaluation_whatever_becomes_of_its_files(path, fate):
    write(INPUTS[path])
    printed("build", path, "--no-cache", "--out", "built.html")
    numbers, summary = printed("metrics", path, "--json"), printed("metrics", path, "--markdown")
    report = evalbook.evaluate(path)
    if fate == "deleted":
        shutil.rmtree("in")
    else:
        write({name: re.sub(r"0\.[89]|My|Ours", "0.3", text) for name, text in INPUTS[path].items()})
    assert (report.passed, report["recall"], report.markdown) == (True, 2 / 3, summary)
    assert report.html == Path("built.html").read_text(encoding="utf-8")
    assert report.save("saved.json").read_text(encoding="utf-8") == numbers


def test_the_page_outlives_the_folder_that_it_was_evaluated_in(monkeypatch, tmp_path):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir("gone")
    report = evalbook.evaluate(COLUMNS)
    (tmp_path / "gone").rmdir()
    assert "62.5" in report.html


def test_faulty_prose_stops_only_the_page():
    write({**INPUTS["in/prose"], "in/prose/index.mdx": "![A plan](missing.png)"})
    report = evalbook.evaluate("in/prose")
    assert report["recall"] == 2 / 3
    with pytest.raises(evalbook.InputError, match=r"index\.mdx.*no image"):
        report.save("report.html")


def test_a_file_is_saved_whole_or_not_at_all(tmp_path):
    report = evalbook.evaluate(COLUMNS)
    old = tmp_path / "old.json"
    old.write_text("old")
    old.chmod(0o640)
    os.symlink(old, "link.json")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            report.save("link.json")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (old.read_text(), sorted(os.listdir())) == ("old", ["link.json", "old.json"])
    report.save("link.json")
    assert json.loads(old.read_text(encoding="utf-8"))["reports"] == [report.data]
    assert old.stat().st_mode & 0o777 == 0o640


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (
            {"y_true": [1, 0], "y_pred": [1, None]},
            r'^model\.csv, line 3: the row has a truth, but its "y_pred" is missing',
        ),
        ({"y_true": [1, 0], "y_pred": [1]}, "y_true has 2, y_pred has 1"),
        ({"data": COLUMNS, "treshold": 0.5}, r'(?s)^"treshold" is not a key.*Did you mean "threshold"'),
        ({"data": np.zeros((2, 2))}, "not a table"),
        ({"data": COLUMNS, "lang": "fr"}, 'no language "fr"'),
        ({}, "nothing to evaluate"),
    ],
)
def test_bad_input_says_what_is_wrong(arguments, message):
    with pytest.raises(evalbook.InputError, match=message):
        evalbook.evaluate(**arguments)


def test_no_setting_is_an_argument_that_a_shell_could_read(monkeypatch):
    commands = []
    real_run = subprocess.run

    def recording_run(command, **options):
        commands.append(command)
        return real_run(command, **options)

    monkeypatch.setattr(subprocess, "run", recording_run)
    report = evalbook.evaluate(y_true=[1, 0, 1], y_pred=[1, 0, 0], gates=["recall >= 0.8"])
    assert not report.passed
    assert [command[-1] for command in commands] == ["--version", "snapshot"]


def test_the_card_is_a_readme_with_the_model_and_its_numbers():
    report = evalbook.evaluate(COLUMNS, model={"name": "Churn", "intendedUse": "Ranking calls."}, dataset={"id": "a/b"})
    assert report.card.startswith("---\nmodel-index:\n- name: Churn\n")
    assert "name: Precision\n      value: 0.5\n" in report.card
    assert "## Intended use\n\nRanking calls." in report.card
    assert report.card._repr_markdown_().strip() in report.card
    assert "model-index" not in report.card._repr_markdown_()
    assert "## Intended use" in report.card._repr_markdown_()
    assert report.datasets == {}


def test_lang_is_that_of_the_page_and_the_card_and_goes_before_a_reports_own():
    write({"run.csv": SCORES, "report.yaml": f"{SETTINGS}\nlang: en"})
    report = evalbook.evaluate("report.yaml", lang="zh")
    assert report["recall"] == 2 / 3
    assert '<html lang="zh' in report.html
    assert all("召回率" in text for text in (report.html, report.card, report.markdown))


def test_the_title_names_the_runs_in_the_reports_language():
    given = {"y_true": TRUTH, "y_pred": {"old": PREDICTED, "new": TRUTH}}
    assert evalbook.evaluate(**given).data["title"] == "new against old"
    assert re.fullmatch(r"new[^a-z]+old[^a-z]*", evalbook.evaluate(**given, lang="zh").data["title"])


def test_a_fault_of_the_card_is_raised_only_by_the_card():
    report = evalbook.evaluate(COLUMNS, dataset={"id": "not an id"})
    assert report["precision"] == 0.5
    with pytest.raises(evalbook.InputError, match="Hub would refuse"):
        _ = report.card


def test_a_long_frame_is_a_suite():
    passed = {("base", "sums"): 2, ("base", "code"): 5, ("tuned", "sums"): 4, ("tuned", "code"): 9, ("tiny", "sums"): 1}
    rows = [(*key, place, int(place < count)) for key, count in passed.items() for place in range(10)]
    frame = pd.DataFrame(rows, columns=["model", "benchmark", "question_id", "correct"])
    report = evalbook.evaluate(frame, columns={"dataset": "benchmark"}, candidate="tuned")
    assert report["average"] == pytest.approx(0.65)
    assert report.datasets == {
        "base": {"sums": 0.2, "code": 0.5},
        "tuned": {"sums": 0.4, "code": 0.9},
        "tiny": {"sums": 0.1, "code": None},
    }
    assert report.interval("correct", dataset="code") == pytest.approx((0.5958, 0.9821), abs=1e-4)
    assert "| code | Pass rate | 90.00% |" in report.card
    assert "Results by data set" in report.html


def test_a_folder_of_logs_is_a_suite():
    Path("logs/tuned").mkdir(parents=True)
    for task, count in {"sums": 1, "code": 3}.items():
        rows = (
            {"doc_id": place, "doc": {}, "resps": [], "filtered_resps": [], "acc": int(place < count)}
            for place in range(4)
        )
        Path(f"logs/tuned/samples_{task}_2026-03-01T10-00-00.000001.jsonl").write_text("\n".join(map(json.dumps, rows)))
    assert list(evalbook.evaluate("logs").datasets.values()) == [{"sums": 0.25, "code": 0.75}]


def test_takes_metrics_and_where_and_finds_those_of_its_project(tmp_path, monkeypatch):
    folder = tmp_path / "content/metrics/classification"
    folder.mkdir(parents=True)
    (folder / "lost.mdx").write_text("---\nformula: sum(amount * fn)\n---\n")
    (tmp_path / "evalbook.yaml").write_text("title: Risk\n")
    (tmp_path / "notebooks").mkdir()
    monkeypatch.chdir(tmp_path / "notebooks")
    table = {**COLUMNS, "amount": [1, 2, 4, 8, 16, 32, 64, 128]}
    own = {"net": {"formula": "lost + sum(if(fp, amount, 0))", "range": (0, None), "headline": False}}
    report = evalbook.evaluate(table, metrics=own, where="amount != 16")
    assert (report["lost"], report["net"]) == (4, 12)
