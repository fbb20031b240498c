"""The facts of a jurisdiction problem. The reader, an LLM or the student's form fills them in.

None means "not stated". Every field has a title, which the form and the LLM both read.
"""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, Field, model_validator

from tools.procedure.places import UNITED_STATES, place_named

MAX_PARTIES = 40
MAX_CLAIMS = 60

Place = Annotated[str, AfterValidator(place_named)]
Kind = Literal["individual", "corporation", "unincorporated"]
ClaimKind = Literal["complaint", "counterclaim", "crossclaim", "third-party", "intervention"]
Law = Literal["state", "federal", "state with a federal issue"]
Sharing = Literal["each", "joint", "total"]
Question = Literal[
    "citizenship",
    "diverse parties",
    "amount in controversy",
    "diversity",
    "class action",
    "federal question",
    "supplemental",
    "subject matter",
    "removal",
    "removal timing",
    "remand",
    "venue",
    "venue waiver",
    "personal jurisdiction",
    "general jurisdiction",
    "personal jurisdiction waiver",
]
PERSONAL = ("personal jurisdiction", "general jurisdiction", "personal jurisdiction waiver")
VENUE = ("venue", "venue waiver")
REMOVAL = ("removal", "remand", "removal timing")


class Party(BaseModel):
    """A party, or someone whose citizenship a party takes: a member, a decedent, an insured."""

    name: str = Field(title="Name", min_length=1)
    kind: Kind | None = Field(
        default="individual", title="Kind (an LLC or partnership is unincorporated)"
    )
    domicile: Place | None = Field(default=None, title="Domicile when the action was filed")
    other_possible_homes: list[Place] = Field(
        default=[], title="Places that may be its home instead"
    )
    nationality: Place | None = Field(default=UNITED_STATES, title="Nationality")
    permanent_resident: bool | None = Field(default=False, title="Lawful permanent resident")
    incorporated_in: list[Place] = Field(default=[], title="Incorporated or organized in")
    principal_place_of_business: Place | None = Field(
        default=None, title="Principal place of business"
    )
    members: list[str] = Field(default=[], title="Members or partners, by name")
    all_members_listed: bool = Field(default=True, title="Those are all the members")
    represents: str | None = Field(
        default=None, title="Represents this decedent, minor or incompetent"
    )
    insures: str | None = Field(default=None, title="Liability insurer of, in a direct action")
    served: bool = Field(default=True, title="Has been served")
    served_in: Place | None = Field(default=None, title="Served in person in")
    miles_from_court: float | None = Field(
        default=None, title="Miles from the courthouse when served", ge=0, allow_inf_nan=False
    )
    joined_under_rule_19: bool = Field(default=False, title="Joined as a required party")
    consents_to_forum: bool | None = Field(default=False, title="Consented to suit in the forum")
    acted_in_forum: bool | None = Field(
        default=None, title="Caused the injury while in the forum state"
    )
    related_contacts: bool | None = Field(
        default=None, title="Has forum contacts related to the claim"
    )
    contacts: list[str] = Field(default=[], title="What is said of its contacts with the forum")
    joins_removal: bool | None = Field(default=True, title="Joins in or consents to removal")


class Claim(BaseModel):
    claimants: list[str] = Field(title="Brought by", min_length=1)
    against: list[str] = Field(title="Against", min_length=1)
    kind: ClaimKind = Field(
        default="complaint", title="Kind (any claim by a plaintiff is 'complaint')"
    )
    subject: str = Field(default="", title="For")
    law: Law | None = Field(default="state", title="Law that creates the claim")
    amount: float | None = Field(
        default=None, title="Dollars claimed, without interest and costs", ge=0, allow_inf_nan=False
    )
    or_more: bool = Field(default=False, title="More than that is claimed")
    shared: Sharing = Field(
        default="each",
        title="The sum is claimed by and from each, jointly, or as a total of separate sums",
    )
    alternative: bool = Field(default=False, title="Another theory for the same loss")
    related: bool | None = Field(default=None, title="Arises from the same facts as the main claim")
    domestic_or_probate: bool = Field(
        default=False, title="Seeks divorce, alimony, custody or probate"
    )
    asked: bool = Field(default=False, title="The question is about this claim")


class Facts(BaseModel):
    parties: list[Party] = Field(default=[], title="Parties", max_length=MAX_PARTIES)
    claims: list[Claim] = Field(
        default=[], title="Claims, the main one first", max_length=MAX_CLAIMS
    )

    question: Question | None = Field(default=None, title="Question")
    negated: bool = Field(
        default=False,
        title="Yes means that it fails (dismiss? remand? lacking? improper? too late?)",
    )
    asked_party: str | None = Field(default=None, title="The question is about this party")
    asked_place: Place | None = Field(default=None, title="Citizenship asked about")

    forum: Place | None = Field(default=None, title="State or district of the court")
    events_in: list[Place] = Field(
        default=[], title="Where the events happened or the property lies"
    )
    parties_diverse: bool | None = Field(
        default=None, title="Given: the original parties are diverse"
    )
    amount_met: bool | None = Field(default=None, title="Given: the main claim exceeds $75,000")
    federal_defense: bool = Field(default=False, title="A federal defense is raised or expected")
    anchor_dismissed: bool = Field(default=False, title="The federal claims have been dismissed")
    class_action: bool = Field(default=False, title="Class action")
    class_size: int | None = Field(default=None, title="Members of the class", ge=1)
    class_total: float | None = Field(
        default=None, title="Dollars claimed by the whole class", ge=0
    )
    class_members_in: list[Place] = Field(default=[], title="Absent class members are citizens of")
    class_nationwide: bool = Field(default=False, title="The class has members in many states")
    long_arm_reaches: bool | None = Field(
        default=True, title="The long-arm statute reaches the defendant"
    )
    in_state_court: bool = Field(default=False, title="The action is in a state court")
    nationwide_service: bool | None = Field(
        default=False, title="A federal statute allows nationwide service"
    )
    omitted_personal: bool = Field(
        default=False, title="First response left out personal jurisdiction"
    )
    omitted_venue: bool = Field(default=False, title="First response left out venue")

    removed_by: str | None = Field(default=None, title="Removed by")
    removed_to: Place | None = Field(default=None, title="Removed to")
    filed_on: date | None = Field(default=None, title="Action filed on")
    served_on: date | None = Field(default=None, title="Served, or first shown to be removable, on")
    removed_on: date | None = Field(default=None, title="Removed on")
    days_from_service: int | None = Field(default=None, title="Days from service to removal", ge=0)
    days_from_filing: int | None = Field(default=None, title="Days from filing to removal", ge=0)
    days_to_remand_motion: int | None = Field(
        default=None, title="Days from removal to the motion", ge=0
    )
    removal_barred: bool = Field(
        default=False, title="A statute bars removal, as § 1445 does for a FELA action"
    )
    bad_faith: bool | None = Field(
        default=False, title="The plaintiff blocked removal in bad faith"
    )

    unread_citizenship: list[str] = Field(
        default=[], title="Not understood, about parties or citizenship"
    )
    unread_amounts: list[str] = Field(default=[], title="Not understood, about amounts")
    unread: list[str] = Field(default=[], title="Not understood, and could change the answer")

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        names = [party.name for party in self.parties]
        if len(set(names)) < len(names):
            raise ValueError("Two parties have the same name. Rename one.")
        used = [name for claim in self.claims for name in (*claim.claimants, *claim.against)]
        used += [
            name for p in self.parties for name in (*p.members, p.represents, p.insures) if name
        ]
        for name in (*used, self.removed_by, self.asked_party):
            if name and name not in names:
                raise ValueError(f"'{name}' is not among the parties. Add it, or mend the name.")
        if any({*claim.claimants} & {*claim.against} for claim in self.claims):
            raise ValueError("A party is on both sides of one claim. Take it off one side.")
        return self

    def party(self, name: str) -> Party:
        return next(party for party in self.parties if party.name == name)

    @property
    def plaintiffs(self) -> list[Party]:
        names = {name for c in self.claims if c.kind == "complaint" for name in c.claimants}
        return [party for party in self.parties if party.name in names]

    @property
    def complaint(self) -> list[Claim]:
        """The plaintiffs' claims, less those against a party whom a defendant brought in."""
        impleaded = {name for c in self.claims if c.kind == "third-party" for name in c.against}
        return [c for c in self.claims if c.kind == "complaint" and not impleaded >= {*c.against}]

    @property
    def defendants(self) -> list[Party]:
        names = {name for claim in self.complaint for name in claim.against}
        return [party for party in self.parties if party.name in names]

    @property
    def opponents(self) -> list[Party]:
        """The defendants, and those whom they have brought in."""
        names = {name for claim in self.claims for name in claim.against}
        return [p for p in self.parties if p.name in names and p not in self.plaintiffs]
