"""Shows a user's mistake as a notice in the page."""

from collections.abc import Callable
from functools import wraps
from html import escape
from typing import ParamSpec, TypeVar

import gradio as gr

from models.errors import UserError

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def with_notices(handler: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(handler)
    def handle(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        try:
            return handler(*args, **kwargs)
        except UserError as error:
            # Gradio shows the notice as HTML.
            raise gr.Error(escape(str(error)), title="Not done", print_exception=False) from error

    return handle
