"""A trained run, served on onnxruntime with no torch."""

import hashlib
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from filelock import FileLock
from platformdirs import user_cache_path
from tokenizers import Tokenizer

from models.answers.packing import packs
from models.answers.run import read_finished_run, weights_file
from models.errors import UserError
from models.hub import model_file
from models.runtime import Floats, batches, open_session

EXPORTS = user_cache_path("pennoyer", appauthor=False) / "answers-1"


class AnswerClassifier:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.run = read_finished_run(folder)
        self._members: list[_Member] = []
        self._loading = threading.Lock()

    def score(self, pairs: Sequence[tuple[str, str]], progress: Callable[[str], None]) -> Floats:
        """The folds' mean log-odds that each answer is right."""
        with self._loading:
            for fold in range(len(self._members), self.run.recipe.folds):
                self._members.append(_Member(self._exported(fold, progress)))
        scores: Floats = np.mean([member.score(pairs) for member in self._members], axis=0)
        return scores

    def _exported(self, fold: int, progress: Callable[[str], None]) -> Path:
        with weights_file(self.folder, fold).open("rb") as weights:
            digest = hashlib.file_digest(weights, "sha256")
        recipe = self.run.recipe
        digest.update(recipe.model_dump_json(include={"encoder", "max_tokens", "packed"}).encode())
        export = EXPORTS / digest.hexdigest()[:24]
        if not export.exists():
            if not Path(recipe.encoder).is_dir():
                model_file(recipe.encoder, "config.json")  # offline, this says so at once
            progress("Downloading and preparing the answer classifier, once. It may take minutes")
            EXPORTS.mkdir(parents=True, exist_ok=True)
            with FileLock(export.with_suffix(".lock")):
                if not export.exists():
                    _export(self.folder, fold, export)
        return export


class _Member:
    def __init__(self, export: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(export / "tokenizer.json"))
        self._session = open_session(export / "model.onnx")

    def score(self, pairs: Sequence[tuple[str, str]]) -> Floats:
        names = [each.name for each in self._session.get_inputs()]
        scores = np.empty(len(pairs), dtype=np.float32)
        arrange = packs if "owners" in names else batches
        for rows, inputs in arrange(self._tokenizer.encode_batch_fast(list(pairs))):
            scores[rows] = self._session.run(None, {name: inputs[name] for name in names})[0]
        return scores


def _export(folder: Path, fold: int, destination: Path) -> None:
    with TemporaryDirectory(dir=EXPORTS) as scratch:
        partial = Path(scratch) / "export"
        partial.mkdir()
        done = subprocess.run(
            [sys.executable, "-m", "models.answers.export", folder.resolve(), str(fold), partial],
            cwd=Path(__file__).parents[2],  # so that `models` is this package and no other
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if done.returncode:
            cause = "".join(done.stderr.strip().splitlines()[-1:]) if done.returncode > 0 else ""
            cause = cause or "Memory may have run out. Close other programs and try again."
            raise UserError(f"The answer classifier could not be prepared. {cause}")
        partial.replace(destination)
