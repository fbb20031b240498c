"""Every switch of the system, and the named settings of them."""

from typing import Literal

from pydantic import BaseModel, Field

ContextMethod = Literal["truncate", "window", "summary", "whole"]


class Recipe(BaseModel, frozen=True, extra="forbid"):
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    context: ContextMethod = "summary"
    most_windows: int = Field(default=8, ge=1)
    augment_positives: bool = True
    augment_negatives: bool = True
    contrastive: bool = True
    folds: int = Field(default=3, ge=1)
    dev_in_folds: bool = False
    epochs: int = Field(default=3, ge=1)
    learning_rate: float = Field(default=5e-5, gt=0)
    warmup_steps: int = Field(default=10, ge=0)
    questions_per_step: int = Field(default=1, ge=1)
    max_tokens: int = Field(default=512, ge=32)
    seed: int = Field(default=0, ge=0)
    # The paper has none of these.
    one_right: bool = True  # a question's options compete, in the loss and for the one label 1
    adapter_rank: int = Field(default=0, ge=0)  # with one, only adapters and the head train
    packed: bool = False  # a context is read once for all of its answers


RECIPES = {
    "laptop": Recipe(),
    "paper": Recipe(
        encoder="nlpaueb/legal-bert-base-uncased",
        most_windows=100,
        folds=10,
        dev_in_folds=True,
        epochs=30,
        learning_rate=3e-5,
        one_right=False,
    ),
    # The shipped classifier. Its model card says why the paper's additions are off.
    "checker": Recipe(
        encoder="MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli",
        context="whole",  # the checker has already summarised the points
        augment_positives=False,
        augment_negatives=False,
        contrastive=False,
        folds=1,
        epochs=1,
        learning_rate=3e-4,
        warmup_steps=20,
        questions_per_step=4,
        adapter_rank=8,
        packed=True,
    ),
}
