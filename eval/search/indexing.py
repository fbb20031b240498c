"""Times the building of the library, whole process, beside the stock way."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def time_indexing(data: Path) -> dict[str, dict[str, float]]:
    with tempfile.TemporaryDirectory() as scratch:
        environment = os.environ | {
            "PENNOYER_HOME": scratch,
            "PENNOYER_MIRROR": str(data),
            "PENNOYER_CHROMA_URL": "",
        }
        return {
            "pennoyer": _time(["app", "library", "fetch"], environment),
            "stock": _time(["eval.search.stock", str(data), f"{scratch}/stock"], environment),
        }


def _time(module: list[str], environment: dict[str, str]) -> dict[str, float]:
    start, before = time.perf_counter(), os.times()
    command = [sys.executable, "-m", *module]
    subprocess.run(command, env=environment, check=True, stdout=subprocess.DEVNULL)
    after = os.times()
    processor = (
        after.children_user + after.children_system - before.children_user - before.children_system
    )
    return {"seconds": time.perf_counter() - start, "processor_seconds": processor}
