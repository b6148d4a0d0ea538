"""Lets bots think in another process: a busy thread would slow the event loop fourfold."""

import logging
import multiprocessing
import os
import signal
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from threading import Thread

from host.table.errands import Think
from rules.pieces import Move


class Thinker:
    def __init__(self) -> None:
        # Even starting the process takes too long to do on the loop.
        self._asker = ThreadPoolExecutor(1)
        self._process: ProcessPoolExecutor | None = None

    def ask(self, question: Think) -> Future[Move]:
        """The future never fails: a bot that cannot think still moves."""
        return self._asker.submit(self._think, question)

    def close(self) -> None:
        self._asker.shutdown(cancel_futures=True)
        if self._process:
            self._process.shutdown()

    def _think(self, question: Think) -> Move:
        try:
            if self._process is None:
                context = multiprocessing.get_context("spawn")
                self._process = ProcessPoolExecutor(1, context, _settle_in)
            return self._process.submit(question.move).result()
        except Exception:
            logging.getLogger(__name__).exception("A bot failed to think")
            self._process = None
            return question.moves[0]


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_leave_with_the_host, daemon=True).start()


def _leave_with_the_host() -> None:
    """A host that is killed cannot say so."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
