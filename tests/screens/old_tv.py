"""Shows the TV's shots in a real Chromium 69, which comes inside an old PyQtWebEngine.

It runs in an environment of its own, and reads its job as JSON on standard input.
"""

import json
import os
import sys
import time
from pathlib import Path

from PyQt5.QtCore import QUrl
from PyQt5.QtWebEngineWidgets import QWebEnginePage, QWebEngineScript, QWebEngineView
from PyQt5.QtWidgets import QApplication

PATIENCE_S = 60
PAINT_S = 0.3


class Page(QWebEnginePage):
    def __init__(self):
        super().__init__()
        self.errors = []

    def javaScriptConsoleMessage(self, level, message, *_):  # noqa: N802
        if level == self.ErrorMessageLevel:
            self.errors.append(message)

    def open(self, url):
        loaded = []
        listener = self.loadFinished.connect(loaded.append)
        self.load(QUrl(url))
        until(lambda: loaded)
        self.loadFinished.disconnect(listener)

    def ask(self, expression):
        answers = []
        self.runJavaScript(expression, answers.append)
        return until(lambda: answers)[0]

    def inject(self, source):
        script = QWebEngineScript()
        script.setSourceCode(source)
        script.setInjectionPoint(script.DocumentCreation)
        script.setWorldId(script.MainWorld)
        self.scripts().insert(script)


def until(condition):
    give_up = time.monotonic() + PATIENCE_S
    while not (value := condition()):
        if time.monotonic() > give_up:
            sys.exit("The page never answered.")
        QApplication.processEvents()
        time.sleep(0.002)
    return value


def main(job):
    view, page, faulty = QWebEngineView(), Page(), 0
    view.setPage(page)
    view.resize(*job["size"])
    view.show()
    # First as it is, over a real socket.
    page.open(job["url"])
    until(lambda: page.ask("!!document.querySelector('[data-screen=lobby][data-link=online]')"))
    print(page.ask("navigator.userAgent"))
    page.inject(job["scripts"])
    for name, script in job["shots"].items():
        page.open(job["url"])
        look = f"() => audit('tv', {json.dumps(job['insets'])}), error => [String(error)]"
        page.ask(f"stage.show({json.dumps(script)}).then({look}).then(f => window.found = [f])")
        (faults,) = until(lambda: page.ask("window.found"))
        painted = time.monotonic() + PAINT_S
        until(lambda painted=painted: time.monotonic() > painted)
        view.grab().save(str(Path(job["folder"], f"{name}.png")))
        if faults := faults + page.errors:
            faulty += 1
            print(f"old-tv/{name}.png: {'; '.join(faults)}")
        page.errors = []
    return faulty


if __name__ == "__main__":
    flags = "--disable-gpu --disable-background-networking --lang=ru"
    os.environ |= {"QT_QPA_PLATFORM": "offscreen", "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    os.environ |= {"QT_QUICK_BACKEND": "software", "LANG": "ru_RU.UTF-8"}
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.environ["QTWEBENGINE_DISABLE_SANDBOX"] = "1"
    application = QApplication(sys.argv)
    status = main(json.load(sys.stdin))
    sys.stdout.flush()
    # This Qt may crash as it is torn down.
    os._exit(status)
