"""What a click on one of the page's own links does."""

from collections.abc import Iterator

import gradio as gr

from assistant.calls import Reply, call, run
from assistant.exports.anki import anki_deck
from assistant.exports.briefs import export_brief
from assistant.exports.outlines import export_outline
from assistant.page import panel
from assistant.page.chat import Chat, Updates
from assistant.page.downloads import download, then_save
from assistant.page.facts_form import facts_form, read_form
from assistant.page.links import read_address
from assistant.page.notices import with_notices
from assistant.page.site import Seat, Visit
from assistant.page.transcript import transcript
from assistant.turn import Turn
from models.errors import UserError
from tools.brief_case import Brief
from tools.procedure.jurisdiction.facts import Facts
from tools.source import Source

CORRECTED = "Work it again with the facts as I corrected them."


def connect_links(chat: Chat, tabs: gr.Tabs, beside: gr.HTML, outbox: gr.Textbox) -> None:
    site, seat = chat.site, chat.seat

    def follow(seat: Seat | None, link: gr.EventData, request: gr.Request) -> Updates:
        visit = site.visit(seat, request)
        match read_address(link.href):
            case ["source", citation, place]:
                return {beside: _passages(visit, citation, place), outbox: ""}
            case ["opinion", place, start]:
                brief = _stored_reply(visit, place).result
                return {beside: panel.opinion(brief, int(start) if start else None), outbox: ""}
            case ["facts", place]:
                facts = Facts.model_validate(_stored_reply(visit, place).result["facts"])
                return {beside: facts_form(facts), outbox: ""}
            case ["export", place, suffix]:
                brief_file = export_brief(
                    Brief.model_validate(_stored_reply(visit, place).result), suffix
                )
                return {outbox: download(f"brief.{suffix}", brief_file)}
            case ["outline", topic]:
                outline = export_outline(visit.context, topic)
                return {outbox: download(f"{topic}-outline.html", outline)}
            case ["earlier"]:
                return {chat.log: transcript(visit.history.turns(visit.conversation)), outbox: ""}
            case ["anki"]:
                return {outbox: download("pennoyer.apkg", anki_deck(visit.context))}
        raise UserError("That link leads nowhere. Reload the page.")

    def say(seat: Seat | None, link: gr.EventData, request: gr.Request) -> Iterator[Updates]:
        yield {tabs: gr.Tabs(selected="chat")}
        yield from chat.send(site.visit(seat, request), str(link.text), [])

    def rework(seat: Seat | None, form: gr.EventData, request: gr.Request) -> Updates:
        visit = site.visit(seat, request)
        facts = read_form(form.fields)
        reply = run(call("analyze_jurisdiction", problem="", facts=facts), visit.context)
        visit.store(Turn(message=CORRECTED, replies=(reply,)))
        return chat.showing(visit) | {beside: ""}

    followed = beside.select(
        with_notices(follow), seat, [beside, outbox, chat.log], show_progress="hidden"
    )
    then_save(followed, outbox)
    beside.submit(say, seat, [*chat.outputs, tabs], show_progress="hidden")
    beside.apply(with_notices(rework), seat, [*chat.outputs, beside], show_progress="hidden")


def _passages(visit: Visit, citation: str, place: str) -> str:
    cited = _stored_reply(visit, place).result.get("sources", []) if place else []
    sources = [Source(**source) for source in cited if source["citation"] == citation]
    if found := visit.site.services.library.lookup(citation):
        sources.append(found)
    return panel.passages(citation, sources)


def _stored_reply(visit: Visit, place: str) -> Reply:
    turn, row = map(int, place.split("."))
    turns = visit.history.turns(visit.conversation, first=turn, most=1)
    if not turns:
        raise UserError("That reply is no longer stored. Reload the page.")
    return turns[0].replies[row]
