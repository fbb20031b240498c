import numpy as np
import pytest
import torch

from models.errors import UserError
from models.irc.paper.architectures import classifier
from models.irc.paper.losses import LOSSES, f1_loss, focal_loss
from models.irc.paper.projection import project
from models.irc.paper.settings import Architecture, Budget, Cell, Labels, Loss
from models.irc.paper.training import all_scores, classify, restore, train
from models.irc.paper.words import WordVectors

SMALL_BERT = "sentence-transformers/all-MiniLM-L6-v2"
WORDINGS = {
    "issue": "The question is whether the {} was proper.",
    "reason": "Nothing in this record shows any {} at all.",
    "conclusion": "We therefore affirm the {}.",
    "other": "In May she filed a {}.",
}


def sentences(*nouns):
    return [(wording.format(noun), role) for noun in nouns for role, wording in WORDINGS.items()]


def cell(architecture, loss=Loss.CROSS_ENTROPY, **budget):
    budget = Budget(roberta=SMALL_BERT, bert=SMALL_BERT, **budget)
    return Cell(architecture=architecture, loss=loss, labels=Labels.DIRECT, budget=budget)


@pytest.mark.parametrize(
    ("architecture", "loss"),
    [
        (Architecture.LSTM, Loss.CROSS_ENTROPY),
        (Architecture.CNN, Loss.F1),
        (Architecture.ROBERTA, Loss.CROSS_ENTROPY),
        (Architecture.CNN_BERT, Loss.FOCAL),
    ],
)
def test_a_restored_checkpoint_has_learned_the_roles(tmp_path, architecture, loss):
    training, unseen = sentences("claim", "order", "motion", "notice") * 4, sentences("verdict")
    path = tmp_path / "cell.safetensors"
    train(cell(architecture, loss, epochs=15, layers=2), training, training[:8], path, None, print)
    texts, roles = zip(*unseen, strict=True)
    assert classify(restore(path)[1], texts) == list(roles)


def test_the_epoch_with_the_lowest_validation_loss_is_kept(tmp_path):
    training = sentences("claim", "order") * 4
    contrary = [(text, "other" if role == "issue" else "issue") for text, role in training[:4]]
    path = tmp_path / "cell.safetensors"
    kept = train(cell(Architecture.CNN, epochs=6), training, contrary, path, None, print)
    scores = all_scores(restore(path)[1], [text for text, _ in contrary]).cpu()
    loss = LOSSES[Loss.CROSS_ENTROPY](scores, torch.tensor([3, 0, 0, 0]))
    assert kept.epoch < 6
    assert loss.item() == pytest.approx(min(kept.validation_losses), abs=1e-4)


@pytest.mark.parametrize("architecture", [Architecture.LSTM, Architecture.CNN])
def test_padding_does_not_change_a_score(architecture):
    model = classifier(cell(architecture), ["we", "affirm"]).eval()
    alone, beside = model(["We affirm", ""]), model(["We affirm", "", "we " * 40])
    assert torch.allclose(alone, beside[:2], atol=1e-3)


def test_the_losses_follow_their_formulas():
    scores = torch.tensor([[0.7, 0.1, 0.1, 0.1], [0.25, 0.25, 0.25, 0.25]]).log()
    roles = torch.tensor([0, 3])
    focal = -(0.3**2 * np.log(0.7) + 0.75**2 * np.log(0.25)) / 2
    f1 = (2 * 0.7 / (0.95 + 1) + 2 * 0.25 / (0.35 + 1)) / 4
    assert focal_loss(scores, roles).item() == pytest.approx(focal)
    assert f1_loss(scores, roles).item() == pytest.approx(1 - f1)


def test_glove_vectors_start_the_words_that_it_has(tmp_path):
    glove = tmp_path / "glove.txt"
    glove.write_text(f"court{' 0.5' * 100}\nzebra{' 2' * 100}\n")
    vectors, _ = WordVectors(["court", "rule"], 16, glove)(["Court rule"])
    assert (vectors[0, 0] == 0.5).all()
    assert not (vectors[0, 1] == 0.5).any()


@pytest.mark.parametrize("content", [b"court 0.5 0.5\n", b"\xff\xfe\x00"])
def test_a_file_that_is_not_glove_is_refused(tmp_path, content):
    (tmp_path / "glove.txt").write_bytes(content)
    with pytest.raises(UserError, match="100 numbers"):
        WordVectors(["court"], 16, tmp_path / "glove.txt")


def at(*degrees):
    return np.column_stack([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])


def test_a_role_passes_to_the_five_nearest_and_the_closer_sentence_wins():
    full_text = at(0, 10, 20, 30, 40, 50, 60, 170)
    roles = project(at(0, 65, 170), ["issue", "reason", "other"], full_text)
    assert roles == ["issue"] * 4 + ["reason"] * 3 + ["other"]
    assert project(at(0), ["issue"], full_text) == ["issue"] * 5 + ["other"] * 3
