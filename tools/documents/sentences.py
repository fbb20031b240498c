"""Sentence boundaries that survive legal citations."""

import nupunkt


def split_sentences(text: str) -> list[tuple[int, int]]:
    """The start and end of each sentence, with no space at either end."""
    return nupunkt.sentence_spans(text)
