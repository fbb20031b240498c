from dataclasses import replace
from secrets import token_hex

import pytest

from assistant.conversation import respond


class Chat:
    def __init__(self, context):
        self.context, self.turns = replace(context, student=token_hex()), []

    def say(self, text, *files):
        turn, new = respond(self.context, text, files, self.turns)
        self.context = replace(self.context, documents=(*self.context.documents, *new))
        self.turns.append(turn)
        return turn.reply


@pytest.fixture
def chat(context):
    return Chat(context)
