"""How far the games have come."""

from PySide6.QtWidgets import QProgressBar, QVBoxLayout, QWidget

from dampfross.editor.features.lab.runner import Runner
from dampfross.editor.features.lab.widgets import paragraph
from dampfross.engine.messages import number, tr


class ProgressView(QWidget):
    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self._runner = runner
        self.words, self.bar = paragraph(), QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedHeight(10)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.words)
        column.addWidget(self.bar)
        self.bar.hide()
        runner.ticked.connect(self._refresh)

    def _refresh(self) -> None:
        runner, batch = self._runner, self._runner.batch
        assert batch
        now = batch.progress
        self.bar.setVisible(runner.running)
        self.bar.setRange(0, now.wanted if now.played else 0)
        self.bar.setValue(now.played)
        if batch.results.complete:
            lines = [tr("All played, in {seconds} s.", seconds=number(batch.results.seconds, 0))]
        else:
            counts = {"played": now.played, "wanted": now.wanted}
            stopped = tr("Stopped after {played} of {wanted} games.", **counts)
            lines = [str(now) if runner.running else stopped]
        if warning := batch.results.table.warning:
            lines.append(str(warning))
        self.words.setText("\n".join(lines))
