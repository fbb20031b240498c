import pytest

from models.answers import classifier
from models.answers.network import PairClassifier
from models.answers.recipe import Recipe
from models.answers.run import Fold, Run, weights_file
from models.errors import UserError
from tests.toy_task import save_toy_encoder

DEBERTA_V3 = {
    "relative_attention": True,
    "position_biased_input": False,
    "position_buckets": 8,
    "pos_att_type": ["p2c", "c2p"],
    "share_att_key": True,
    "norm_rel_ebd": "layer_norm",
    "pooler_hidden_size": 64,
    "initializer_range": 0.2,  # so that untrained scores differ
}
PAIRS = [
    ("rule says is case 3", "proper because 1 2"),
    ("is case 7 of 8 9 10 11 12 13", "late"),
    ("rule says is case 3", "waived"),
    ("rule says is case 3", "barred because rule says"),
]


def toy_recipe(folder, layers):
    encoder = save_toy_encoder(folder, "deberta-v2", num_hidden_layers=layers, **DEBERTA_V3)
    return Recipe(encoder=encoder, packed=True, folds=1)


@pytest.fixture(scope="module")
def recipe(tmp_path_factory):
    return toy_recipe(tmp_path_factory.mktemp("encoder"), layers=3)


def test_a_context_is_read_once_and_no_answer_sways_another(recipe):
    network = PairClassifier(recipe)
    assert sorted(sorted(rows) for rows, _ in network.batches(PAIRS)) == [[0, 2, 3], [1]]
    together = network.score(PAIRS)
    alone = {pair: network.score([pair])[pair] for pair in PAIRS}
    assert together == pytest.approx(alone, abs=1e-4)
    assert len({round(score, 2) for score in together.values()}) == len(PAIRS)


def test_in_one_layer_a_pack_scores_as_its_plain_pairs_do(tmp_path):
    """Only from the second layer on does it matter that the context saw no answer."""
    recipe = toy_recipe(tmp_path, layers=1)
    packed = PairClassifier(recipe)
    plain = PairClassifier(recipe.model_copy(update={"packed": False}))
    plain.load_state_dict(packed.state_dict())
    assert packed.score(PAIRS) == pytest.approx(plain.score(PAIRS), abs=1e-4)


def test_the_export_scores_packs_as_torch_does(recipe, tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "EXPORTS", tmp_path / "exports")
    network = PairClassifier(recipe)
    network.save_trained(weights_file(tmp_path, 0))
    Run(recipe=recipe, summarizer="", data="", folds=[Fold(seed=0)]).save(tmp_path)
    served = classifier.AnswerClassifier(tmp_path).score(PAIRS, lambda _: None)
    expected = network.score(PAIRS)
    assert served.tolist() == pytest.approx([expected[pair] for pair in PAIRS], abs=0.25)
    assert served.max() - served.min() > 1


def test_an_encoder_with_absolute_positions_cannot_be_packed(tmp_path):
    with pytest.raises(UserError, match="DeBERTa"):
        PairClassifier(Recipe(encoder=save_toy_encoder(tmp_path), packed=True))
