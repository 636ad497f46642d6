"""Finds the evalbook command and runs it."""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

BAD_INPUT = 2
OLDEST_NODE = 20
NEEDS_NODE = f"evalbook needs Node.js {OLDEST_NODE} or later"
INSTALL_NODE = "Install it from https://nodejs.org, or with `conda install -c conda-forge nodejs`."
NEEDS_COMMAND = (
    "The evalbook command is not installed, since this package came from its sources and not from the wheel.\n"
    "  Install the wheel. Or, in this folder or one above it, run `npm install git+URL` with evalbook's git URL."
    " Or set EVALBOOK_COMMAND to the command's path."
)
MAIN = "dist/cli/main.js"
BUNDLED = Path(__file__).parent / "_node"


class EvalbookError(Exception):
    """The command failed."""


class InputError(EvalbookError, ValueError):
    """The data or a setting cannot be used. The message says why, and what to do."""


class CommandNotFoundError(EvalbookError):
    """Node.js or the evalbook command is missing. The message says what to install."""


def find_command() -> list[str]:
    """EVALBOOK_COMMAND, or else npm's package, which can do more than the wheel's copy, or else that copy."""
    node = find_node()
    named = os.environ.get("EVALBOOK_COMMAND")
    if named and not Path(named).is_file():
        raise CommandNotFoundError(f"EVALBOOK_COMMAND is {named!r}, and there is no such file.")
    # npm's link to the script would be run by the PATH's Node, which may not be the one that was found.
    script = os.path.realpath(named or find_package() / MAIN)
    return [node, script] if not named or script.endswith(".js") else [os.path.abspath(named)]


def find_package() -> Path:
    """Another version may not understand what this package asks of it, so the wheel's copy goes before that."""
    wanted = version_in(BUNDLED)
    for package in (*npm_packages(), BUNDLED):
        if os.path.isfile(package / MAIN) and wanted in (None, version_in(package)):
            return package
    raise CommandNotFoundError(NEEDS_COMMAND)


def npm_packages() -> Iterator[Path]:
    """Where npm may have put evalbook. The PATH's `evalbook` is never run, since it may be this package's own."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        yield folder / "node_modules/evalbook"
    for folder in map(Path, os.get_exec_path()):
        linked = Path(os.path.realpath(folder / "evalbook"))
        if linked.match(MAIN):
            yield linked.parents[2]
        # A global install, on Windows and elsewhere.
        yield folder / "node_modules/evalbook"
        yield folder.parent / "lib/node_modules/evalbook"


def version_in(package: Path) -> str | None:
    manifest = package / "package.json"
    return json.loads(manifest.read_bytes()).get("version") if manifest.is_file() else None


def environment() -> dict[str, str]:
    """If EVALBOOK_COMMAND names this package's own script, that must not go on to run itself."""
    return {key: value for key, value in os.environ.items() if key != "EVALBOOK_COMMAND"}


def find_node() -> str:
    """On the PATH, or else beside Python: a notebook's kernel often runs without its environment being activated."""
    unfit = []
    for node in filter(None, (shutil.which("node"), shutil.which("node", path=os.path.dirname(sys.executable)))):
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
        major = re.match(r"v(\d+)", version)
        if major and int(major[1]) >= OLDEST_NODE:
            return os.path.abspath(node)
        unfit.append(f"{node} is {version}" if major else f"{node} does not run")
    raise CommandNotFoundError(f"{NEEDS_NODE}, and {unfit[0] if unfit else 'none is on the PATH'}.\n  {INSTALL_NODE}")


def run(command: Sequence[str], cwd: Path, scratch: Path, stdin: str = "") -> str:
    """Returns what the command prints. Messages name the files in `scratch` without their folder."""
    done = subprocess.run(command, cwd=cwd, env=environment(), input=stdin, capture_output=True, encoding="utf-8")
    if done.returncode == 0:
        return done.stdout
    message = re.sub(rf"(?<=error: )(.*{re.escape(scratch.name)}[/\\]|--set: )", "", done.stderr)
    message = re.sub(r"^error: ", "", message, flags=re.MULTILINE).strip()
    raise (InputError if done.returncode == BAD_INPUT else EvalbookError)(message)
