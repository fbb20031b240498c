"""Options that the suites share."""

from pathlib import Path
from typing import Annotated

import typer

DataFolder = Annotated[
    Path,
    typer.Option(
        "--data",
        envvar="PENNOYER_MIRROR",
        exists=True,
        file_okay=False,
        help="The folder of public data: library/, answers/ and irc/.",
    ),
]
