"""What to study next, and the results behind the advice."""

from assistant.render.markdown import blocks, bullets, escape, table
from tools.plan_study import StudyPlan

SHOWN_DUE = 8


def render(result: StudyPlan) -> str:
    tried = sorted((t for t in result.topics if t.answered), key=lambda topic: topic.estimate)
    if not tried:
        return "You have not answered anything yet. Say “Quiz me”, and I will find your weak spots."
    is_new = result.next_topic not in {topic.topic for topic in tried}
    why = "you have not tried it yet" if is_new else "it is your weakest topic so far"
    return blocks(
        f"**Study next: {result.next_topic}**, since {why}.",
        f"**Due for review: {len(result.due)}.** Say “Quiz me” to go through them."
        if result.due
        else None,
        bullets(map(escape, result.due[:SHOWN_DUE])),
        table(("Topic", "Right"), ((t.topic, f"{t.right} of {t.answered}") for t in tried)),
    )
