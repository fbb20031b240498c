"""Tells whether what an earlier run stored was trained as this run would train it."""

from hashlib import sha256


def fingerprint(*data_and_settings: object) -> str:
    return sha256(repr(data_and_settings).encode()).hexdigest()[:16]
