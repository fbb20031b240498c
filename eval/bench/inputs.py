"""Messages to time, drawn from held-out data. The first of each kind only warms up."""

from pathlib import Path

from eval.answers.question_sets import peoples_questions
from eval.irc.opinions import supreme_court
from eval.jurisdiction.suite import legalbench

RUNS = 4
SUBJECTS = ("a jury trial", "a default judgment", "an injunction", "a deposition")
SEARCHES = [f"When can a party get {subject}?" for subject in SUBJECTS]


def opinions(data: Path, words: int) -> list[str]:
    """The opinions of the 2012 term that are nearest to that length."""
    texts = [pair["opinion"] for pair in supreme_court(data).values() if int(pair["term"]) == 2012]
    return sorted(texts, key=lambda text: abs(len(text.split()) - words))


def messages(data: Path) -> dict[str, list[str]]:
    short, long = opinions(data, 1500)[:RUNS], opinions(data, 10_000)[:RUNS]
    questions = sorted((q.pasted for q in peoples_questions(data, "report")), key=len)
    problems = dict(legalbench(data, "test"))
    simple, *_, intricate = (each for name, each in problems.items() if "diversity" in name)
    return {
        "Search": SEARCHES,
        "Check, short question": questions[:RUNS],
        "Check, long question": questions[-RUNS:],
        "Brief, 1,500 words": [f"Brief this case.\n\n{text}" for text in short],
        "Brief, 10,000 words": [f"Brief this case.\n\n{text}" for text in long],
        "Summary, 1,500 words": [f"Summarize the facts.\n\n{text}" for text in short],
        "Summary, 10,000 words": [f"Summarize the facts.\n\n{text}" for text in long],
        "Cite-check, 1,500 words": [f"Check the citations.\n\n{text}" for text in short],
        "Cite-check, 10,000 words": [f"Check the citations.\n\n{text}" for text in long],
        "Jurisdiction, two parties": [problem.text for problem in simple[:RUNS]],
        "Jurisdiction, four parties": [problem.text for problem in intricate[:RUNS]],
        "Deadline": [
            f"Judgment was entered on May {day}, 2027. When is the notice of appeal due?"
            for day in range(3, 3 + RUNS)
        ],
        "Practice": [f"Quiz me on {subject}" for subject in SUBJECTS],
    }
