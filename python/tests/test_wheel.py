import json
import os
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import polars as pl
import pytest

import evalbook
from evalbook._command import BUNDLED, MAIN, find_command

ROOT = Path(__file__).parents[2]
VERSION = json.loads((ROOT / "package.json").read_bytes())["version"]
SCRIPT = shutil.which("evalbook")
COLUMNS = {"y_true": [1, 1, 0, 0], "y_score": [0.9, 0.4, 0.6, 0.1]}


def command(*arguments):
    return subprocess.run([SCRIPT, *map(str, arguments)], capture_output=True, encoding="utf-8")


def write(path, text=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


def install(package, version=VERSION):
    write(package / "package.json", json.dumps({"version": version}))
    write(package / MAIN)
    return str(package / MAIN)


def test_is_pure_and_carries_its_licences():
    wheel = metadata.distribution("evalbook")
    assert command("--version").stdout.strip() == wheel.version == VERSION
    assert "Tag: py3-none-any" in wheel.read_text("WHEEL")
    assert not [file for file in wheel.files if file.suffix in (".node", ".so", ".exe")]
    notices = wheel.read_text("licenses/NOTICE").splitlines()
    assert {"astro", "katex", "vega", "hyparquet", "@fontsource-variable/source-serif-4"} <= set(notices)
    assert not [file for file in BUNDLED.rglob("*.js*") if os.fsencode(ROOT) in file.read_bytes()]


def test_carries_every_script_that_a_thread_runs():
    code = "".join(path.read_text(encoding="utf-8") for path in BUNDLED.glob("dist/cli/*.js"))
    scripts = re.findall(r'PACKAGE_FOLDER, "([^"]+\.js)"', code)
    assert scripts
    assert [script for script in scripts if not (BUNDLED / script).is_file()] == []


def test_reads_parquet():
    pl.DataFrame(COLUMNS).write_parquet("run.parquet")
    assert evalbook.evaluate("run.parquet")["roc_auc"] == 0.75


def test_a_new_project_gives_a_page_and_the_exit_code_of_its_gates():
    assert "evalbook build --out report.html" in command("init").stderr
    assert command("build", "--out", "report.html").returncode == 0
    assert "data:font/woff2" in Path("report.html").read_text(encoding="utf-8")
    assert command("check", "--gate", "f1 >= 1").returncode == 1


def test_draws_masks_and_says_that_photographs_need_npm():
    shutil.copytree(ROOT / "reports/street-scenes", "masks")
    with pytest.raises(evalbook.InputError, match=r"(?s)photographs needs the npm package.*leave out `images`"):
        evalbook.evaluate("masks")
    settings = Path("masks/report.yaml")
    write(settings, settings.read_text(encoding="utf-8").replace("images: pictures", ""))
    assert "data:image/png" in evalbook.evaluate("masks").html


@pytest.mark.parametrize(
    ("arguments", "files", "message"),
    [
        (["build"], {}, "a site needs the npm package"),
        (["build", "--out", "a.pdf"], {}, "a PDF needs the npm package"),
        (["dev"], {}, "`dev` needs the npm package"),
        (["metrics"], {"evalbook.yaml": "plugins: [./own.ts]", "own.ts": ""}, "a plugin needs the npm package"),
        (["build", "--out", "a.html"], {"reports/a/index.mdx": "{Date.now()}"}, "holds code needs the npm package"),
        (["build", "--out", "a.html"], {"reports/a/index.mdx": 'import a from "./a.json"'}, "a.json"),
    ],
)
def test_says_what_it_lacks(arguments, files, message):
    report = {"reports/a/report.yaml": "runs: {a: a.csv}", "reports/a/a.csv": pl.DataFrame(COLUMNS).write_csv()}
    for path, text in {**report, **files}.items():
        write(path, text)
    done = command(*arguments)
    assert (done.returncode, message in done.stderr, "    at " in done.stderr) == (2, True, False), done.stderr


@pytest.mark.parametrize("place", ["node_modules", "global/lib/node_modules", "global/bin/node_modules"])
def test_the_npm_package_of_its_own_version_goes_first(place, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", f"{tmp_path}/global/bin", prepend=os.pathsep)
    install(tmp_path / place / "evalbook", "0.2.0")
    assert find_command()[1] == str(BUNDLED / MAIN)
    script = install(tmp_path / place / "evalbook")
    assert find_command()[1] == script


def test_without_the_wheel_it_needs_npms_package_or_a_link_to_one(monkeypatch, tmp_path):
    monkeypatch.setattr("evalbook._command.BUNDLED", tmp_path / "none")
    with pytest.raises(evalbook.CommandNotFoundError, match=r"(?s)^The evalbook command.*npm install"):
        find_command()
    script = install(tmp_path / "clone")
    os.symlink(script, "evalbook")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    assert find_command()[1] == script


def test_evalbook_command_goes_before_all_and_may_be_the_wheels_script(monkeypatch, tmp_path):
    monkeypatch.setenv("EVALBOOK_COMMAND", SCRIPT)
    assert command("--version").stdout.strip() == VERSION
    install(tmp_path / "node_modules/evalbook")
    assert find_command() == [SCRIPT]


def test_finds_a_node_that_is_new_enough_or_says_so(monkeypatch, tmp_path):
    node = shutil.which("node")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "env/python"))
    with pytest.raises(evalbook.CommandNotFoundError, match=r"Node\.js 20 or later, and none is on the PATH"):
        evalbook.evaluate(COLUMNS)
    write("node", "#!/bin/sh\necho v18.19.0")
    os.chmod("node", 0o755)
    with pytest.raises(evalbook.CommandNotFoundError, match=r"node is v18\.19\.0"):
        evalbook.evaluate(COLUMNS)
    os.mkdir("env")
    os.symlink(node, "env/node")
    assert find_command()[0] == str(tmp_path / "env/node")
