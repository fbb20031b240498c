"""Bytes as text, in the encodings that editors and spreadsheets save."""


def decode(data: bytes) -> str | None:
    from charset_normalizer import from_bytes

    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    return None if best is None else str(best)
