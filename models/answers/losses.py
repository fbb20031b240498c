"""The paper's loss: the mean of cross-entropy and a supervised contrastive loss."""

import torch
from torch import Tensor
from torch.nn import functional

from models.answers.lessons import Lesson
from models.answers.recipe import Recipe

# Raw inner products of [CLS] vectors run to the hundreds, so we scale those of unit vectors.
TEMPERATURE = 0.1


def lesson_loss(lesson: Lesson, scores: Tensor, vectors: Tensor, recipe: Recipe) -> Tensor:
    labels, weights = scores.new_tensor([(each.label, each.weight) for each in lesson]).T
    total = functional.binary_cross_entropy_with_logits(scores, labels, weights, reduction="sum")
    loss: Tensor = total / weights.sum()
    options = [place for place, each in enumerate(lesson) if each.kind == "option"]
    right = [place for place in options if lesson[place].label]
    wrong = [place for place in options if not lesson[place].label]
    if not (right and wrong):
        return loss
    if recipe.one_right:
        loss = (loss + scores[options].logsumexp(0) - scores[right].logsumexp(0)) / 2
    analyses = [place for place, each in enumerate(lesson) if each.kind == "complete analysis"]
    if recipe.contrastive and analyses:
        loss = (loss + contrastive_loss(vectors[right], vectors[analyses[0]], vectors[wrong])) / 2
    return loss


def contrastive_loss(anchors: Tensor, positive: Tensor, negatives: Tensor) -> Tensor:
    """Equation 1: the right answer nears the complete analysis and leaves the other options."""
    others = functional.normalize(torch.cat([positive[None], negatives]).float(), dim=1)
    similarities = functional.normalize(anchors.float(), dim=1) @ others.T / TEMPERATURE
    return -similarities.log_softmax(dim=1)[:, 0].mean()
