"""Trains each fold and keeps its best epoch. A killed run resumes from its last checkpoint."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

import torch
from accelerate import Accelerator, PartialState
from accelerate.utils import set_seed
from torch import Tensor, nn

from models.answers.checkpoint import load_checkpoint, save_checkpoint
from models.answers.contexts import Contexts
from models.answers.folds import split_folds
from models.answers.lessons import Lesson, make_lessons
from models.answers.losses import lesson_loss
from models.answers.metrics import macro_f1
from models.answers.network import PairClassifier
from models.answers.prediction import decide, score_rows
from models.answers.rows import Row, by_question
from models.answers.run import RECORD, Fold, Run, read_run, weights_file
from models.errors import UserError

STEPS_PER_REPORT = 25
SECONDS_PER_CHECKPOINT = 300  # and there is one after each epoch


def train(
    rows: Sequence[Row],
    dev: Sequence[Row],
    contexts: Contexts,
    folder: Path,
    progress: Callable[[str], None],
) -> Run:
    """With one fold, every row trains and dev picks the epoch; with no dev, the last is kept."""
    recipe = contexts.recipe
    if recipe.dev_in_folds:
        rows, dev = [*rows, *dev], []
    if {row.label for row in rows} != {0, 1}:
        raise UserError("Training needs rows with label 1 and rows with label 0. Add some.")
    is_split = recipe.folds > 1
    splits = split_folds(rows, recipe.folds, recipe.seed) if is_split else [(list(rows), list(dev))]
    run = _open(
        folder, Run(recipe=recipe, summarizer=contexts.summarizer.name, data=_digest(splits))
    )
    save = PartialState().on_main_process(run.save)
    for number in range(len(run.folds), recipe.folds):
        training = _FoldTraining(number, contexts, folder, progress)
        save(folder)  # only now, so that a misspelt encoder does not claim the folder
        run.folds.append(training.fit(*splits[number]))
        save(folder)
        training.checkpoint.unlink(missing_ok=True)
    return run


def _open(folder: Path, new: Run) -> Run:
    if not (folder / RECORD).exists():
        return new
    known = read_run(folder)
    if (known.recipe, known.summarizer, known.data) != (new.recipe, new.summarizer, new.data):
        raise UserError(f"{folder} holds a run with other data or settings. Choose another --out.")
    return known


def _digest(splits: Sequence[tuple[list[Row], list[Row]]]) -> str:
    digest = hashlib.sha256()
    for rows in splits[0]:
        for question in by_question(rows):
            digest.update(repr(question).encode())
    return digest.hexdigest()[:16]


class _FoldTraining:
    def __init__(
        self, number: int, contexts: Contexts, folder: Path, progress: Callable[[str], None]
    ) -> None:
        self.contexts, self.recipe = contexts, contexts.recipe
        self.seed = self.recipe.seed + number
        self.weights = weights_file(folder, number)
        self.checkpoint = self.weights.with_suffix(".resume")
        self.name, self.progress = f"Fold {number + 1} of {self.recipe.folds}", progress
        set_seed(self.seed)
        self.accelerator = Accelerator()
        self.network = PairClassifier(self.recipe)
        self.model: nn.Module = self.accelerator.prepare(self.network)
        self.trained = [each for each in self.network.parameters() if each.requires_grad]
        self.optimizer = torch.optim.AdamW(self.trained, fused=True)

    def fit(self, training: list[Row], validation: list[Row]) -> Fold:
        fold = Fold(seed=self.seed)
        if self.checkpoint.exists():
            fold = load_checkpoint(self.checkpoint, self.optimizer)
            self.progress(f"{self.name}: resuming epoch {fold.epochs + 1}, step {fold.steps + 1}")
        questions = by_question(training)
        while fold.epochs < self.recipe.epochs:
            self._epoch(fold, questions)
            fold.epochs, fold.steps = fold.epochs + 1, 0
            score = self._validate(validation) if validation else None
            if self.accelerator.is_main_process:
                if score is None or fold.macro_f1 is None or score >= fold.macro_f1:
                    fold.best_epoch, fold.macro_f1 = fold.epochs, score
                    self.network.save_trained(self.weights)
                save_checkpoint(self.checkpoint, self.optimizer, fold)
        self.accelerator.wait_for_everyone()
        return fold

    def _epoch(self, fold: Fold, questions: list[list[Row]]) -> None:
        # Each epoch and step has its own seed, so a resumed run ends where an unbroken one would.
        epoch = fold.epochs
        random = Random(f"{self.seed} {epoch}")
        lessons = make_lessons(questions, self.contexts, random)
        processes, process = self.accelerator.num_processes, self.accelerator.process_index
        size = self.recipe.questions_per_step * processes
        batches = [lessons[start : start + size] for start in range(0, len(lessons), size)]
        self.model.train()
        losses, saved = [], time.monotonic()
        for step, batch in list(enumerate(batches, 1))[fold.steps :]:
            set_seed(Random(f"{self.seed} {epoch} {step}").getrandbits(32))
            rate = self._rate(epoch * len(batches) + step, self.recipe.epochs * len(batches))
            self.optimizer.param_groups[0]["lr"] = rate
            loss = self._loss(batch[process::processes] or batch)
            self.accelerator.backward(loss)
            self.accelerator.clip_grad_norm_(self.trained, 1.0)
            self.optimizer.step()
            self.optimizer.zero_grad()
            losses.append(loss.item())
            fold.steps = step
            if process == 0 and time.monotonic() - saved > SECONDS_PER_CHECKPOINT:
                save_checkpoint(self.checkpoint, self.optimizer, fold)
                saved = time.monotonic()
            if step % STEPS_PER_REPORT == 0 or step == len(batches):
                self.progress(
                    f"{self.name}: epoch {epoch + 1} of {self.recipe.epochs}, step {step} of "
                    f"{len(batches)}, loss {fmean(losses[-STEPS_PER_REPORT:]):.3f}"
                )

    def _rate(self, step: int, steps: int) -> float:
        """Rises through the warm-up, then falls in a line."""
        rising = step / max(self.recipe.warmup_steps, 1)
        return self.recipe.learning_rate * min(rising, (steps - step + 1) / steps)

    def _loss(self, batch: list[Lesson]) -> Tensor:
        pairs = [(each.context, each.answer) for lesson in batch for each in lesson]
        scores, vectors = self.model(pairs)
        sizes = [len(lesson) for lesson in batch]
        parts = zip(batch, scores.split(sizes), vectors.split(sizes), strict=True)
        return torch.stack([lesson_loss(*part, self.recipe) for part in parts]).mean()

    def _validate(self, rows: list[Row]) -> float:
        scores = score_rows(self.network, rows, self.contexts)
        predictions = decide(rows, scores, self.recipe.one_right)
        score = macro_f1([row.label or 0 for row in rows], [each.label for each in predictions])
        self.progress(f"{self.name}: validation macro-F1 {score:.4f}")
        return score
