import random

import pytest
from safetensors.numpy import load_file

from models.answers import classifier, training
from models.answers.contexts import Contexts
from models.answers.network import PairClassifier
from models.answers.prediction import predict
from models.answers.recipe import Recipe
from models.answers.run import read_finished_run, weights_file
from models.errors import UserError
from tests.toy_task import FirstWords, save_toy_encoder, toy_rows

ROWS, TEST = toy_rows(12), toy_rows(4, first=20)


def quiet(_):
    pass


@pytest.fixture(scope="module")
def contexts(tmp_path_factory):
    encoder = save_toy_encoder(tmp_path_factory.mktemp("encoder"))
    return Contexts(Recipe(encoder=encoder, folds=2, epochs=4, learning_rate=3e-3), FirstWords())


@pytest.fixture(scope="module")
def trained(contexts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("run")
    training.train(ROWS, [], contexts, folder, quiet)
    return folder


def changed(contexts, **switches):
    return Contexts(contexts.recipe.model_copy(update=switches), contexts.summarizer)


def test_the_ensemble_learns_and_ignores_the_order_of_rows(trained, contexts):
    predictions = dict(zip(TEST, predict(trained, TEST, contexts, quiet), strict=True))
    assert all(prediction.label == row.label for row, prediction in predictions.items())
    shuffled = random.Random(0).sample(TEST, len(TEST))
    assert predict(trained, shuffled, contexts, quiet) == [predictions[row] for row in shuffled]


def test_the_run_records_how_it_was_made(trained, contexts):
    run = read_finished_run(trained)
    assert (run.recipe, run.summarizer) == (contexts.recipe, "first words")
    assert [(fold.seed, fold.macro_f1) for fold in run.folds] == [(0, 1), (1, 1)]


@pytest.mark.parametrize(("seconds", "step"), [(300, 1), (0, 3)])
def test_a_killed_run_resumes_and_ends_with_the_same_weights(
    trained, contexts, tmp_path, monkeypatch, seconds, step
):
    def kill(message):
        if message.startswith("Fold 2 of 2: epoch 3"):
            raise KeyboardInterrupt

    monkeypatch.setattr(training, "STEPS_PER_REPORT", 2)
    monkeypatch.setattr(training, "SECONDS_PER_CHECKPOINT", seconds)
    with pytest.raises(KeyboardInterrupt):
        training.train(ROWS, [], contexts, tmp_path, kill)
    with pytest.raises(UserError, match="not finished"):
        read_finished_run(tmp_path)
    messages = []
    training.train(ROWS, [], contexts, tmp_path, messages.append)
    assert messages[0] == f"Fold 2 of 2: resuming epoch 3, step {step}"
    resumed, unbroken = (load_file(weights_file(folder, 1)) for folder in (tmp_path, trained))
    assert all((resumed[name] == unbroken[name]).all() for name in unbroken)


def test_a_run_is_not_overwritten_by_another(trained, contexts):
    for rows, other in ((ROWS[4:], contexts), (ROWS, changed(contexts, seed=1))):
        with pytest.raises(UserError, match="other data or settings"):
            training.train(rows, [], other, trained, quiet)


def test_no_analysis_of_a_validation_question_is_read(contexts, tmp_path, monkeypatch):
    read, batches = [], PairClassifier.batches

    def spy(network, pairs):
        read.extend(" ".join(pair).split() for pair in pairs)
        return batches(network, pairs)

    monkeypatch.setattr(PairClassifier, "batches", spy)
    training.train(ROWS, TEST, changed(contexts, folds=1, epochs=1), tmp_path, quiet)
    analysed = {word for words in read if {"analysis", "because"} & {*words} for word in words}
    assert "11" in analysed
    assert not analysed & {"20", "21", "22", "23"}


def test_an_exported_adapter_scores_as_it_did_in_torch(contexts, tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "EXPORTS", tmp_path / "exports")
    adapted = changed(contexts, folds=1, adapter_rank=4)
    training.train(ROWS, [], adapted, tmp_path, quiet)
    network = PairClassifier(adapted.recipe)
    network.load_trained(weights_file(tmp_path, 0))
    expected = network.score([("rule says is case 3", "proper"), ("is case 7", "late")])
    served = classifier.AnswerClassifier(tmp_path).score(list(expected), quiet)
    assert served.tolist() == pytest.approx(list(expected.values()), abs=0.05)
    assert served.max() - served.min() > 0.2
