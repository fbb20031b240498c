from dataclasses import replace
from secrets import token_hex

import pytest


@pytest.fixture
def context(context):
    """A student with no history."""
    return replace(context, student=token_hex())
