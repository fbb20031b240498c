"""An essay's coverage of its rubric, its cite-check and the model answer."""

from assistant.render import check_citations, grounding
from assistant.render.markdown import blocks, escape, quote
from tools.review_essay import EssayFeedback, ItemFeedback


def render(result: EssayFeedback) -> str:
    covered = sum(item.covered for item in result.items)
    coverage = f"**Coverage: {covered} of {len(result.items)} items.**"
    if overruled := [_item(n, item) for n, item in enumerate(result.items, 1) if item.overruled]:
        return blocks(f"{coverage} Your review schedule follows your ruling.", *overruled)
    return blocks(
        f"{coverage} This is not a grade. I find where "
        "you raise each item, and cannot tell whether you got it right: compare your sentence "
        "with the item. If I misjudged one, overrule it. Missed items join your review schedule.",
        *(_item(number, item) for number, item in enumerate(result.items, 1)),
        blocks("**The LLM's comments**", grounding.render(result.comments))
        if result.comments
        else None,
        blocks("**Your citations**", check_citations.render(result.cite_check))
        if result.cite_check.citations
        else None,
        f"**Model answer** *({escape(result.credit)})*" if result.model_answer else None,
        *(
            f"**Issue.** {escape(each.issue)}  \n**Reason.** {escape(each.reason)}  \n"
            f"**Conclusion.** {escape(each.conclusion)}"
            for each in result.model_answer
        ),
    )


def _item(number: int, item: ItemFeedback) -> str:
    verdict = ("Raised" if item.covered else "Not found") + (", as you overruled" * item.overruled)
    return blocks(
        f"**{number}. {verdict}.** {escape(item.text)} ({escape(item.authority)})",
        quote(f"You wrote: {item.closest}") if item.closest else None,
    )
