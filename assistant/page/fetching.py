"""Fetches the law in another process, so that the page answers meanwhile."""

import atexit
import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from tools.settings import Settings

ROOT = Path(__file__).parents[2]


class Fetching(Thread):
    def __init__(self, settings: Settings) -> None:
        super().__init__(daemon=True)
        self._environment = os.environ | {"PENNOYER_HOME": str(settings.home), "PYTHONUTF8": "1"}
        self.status = ""

    def run(self) -> None:
        self.status = "Fetching the law. Until then, answers come from the study guide."
        with subprocess.Popen(
            [sys.executable, "-c", "import app; app.main()", "library", "fetch"],
            cwd=ROOT,
            env=self._environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        ) as process:
            atexit.register(process.kill)
            line = ""
            for line in process.stderr or ():
                self.status = f"Fetching the law: {line.strip()}"
        self.status = line.removeprefix("pennoyer: ").strip() if process.returncode else ""
        if self.status:
            print(self.status, file=sys.stderr)
