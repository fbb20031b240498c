"""One row of the benchmark, and the stopwatch."""

import time
from collections.abc import Callable, Iterable
from statistics import median

from pydantic import BaseModel


class Timing(BaseModel):
    job: str
    seconds: float
    megabytes: int | None = None
    beside: str = ""
    beside_seconds: float | None = None

    def against(self, beside: str, other: "Timing") -> "Timing":
        return self.model_copy(update={"beside": beside, "beside_seconds": other.seconds})


def seconds(act: Callable[[str], object], text: str) -> float:
    started = time.perf_counter()
    act(text)
    return time.perf_counter() - started


def warm_median(times: Iterable[float]) -> float:
    """The first run only warms up."""
    _, *warm = times
    return median(warm)
