"""The facts of a deadline problem. The reader or an LLM fills them in; None means "not stated"."""

from datetime import date
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field

from tools.procedure.places import place_named, state_of

FIRST_YEAR, LAST_YEAR = 1900, 2099
LONGEST_PERIOD = 999
ANY_YEAR = 2001  # stands in while the year is unknown
State = Annotated[str, AfterValidator(lambda name: state_of(place_named(name)))]
Day = Annotated[date, Field(ge=date(FIRST_YEAR, 1, 1), le=date(LAST_YEAR, 12, 31))]

Paper = Literal[
    "complaint",
    "complaint on the U.S. attorney",
    "courtesy copy",
    "waiver request",
    "answer",
    "counterclaim",
    "crossclaim",
    "third-party complaint",
    "amended pleading",
    "order to reply",
    "Rule 12 motion",
    "motion for a more definite statement",
    "more definite statement",
    "sanctions motion",
    "jury demand",
    "Rule 26(f) conference",
    "scheduling conference",
    "initial disclosures",
    "expert disclosure",
    "pretrial disclosures",
    "interrogatories",
    "document requests",
    "requests for admission",
    "close of discovery",
    "summary judgment motion",
    "offer of judgment",
    "magistrate judge's ruling",
    "statement of death",
    "class certification motion",
    "hearing",
    "trial",
    "verdict",
    "discharge of the jury",
    "order",
    "judgment",
    "Rule 50(b) motion",
    "Rule 52(b) motion",
    "new trial motion",
    "Rule 59(e) motion",
    "Rule 60 motion",
    "fee motion",
    "notice of appeal",
    "notice of removal",
    "paper showing removability",
    "remand motion",
    "time to appeal",
    "other motion",
    "other",
]
Act = Literal[
    "filed",
    "served",
    "sent",
    "received",
    "returned",
    "refused",
    "signed",
    "entered",
    "held",
    "expired",
    "denied",
    "granted",
    "order signed",
    "order entered",
    "order received",
]
Method = Literal["hand", "electronic", "mail", "clerk", "other agreed means", "carrier"]
Task = Literal[
    "serve the complaint",
    "return the waiver",
    "answer the complaint",
    "answer a counterclaim",
    "answer a crossclaim",
    "answer a third-party complaint",
    "reply to an answer",
    "move to strike",
    "give a more definite statement",
    "withdraw the challenged paper",
    "file the sanctions motion",
    "implead without leave",
    "amend the complaint as of course",
    "amend the answer as of course",
    "respond to an amended pleading",
    "petition to appeal class certification",
    "move to substitute",
    "hold the Rule 26(f) conference",
    "submit the discovery plan",
    "make initial disclosures",
    "disclose experts",
    "disclose rebuttal experts",
    "make pretrial disclosures",
    "object to pretrial disclosures",
    "answer interrogatories",
    "respond to document requests",
    "respond to requests for admission",
    "demand a jury",
    "move for summary judgment",
    "serve a motion before its hearing",
    "serve an opposing affidavit",
    "make an offer of judgment",
    "accept an offer of judgment",
    "object to a magistrate judge's ruling",
    "renew a motion for judgment",
    "move to amend the findings",
    "move for a new trial",
    "move to alter or amend the judgment",
    "move for relief from the judgment",
    "move for attorney's fees",
    "appeal",
    "cross-appeal",
    "move to extend the time to appeal",
    "remove",
    "remove within the outer limit",
    "move to remand",
]
Circumstance = Literal[
    "United States or its agency or officer is a party",
    "United States or its agency or officer is the defendant",
    "federal officer is sued individually",
    "defendant is outside the United States",
    "unclear whether the defendant is outside the United States",
    "the deadline is the plaintiff's",
    "the deadline is the defendant's",
    "ground is mistake, new evidence or fraud",
    "ground is another in Rule 60(b)",
    "ground is subject-matter jurisdiction",
    "case became removable later",
    "removal rests on a federal question",
    "removal rests on diversity",
    "the time was extended, shortened or stayed",
    "no state holiday applies",
]
GOVERNMENT_IS_PARTY: Circumstance = "United States or its agency or officer is a party"
GOVERNMENT_DEFENDS: Circumstance = "United States or its agency or officer is the defendant"
SUED_INDIVIDUALLY: Circumstance = "federal officer is sued individually"
CHANGED: Circumstance = "the time was extended, shortened or stayed"
Unit = Literal["day", "week", "month", "year"]


class Event(BaseModel, frozen=True):
    paper: Paper = Field(title="What it concerns ('complaint' includes the summons)")
    act: Act = Field(title="What happened ('order ...' is the court's order on that motion)")
    on: Day | None = Field(default=None, title="Date")
    method: Method | None = Field(default=None, title="How it was served or sent")

    @property
    def name(self) -> str:
        if self.paper == "other":
            return "the event" if self.act == "held" else f"the paper {self.act}"
        if self.act.startswith("order "):
            return f"order on the {self.paper} {self.act.removeprefix('order ')}"
        return f"{self.paper} {self.act}"


class StatedPeriod(BaseModel, frozen=True):
    """A period that the problem itself gives, as from an order or a local rule."""

    length: int = Field(ge=1, le=LONGEST_PERIOD)
    unit: Unit = "day"
    backward: bool = Field(default=False, title="Measured before the event")
    start: Event


class Facts(BaseModel):
    task: Task | None = Field(default=None, title="What the deadline is for")
    period: StatedPeriod | None = Field(
        default=None, title="Only if no federal rule sets the period"
    )
    events: list[Event] = Field(default=[], title="What has happened or is scheduled")
    done_on: Day | None = Field(
        default=None, title="When the task was done, if asked whether in time"
    )
    year_known: bool = Field(default=True, title=f"False if no year is given; then use {ANY_YEAR}")
    state: State | None = Field(default=None, title="State where the court sits")
    possible_states: list[State] = Field(
        default=[], title="If that is not given, the states mentioned"
    )
    circumstances: list[Circumstance] = Field(default=[], title="Those that the problem states")
    holidays: list[Day] = Field(default=[], title="Days that the problem says are legal holidays")
    closed: list[Day] = Field(default=[], title="Days when the clerk's office is inaccessible")
    set_aside: list[str] = Field(default=[], title="Dated matters that cannot affect the deadline")
    unread: list[str] = Field(
        default=[], title="Words that could change the date and fit nowhere above, such as a date"
    )
