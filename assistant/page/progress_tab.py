"""Strength by topic, as a chart that leads to practice."""

import gradio as gr

from assistant.page.links import anchor
from assistant.page.site import Seat, Site
from tools.plan_study import Strength, StudyPlan, plan_study


def progress_tab(site: Site, seat: gr.BrowserState, tab: gr.Tab) -> None:
    chart = gr.HTML(elem_id="strength", js_on_load=None)

    def show(seat: Seat | None, request: gr.Request) -> str:
        return _chart(plan_study(site.visit(seat, request).context))

    tab.select(show, seat, chart, show_progress="hidden")


def _chart(plan: StudyPlan) -> str:
    actions = [anchor("Review what is due" if plan.due else "Quiz me", "say", "Quiz me")]
    if plan.missed:
        actions.append(anchor("Save the missed points for Anki", "anki"))
    return (
        f"<h2>Strength by topic</h2><p>Points missed: {plan.missed}. Due now: {len(plan.due)}. "
        f"{' · '.join(actions)}</p><table>{''.join(map(_row, plan.topics))}</table>"
    )


def _row(strength: Strength) -> str:
    topic, right, answered = strength.topic, strength.right, strength.answered
    bar = (
        f'<div class="bar" aria-hidden="true"><div class="right" style="flex: {right}"></div>'
        f'<div class="wrong" style="flex: {answered - right}"></div></div>'
    )
    return (
        f'<tr><th scope="row">{topic}</th><td>{bar}</td>'
        f"<td>{f'{right} of {answered}' if answered else 'not tried'}</td>"
        f"<td>{anchor('Quiz', 'say', f'Quiz me on {topic}')} · "
        f"{anchor('Essay', 'say', f'Give me an essay on {topic}')}</td></tr>"
    )
