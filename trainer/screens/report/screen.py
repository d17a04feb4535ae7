"""The report."""

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import report_for
from trainer.reports.text import as_text
from trainer.screens.base import Page


class ReportScreen(Page[None]):
    TITLE = "Report"
    HELP = "What you know, what is slipping, and what to do next."

    def body(self) -> ComposeResult:
        yield Static(Content(as_text([report_for(self.store, self.player)])))
