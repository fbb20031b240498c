"""A shared task so small and easy that a one-layer encoder learns it in seconds."""

from models.answers.rows import Row

ANSWERS = ("proper", "waived", "late", "barred")
WORDS = ("rule", "says", "is", "case", "analysis", "of", "because", *ANSWERS, *map(str, range(40)))


def toy_rows(questions, first=0):
    """The right answer is always "proper"."""
    return [
        Row(
            question=f"is case {number}",
            answer=answer,
            explanation="rule says",
            label=int(answer == "proper"),
            analysis=f"analysis of {number} {answer}",
            complete_analysis=f"proper because {number}",
            idx=f"{number}-{answer}",
        )
        for number in range(first, first + questions)
        for answer in ANSWERS
    ]


def save_toy_encoder(folder, kind="bert", **settings):
    import torch
    from transformers import AutoConfig, AutoModel, BertTokenizer

    tokens = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS)
    BertTokenizer(vocab={token: n for n, token in enumerate(tokens)}).save_pretrained(folder)
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = AutoConfig.for_model(
        kind, vocab_size=len(tokens), **{"num_hidden_layers": 1} | sizes | settings
    )
    AutoModel.from_config(config).save_pretrained(folder)
    return str(folder)


class FirstWords:
    """Stands in for the summarizer."""

    name = "first words"

    def summarize(self, explanation, question):
        return " ".join(explanation.split()[:5])
