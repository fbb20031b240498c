"""Failures that the user can mend, kept apart from our own bugs."""


class UserError(Exception):
    """One line with the cause and the remedy, shown as it is and with no traceback."""


class LLMError(UserError):
    """The named LLM failed. Whoever ran the tool runs it again without one."""


class NotFoundError(UserError):
    """There is no such reading, case or subject. In a chat that is an answer, not a mistake."""
