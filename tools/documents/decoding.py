"""Bytes as text, in the encodings that editors and spreadsheets save."""

import re
import unicodedata


def decode(data: bytes) -> str:
    """With one kind of line end, and each accent joined to its letter."""
    from bs4 import UnicodeDammit

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", text))
