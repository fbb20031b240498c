"""The HTTP API: `/ask`, and one endpoint for each tool. The MCP server offers the same ones."""

from collections.abc import Callable
from dataclasses import replace
from inspect import Parameter, Signature
from typing import Any

import gradio as gr
from gradio.events import api

from assistant.calls import Call, Reply, run
from assistant.conversation import respond
from assistant.page.site import Site
from models.errors import UserError
from tools.catalog import TOOLS, describe, parameters
from tools.context import Context

Answer = dict[str, Any]


def add_endpoints(site: Site) -> None:
    def ask(text: str, request: gr.Request) -> Answer:
        """Send one message to the civil procedure assistant, routed as in the chat."""
        return _answer(site, request, lambda context: respond(context, text)[0].reply, text)

    api(ask, api_name="ask")
    for name in TOOLS:
        api(_endpoint(site, name), api_name=name)


def _endpoint(site: Site, name: str) -> Callable[..., Answer]:
    texts = parameters(name, str)

    def endpoint(request: gr.Request, *values: str) -> Answer:
        arguments = {each.name: value for each, value in zip(texts, values, strict=True)}
        call = Call(tool=name, arguments=arguments)
        return _answer(site, request, lambda context: run(call, context), *values)

    # Gradio reads the endpoint's documentation and parameters from these.
    everything = [
        Parameter("request", Parameter.POSITIONAL_OR_KEYWORD, annotation=gr.Request),
        *texts,
    ]
    vars(endpoint)["__signature__"] = Signature(everything, return_annotation=Answer)
    endpoint.__annotations__ = {each.name: each.annotation for each in everything} | {
        "return": Answer
    }
    endpoint.__name__, endpoint.__doc__ = name, describe(name)
    return endpoint


def _answer(
    site: Site, request: gr.Request, reply: Callable[[Context], Reply], *texts: object
) -> Answer:
    if not all(isinstance(text, str) for text in texts):
        return {"error": "Every argument must be a string."}
    # On a hosted page, a client's session stands for its visitor.
    visit = site.visit({"secret": request.session_hash} if request.session_hash else None, request)
    try:
        return reply(replace(visit.context, llm=site.spend_llm(visit.student))).model_dump()
    except UserError as error:
        return {"error": str(error)}
