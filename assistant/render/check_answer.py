"""A checked question: the verdict or the doubt, then the rule, then each option."""

from assistant.render import grounding
from assistant.render.markdown import blocks, bullets, cite, escape, numbered, quote
from tools.checker.result import CheckedOption, CheckResult, WorkedQuestion

_BASES = {
    "rules": "Basis: the rules, worked on the facts as I read them.",
    "llm": "Basis: the LLM's votes over shuffled options, from the sources above.",
    "classifier": "Basis: a trained classifier that reads the model-written study guide. The "
    "comparisons are the guide's nearest sentences.",
}


def render(result: CheckResult) -> str:
    if not result.covered:
        return (
            "**This looks to be outside civil procedure, so I will not guess.** My study guide "
            "covers jurisdiction, venue, Erie, pleading, joinder, discovery, trial, appeal and "
            "preclusion."
        )
    asked = next((each for each in result.options if each.label == result.asked_about), None)
    others = [each for each in result.options if each is not asked]
    summary = result.summary
    steps = result.steps if len(result.steps) > 1 else []  # one step is just the reason
    return blocks(
        _about(asked, result) if asked else None,
        _verdict(result),
        bullets(
            (
                f"**Issue.** {escape(summary.issue)}",
                f"**Reason.** {escape(summary.reason)}",
                f"**Conclusion.** {escape(summary.conclusion)}",
            )
        ),
        numbered(f"{escape(step.finding)} ({escape(step.rule)})" for step in steps),
        f"*Assumed: {escape(' '.join(result.assumptions))}*" if result.assumptions else None,
        "**The other options**" if asked else "**The options**" if others[1:] else "**The answer**",
        bullets(f"**{each.label}** {_option(each)}" for each in others),
        _explanation(result),
        _worked(result.similar) if result.similar else None,
        f"*{_BASES[result.basis]}*",
    )


def _about(option: CheckedOption, result: CheckResult) -> str:
    is_choice = option.label == result.choice
    verdict = f"{option.label} is {'right' if is_choice else 'wrong'}."
    return f"**{verdict if result.confident else f'About {option.label}.'}** {_option(option)}"


def _verdict(result: CheckResult) -> str:
    if not result.confident:
        return f"**I am not sure.** {escape(result.doubt)} Here is the rule that comes closest."
    if len(result.options) == 1:
        return f"**{escape(result.summary.conclusion)}**"
    return f"**The answer is {result.choice}.**"


def _option(option: CheckedOption) -> str:
    why = grounding.render(option.grounded) if option.grounded else escape(option.explanation)
    authority = f" ({escape(option.citation)})" if option.citation else ""
    shown = min(max(option.probability, 0.01), 0.99)  # rounding must not claim certainty
    return f"({shown:.0%}) *{escape(option.text)}*  \n  {why}{authority}"


def _explanation(result: CheckResult) -> str:
    governing, *rest = result.sources
    return blocks(
        f"**{escape(governing.title)}** · {cite(governing)}",
        quote(governing.text),
        "**See also**",
        bullets(f"{cite(each)}: {escape(each.title.split(' — ')[-1])}" for each in rest),
    )


def _worked(similar: WorkedQuestion) -> str:
    return blocks(
        f"**A similar question, worked** *({escape(similar.credit)})*",
        quote(f"{similar.question}\nAnswer: {similar.answer}\n{similar.analysis}"),
    )
