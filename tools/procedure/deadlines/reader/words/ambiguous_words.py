"""Settles the words whose sense depends on their sentence."""

from itertools import takewhile

from tools.procedure.deadlines.reader.words.mentions import Mention, neighbours
from tools.procedure.deadlines.reader.words.vocabulary import Tags

_ORDERED = {
    "reply": "order to reply",
    "more definite statement": "motion for a more definite statement",
}
_UNFILED = (",", "(", ")", "but", "did", "does", "has", "not", "yet", "file", "filed")
_COMPANIES = ("bank", "corporation", "corp", "company", "co", "inc", "llc", "ltd", "steel")
_ORDER_REACH = 5  # mentions


def mark_verbs(sentence: list[Mention]) -> None:
    """To put something is to send it if it goes in the mail; "D renewed its motion" files one."""
    for index, mention in enumerate(sentence):
        if _is_filing(sentence, index):
            mention.tags["act"] = "filed"
        if _is_relocation(sentence, index) or _is_forwarding(sentence, index):
            mention.tags = {"act": "background"}
        if mention["to a server"]:  # handing papers to one who will serve them is not service
            for verb in [each for each in sentence[:index] if each["act"]][-1:]:
                verb.tags["act"] = "background"
        if mention["puts"] and any(each["method"] for each in sentence[index:]):
            mention.tags["act"] = "sent"


def without_unfiled(sentence: list[Mention]) -> list[Mention]:
    """Reads "served, but did not file, a motion" as "served a motion"."""
    words = [each.word for each in sentence]
    for start, mention in enumerate(sentence):
        rest = list(takewhile(_UNFILED.__contains__, words[start + 1 :]))
        if mention["act"] == "served" and "not" in rest and {"file", "filed"} & set(rest):
            return sentence[: start + 1] + sentence[start + 1 + len(rest) :]
    return sentence


def mark_government(sentence: list[Mention]) -> None:
    """Tells the United States and its agencies from "U.S. Bank" and "the Ohio Department of"."""
    for index, mention in enumerate(sentence):
        before, following = sentence[max(index - 1, 0)], sentence[index + 1 : index + 4]
        name = list(takewhile(lambda each: each["name"], following))
        if mention.word == "va" and mention.article:
            mention.tags = {"federal": "agency"}
        elif mention["name"] == "president" and mention.article == "the" and not before["name"]:
            is_of_a_firm = any(each.word == "of" for each in following[:1])
            mention.tags |= {} if is_of_a_firm else {"federal": "agency"}
        elif mention["federal"] and (
            any(each.word in _COMPANIES for each in name)
            or (" of" in mention.word and (before["state"] or before.word == "state"))
        ):
            del mention.tags["federal"]
        elif mention["federal"] == "government" and name:
            mention.tags["federal"] = "unclear"


def mark_orders(sentence: list[Mention]) -> None:
    """A reply or a statement that the court orders is not yet made: the order is the event."""
    for index, mention in enumerate(sentence):
        lead = sentence[max(index - _ORDER_REACH, 0) : index]
        orders = [each for each in lead if each["commands"]]
        if orders and mention.word in _ORDERED:
            mention.tags = {"paper": _ORDERED[mention.word]}
            if "motion" in mention["paper"]:
                orders[-1].tags["act"] = "granted"


def mark_times(sentence: list[Mention]) -> None:
    """Tells a relative date ("answered ten days later") from a period ("has ten days")."""
    duty = False  # the words so far say what must or may be done
    for index, mention in enumerate(sentence):
        before, after = neighbours(sentence, index)
        if mention["link"] == "and" or (mention["act"] and before["duty"] and "ed" in mention.word):
            duty = False
        duty |= mention.has("duty", "sets the time") or mention["ask"] == "date"
        if mention["span"]:
            is_bare_sum = index == 0 and not any(each["act"] for each in sentence)
            mention.tags |= _sense_of_span(mention, after, duty, is_bare_sum)
        elif mention.word == "when" and _restates_a_date(sentence, index):
            mention.tags |= {"time": "relative", "offset": "0"}
        elif _names_a_day(sentence, index):
            mention.tags["time"] = "relative"


def _sense_of_span(span: Mention, after: Mention, duty: bool, is_bare_sum: bool) -> Tags:
    if after["direction"] and after.word != "of":
        sense = {"period": "period"} if duty or is_bare_sum else {"time": "relative"}
        return sense | {"direction": after["direction"]}
    return {"period": "period"} if duty or after["duty"] or span["extra"] else {}


def _names_a_day(sentence: list[Mention], index: int) -> bool:
    """ "The next day", "yesterday", "the following Monday" or "the 9th", with no date beside it."""
    mention, (before, after) = sentence[index], neighbours(sentence, index)
    is_a_day = (
        mention["offset"]
        or (mention["from_today"] and not any(each.date for each in sentence))
        or (mention["weekday"] and before["following"])
        or (mention["ordinal"] and mention.article and (after.tags or after is mention))
    )
    return bool(is_a_day) and not any(each.date for each in sentence[index + 1 : index + 5])


def _is_filing(sentence: list[Mention], index: int) -> bool:
    """ "Made a motion", and "renewed motion" where the sentence has no other verb."""
    if sentence[index].word == "made":
        return any(each["paper"] for each in sentence[index + 1 : index + 2])
    is_verb = sentence[index].has("verb or adjective")
    return is_verb and not any(each.has("act", "ask") for each in sentence)


def _is_forwarding(sentence: list[Mention], index: int) -> bool:
    """A lawyer's "I mailed them to the client" is not service."""
    by_counsel = (
        sentence[index]["act"] == "sent" and index > 0 and sentence[index - 1].word in ("i", "we")
    )
    return by_counsel and any(each.word == "client" for each in sentence[index:][:4])


def _is_relocation(sentence: list[Mention], index: int) -> bool:
    """As in "moved offices" and "moved to Ohio", unlike "moved to transfer"."""
    to_a_place = (
        each.has("state", "country", "premises") for each in sentence[index + 1 : index + 3]
    )
    return sentence[index].word == "moved" and any(to_a_place)


def _restates_a_date(sentence: list[Mention], index: int) -> bool:
    """As "when" does in "on May 1, when she received it"."""
    before, after = sentence[max(index - 2, 0) : index], sentence[index + 1 :]
    is_plain = not any(each.has("time", "ask", "span") for each in after)
    return any(each.date for each in before) and is_plain and any(each["act"] for each in after)
