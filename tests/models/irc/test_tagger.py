import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import save_file

from eval.irc.our_labels import written
from models.errors import UserError
from models.irc import ensemble
from models.irc.examples import BACKGROUND, OUR_SCHEME, Example
from models.irc.features import describe
from models.irc.scores import score
from models.irc.tagger import SHIPPED, load_weights, predict

# Not among the opinions that the tagger learned from.
APPEAL = [
    (0, "other", "Rosa Quill slipped on an icy ramp outside a warehouse in January 2019."),
    (0, "other", "She sued the owner, and the district court dismissed the suit as untimely."),
    (0, "other", "The court concluded that the limitations period had run before she filed."),
    (1, "issue", "Quill argues on appeal that her amended complaint relates back to the first."),
    (1, "other", "We review that question de novo."),
    (1, "other", "See Krupski v. Costa Crociere S. p. A., 560 U.S. 538, 541 (2010)."),
    (2, "reason", "But nothing in the record suggests that the owner knew of the suit in time."),
    (2, "reason", "Nor was her choice of defendant a mistake, because she knew who owned it."),
    (3, "conclusion", "We therefore hold that the amendment does not relate back."),
    (3, "conclusion", "The judgment of the district court is affirmed."),
]


def test_a_short_appeal_gets_its_roles(services):
    paragraphs, roles, sentences = zip(*APPEAL, strict=True)
    tagging = services.tagger.tag(sentences, paragraphs)
    assert tagging.roles == list(roles)
    assert [BACKGROUND[best] for best in tagging.background[:2].argmax(axis=1)] == [
        "facts",
        "history",
    ]
    assert tagging.salience[8] > tagging.salience[0]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.text(max_size=40), st.integers(0, 3)), max_size=5))
def test_any_text_gets_a_distribution_for_each_sentence(services, rows):
    tagging = services.tagger.tag([text for text, _ in rows], [number for _, number in rows])
    assert len(tagging.roles) == len(tagging.salience) == len(tagging.vectors) == len(rows)
    assert np.allclose(tagging.probabilities.sum(axis=1), 1, atol=1e-4)


def described(services, examples):
    return [
        describe(each.sentences, each.paragraphs, services.encoder.encode(each.sentences))
        for each in examples
    ]


def test_numpy_serves_what_torch_trained(services):
    examples = written()[:3]
    features = described(services, examples)
    vocabulary, schemes = ensemble.commonest_grams(features, 200), ensemble.label_schemes(examples)
    lessons = [
        ensemble.lesson(*pair, vocabulary, schemes) for pair in zip(examples, features, strict=True)
    ]
    network = ensemble.fit(lessons, len(vocabulary), schemes, ensemble.Recipe(epochs=12), seed=0)
    with torch.no_grad():
        states = network([each.inputs for each in lessons])[1]
        trained = network.heads[OUR_SCHEME](states).softmax(dim=1).numpy()
    weights = {name: values.numpy()[None] for name, values in network.state_dict().items()}
    served, _ = predict(weights | {"vocabulary": vocabulary}, features[1])
    assert np.allclose(served, trained, atol=1e-4)


def test_a_set_that_never_marks_issues_does_not_unteach_them(services, tmp_path):
    ours = [Example(e.name, e.sentences, e.paragraphs, e.labels) for e in written()[:8]]
    silent = [
        Example(f"{e.name} again", e.sentences, e.paragraphs, {"theirs": ["other"] * len(e.roles)})
        for e in ours * 3
    ]
    recipe = ensemble.Recipe(members=2, epochs=20, others=3, vocabulary=500)
    features = described(services, ours) * 4
    unseen = ensemble.train_tagger(ours + silent, features, recipe, tmp_path / "tagger", print)
    assert unseen.issue.f1 > 0.4


def test_a_stopped_run_keeps_the_old_weights_and_carries_on(services, tmp_path):
    examples = [Example(e.name, e.sentences, e.paragraphs, e.labels) for e in written()[:3]]
    task = examples, described(services, examples), ensemble.Recipe(members=2, epochs=3)
    whole, out, said = tmp_path / "whole", tmp_path / "out", []
    ensemble.train_tagger(*task, whole, print)
    out.write_text("earlier weights")

    def stop_at_the_second(message):
        if "2 of 2" in message:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        ensemble.train_tagger(*task, out, stop_at_the_second)
    assert out.read_text() == "earlier weights"
    ensemble.train_tagger(*task, out, said.append)
    assert said == ["Training network 2 of 2"]
    assert out.read_bytes() == whole.read_bytes()
    assert set(tmp_path.iterdir()) == {whole, out}


def test_the_shipped_weights_are_small():
    assert SHIPPED.stat().st_size < 10_000_000


def test_other_files_are_not_taken_for_weights(tmp_path):
    (tmp_path / "text").write_text("weights")
    save_file({"format": np.array([99])}, tmp_path / "newer")
    for name in ("text", "newer"):
        with pytest.raises(UserError, match="not a tagger"):
            load_weights(tmp_path / name)


def test_the_mean_f1_leaves_out_other_sentences():
    gold = ["issue", "issue", "reason", "conclusion", "other", "other"]
    scores = score(gold, ["issue", "other", "reason", "other", "reason", "other"])
    assert (scores.issue.precision, scores.issue.recall) == (1, 0.5)
    assert (scores.reason.precision, scores.reason.recall) == (0.5, 1)
    assert scores.mean_f1 == pytest.approx((2 / 3 + 2 / 3 + 0) / 3)
