"""A report's numbers, and its page."""

from __future__ import annotations

import html
import json
import os
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ._command import InputError, find_command, run
from ._files import write_whole

FRAME = 'style="width: 100%; height: 800px; border: 1px solid #ddd" sandbox="allow-scripts allow-downloads"'


class Card(str):
    """A model card's README. A notebook shows it as the Hub does, without its front matter."""

    def _repr_markdown_(self) -> str:
        return self.split("\n---\n", 1)[-1]


class Report:
    """What `evaluate` returns. `report["f1"]` is the candidate's F1 score, and a notebook shows the whole page.

    It is one evaluation, and reads none of the files again.

    Attributes:
        data: The report as `evalbook metrics --json` prints it.
        markdown: The summary for a pull request.
    """

    def __init__(self, request: dict[str, Any], scratch: Path) -> None:
        self._command = find_command()
        snapshot = json.loads(run([*self._command, "snapshot"], Path.cwd(), scratch, json.dumps(request)))
        self._json: str = snapshot["json"]
        self._page: dict[str, Any] = snapshot["page"]
        self._card: dict[str, str] = snapshot["card"]
        self.markdown: str = snapshot["markdown"]
        reports = json.loads(self._json)["reports"]
        if len(reports) > 1:
            raise InputError(f"the project has {len(reports)} reports.\n  Give the folder of one.")
        self.data: dict[str, Any] = reports[0]

    def __getitem__(self, metric: str) -> float | None:
        return self.metrics[metric]

    @property
    def runs(self) -> dict[str, dict[str, float | None]]:
        """Each run's metrics. One that is undefined on this data is None."""
        return {own["id"]: {key: found["value"] for key, found in own["metrics"].items()} for own in self.data["runs"]}

    @property
    def metrics(self) -> dict[str, float | None]:
        """The metrics of the candidate, which by default is the last run."""
        return self.runs[self.data["candidate"]]

    @property
    def datasets(self) -> dict[str, dict[str, float | None]]:
        """For a suite, each run's primary metric on each data set. It is None where the run has no valid value."""
        labels = dict.fromkeys(found["label"] for own in self.data["runs"] for found in own.get("datasets", ()))
        return {
            own["id"]: {
                **labels,
                **{found["label"]: found["value"] for found in own.get("datasets", ()) if not found.get("invalid")},
            }
            for own in self.data["runs"]
            if labels
        }

    def interval(self, metric: str, run: str | None = None, dataset: str | None = None) -> tuple[float, float] | None:
        """The 95% interval of a run's metric, by default the candidate's. In a suite, `dataset` is a label."""
        own = {own["id"]: own for own in self.data["runs"]}[self.data["candidate"] if run is None else run]
        if dataset is not None:
            own = {found["label"]: found for found in own.get("datasets", ())}[dataset]
        ends = own["metrics"][metric].get("interval")
        return (ends[0], ends[1]) if ends else None

    @property
    def passed(self) -> bool:
        """Whether no gate failed."""
        return all(gate["passed"] for gate in self.data["gates"])

    @property
    def warnings(self) -> list[str]:
        owners = [self.data, *self.data["runs"]]
        return list(dict.fromkeys(warning["message"] for owner in owners for warning in owner["warnings"]))

    @property
    def card(self) -> Card:
        """The candidate's model card, as the text of a README for the Hugging Face Hub."""
        if "fault" in self._card:
            raise InputError(self._card["fault"])
        return Card(self._card["text"])

    @cached_property
    def html(self) -> str:
        """The page, as one self-contained file."""
        if "fault" in self._page:
            raise InputError(self._page["fault"])
        if "html" in self._page:
            return str(self._page["html"])
        # The current folder may be gone by now.
        with TemporaryDirectory(prefix="evalbook-") as folder:
            return run([*self._command, "snapshot-page"], Path(folder), Path(folder), json.dumps(self._page["report"]))

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Writes the page to .html, the summary to .md, or the numbers to .json, which can be a later baseline."""
        target = Path(path)
        attribute = {".html": "html", ".htm": "html", ".md": "markdown", ".json": "_json"}.get(target.suffix.lower())
        if attribute is None:
            raise InputError(f"a report cannot be saved as {target.name!r}.\n  End the name in .html, .json or .md.")
        write_whole(target, getattr(self, attribute))
        return target

    def __repr__(self) -> str:
        shown = [key for key in self.data["headline"] if self.metrics.get(key) is not None]
        values = ", ".join(f"{key}={self.metrics[key]:.4g}" for key in shown)
        notes = f"; {len(self.warnings)} in .warnings" if self.warnings else ""
        return f"<evalbook.Report {self.data['candidate']}: {values}{notes}>"

    def _repr_html_(self) -> str:
        # In a frame, the page's styles and the notebook's do not meet.
        title, page = html.escape(self.data["title"]), self.html.replace("&", "&amp;").replace('"', "&quot;")
        return f'<iframe title="{title}" {FRAME} srcdoc="{page}"></iframe>'
