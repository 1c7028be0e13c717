"""What is around the board stays in its place."""

from PySide6.QtWidgets import QApplication, QTabBar

from dampfross.editor.shell.window import MainWindow


def test_a_notice_stays_in_the_middle(window, page):
    page.notice.say("A long remark. " * 9)
    for width in (800, 1300):
        window.resize(width, 700)
        QApplication.processEvents()
        assert abs(page.notice.geometry().center().x() - page.canvas.width() / 2) <= 2
        assert page.canvas.rect().contains(page.notice.geometry())


def test_a_remembered_arrangement_leaves_no_stray_tab_bar(qtbot, workers, window, page):
    window.tabs.remove(page)
    window.close()
    qtbot.addWidget(again := MainWindow(workers, window.settings))
    again.begin_with(["sundland"])
    for name in ("city_table", "facts"):
        again.commands[name].trigger()
    QApplication.processEvents()
    bars = [it for it in again.findChildren(QTabBar) if it.parent() is again and it.isVisible()]
    seen = [it.tabText(0) for it in bars if again.rect().intersects(it.geometry())]
    assert sorted(seen) == ["Key numbers", "Problems"]


def test_a_wide_page_behind_the_map_does_not_widen_the_window(window, page):
    window.commands["city_table"].trigger()
    window.commands["lab"].trigger()
    QApplication.processEvents()
    window.tabs.setCurrentWidget(page)
    for _ in range(3):  # One for each layout on the way up.
        QApplication.processEvents()
    assert window.width() == 1366
