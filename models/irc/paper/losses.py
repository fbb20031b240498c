"""The paper's three losses. Each takes a batch of scores and the right roles' numbers."""

from collections.abc import Callable

from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot

from models.irc.paper.settings import Loss

FOCUS = 2  # the gamma of Lin et al. (2017)


def focal_loss(scores: Tensor, roles: Tensor) -> Tensor:
    """Cross-entropy that discounts the sentences which are already easy."""
    surprise = cross_entropy(scores, roles, reduction="none")
    return ((1 - (-surprise).exp()).pow(FOCUS) * surprise).mean()


def f1_loss(scores: Tensor, roles: Tensor) -> Tensor:
    """One less the mean F1 of the classes, with probabilities in place of counts."""
    guess, truth = scores.softmax(dim=1), one_hot(roles, scores.shape[1])
    f1 = 2 * (guess * truth).sum(dim=0) / (guess + truth).sum(dim=0).clamp(min=1e-7)
    return 1 - f1.mean()


LOSSES: dict[Loss, Callable[[Tensor, Tensor], Tensor]] = {
    Loss.CROSS_ENTROPY: cross_entropy,
    Loss.FOCAL: focal_loss,
    Loss.F1: f1_loss,
}
