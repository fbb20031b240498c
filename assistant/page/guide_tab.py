"""The study guide, by topic, point and case."""

from html import escape

import gradio as gr

from assistant.page.links import anchor, linked
from assistant.page.site import Site
from assistant.render import markdown
from assistant.render.guide import render_case_note, render_point
from assistant.render.html import to_html
from tools.library.guide import LAW_AS_OF, TOPICS, CaseNote, Guide, Point


def guide_tab(site: Site, tab: gr.Tab) -> None:
    with gr.Row():
        topic = gr.Dropdown(
            [(title, name) for name, title in TOPICS.items()], label="Topic", min_width=280
        )
        words = gr.Textbox(label="Find a point or a case in any topic", max_lines=1, min_width=280)
    contents = gr.HTML(elem_id="guide", js_on_load=None)

    def show(topic: str, words: str) -> str:
        guide = site.services.guide
        return _matches(guide, words) if words.strip() else _topic(guide, topic)

    topic.input(
        lambda topic: (show(topic, ""), ""), topic, [contents, words], show_progress="hidden"
    )
    gr.on(
        [tab.select, words.change],
        show,
        [topic, words],
        contents,
        show_progress="hidden",
        trigger_mode="always_last",
    )


def _topic(guide: Guide, topic: str) -> str:
    title = TOPICS[topic]
    actions = (
        anchor("Quiz me", "say", f"Quiz me on {title}"),
        anchor("Write an essay", "say", f"Give me an essay on {title}"),
        anchor("Save the attack outline to print", "outline", topic),
    )
    steps = markdown.numbered(map(markdown.escape, guide.steps[topic]))
    return (
        f'<h2>{title}</h2><p class="kind">Model-written. Law as of {LAW_AS_OF}.</p>'
        f"<p>{' · '.join(actions)}</p><h3>Order of analysis</h3>{_html(steps)}"
        + _entries(guide.points_on(topic), [c for c in guide.cases.values() if c.topic == topic])
    )


def _matches(guide: Guide, words: str) -> str:
    def has_words(*texts: str) -> bool:
        return all(word in " ".join(texts).lower() for word in words.lower().split())

    points = [p for p in guide.points.values() if has_words(p.heading, p.rule, *p.authorities)]
    cases = [note for note in guide.cases.values() if has_words(note.citation, note.issue)]
    return _entries(points, cases) or "<p>No point or case has those words. Ask in the chat.</p>"


def _entries(points: list[Point], cases: list[CaseNote]) -> str:
    sections = {"Points": "".join(map(_point, points)), "Cases": "".join(map(_case, cases))}
    return "".join(f"<h3>{name}</h3>{entries}" for name, entries in sections.items() if entries)


def _point(point: Point) -> str:
    quiz = anchor("Quiz me on this point", "say", f"Quiz me on {point.heading}")
    return _folded(point.heading, render_point(point), quiz)


def _case(note: CaseNote) -> str:
    brief = anchor("Brief it", "say", f"Brief {note.citation}")
    return _folded(note.citation, render_case_note(note), brief)


def _folded(summary: str, text: str, action: str) -> str:
    return f"<details><summary>{escape(summary)}</summary>{_html(text)}<p>{action}</p></details>"


def _html(text: str) -> str:
    return to_html(linked(text, {}))
