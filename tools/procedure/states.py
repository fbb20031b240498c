"""The states and their judicial districts (28 U.S.C. §§ 81 to 131).

The District of Columbia and the territories count as states: 28 U.S.C. § 1332(e).
"""

from typing import NamedTuple


class State(NamedTuple):
    code: str
    name: str
    abbreviation: str  # as in citations
    districts: tuple[str, ...]  # empty where the state is one district


COMPASS = {
    "N": "Northern",
    "S": "Southern",
    "E": "Eastern",
    "W": "Western",
    "M": "Middle",
    "C": "Central",
}

_TABLE = """
AL,Alabama,Ala.,NMS;AK,Alaska,Alaska,;AZ,Arizona,Ariz.,;AR,Arkansas,Ark.,EW
CA,California,Cal.,NECS;CO,Colorado,Colo.,;CT,Connecticut,Conn.,;DE,Delaware,Del.,
DC,District of Columbia,D.C.,;FL,Florida,Fla.,NMS;GA,Georgia,Ga.,NMS;HI,Hawaii,Haw.,
ID,Idaho,Idaho,;IL,Illinois,Ill.,NCS;IN,Indiana,Ind.,NS;IA,Iowa,Iowa,NS;KS,Kansas,Kan.,
KY,Kentucky,Ky.,EW;LA,Louisiana,La.,EMW;ME,Maine,Me.,;MD,Maryland,Md.,;MA,Massachusetts,Mass.,
MI,Michigan,Mich.,EW;MN,Minnesota,Minn.,;MS,Mississippi,Miss.,NS;MO,Missouri,Mo.,EW
MT,Montana,Mont.,;NE,Nebraska,Neb.,;NV,Nevada,Nev.,;NH,New Hampshire,N.H.,;NJ,New Jersey,N.J.,
NM,New Mexico,N.M.,;NY,New York,N.Y.,NSEW;NC,North Carolina,N.C.,EMW;ND,North Dakota,N.D.,
OH,Ohio,Ohio,NS;OK,Oklahoma,Okla.,NEW;OR,Oregon,Or.,;PA,Pennsylvania,Pa.,EMW
RI,Rhode Island,R.I.,;SC,South Carolina,S.C.,;SD,South Dakota,S.D.,;TN,Tennessee,Tenn.,EMW
TX,Texas,Tex.,NSEW;UT,Utah,Utah,;VT,Vermont,Vt.,;VA,Virginia,Va.,EW;WA,Washington,Wash.,EW
WV,West Virginia,W. Va.,NS;WI,Wisconsin,Wis.,EW;WY,Wyoming,Wyo.,
PR,Puerto Rico,P.R.,;GU,Guam,Guam,;VI,Virgin Islands,V.I.,
"""

_ROWS = [row.split(",") for line in _TABLE.strip().splitlines() for row in line.split(";")]
STATES = {
    name: State(code, name, short, tuple(f"{COMPASS[c]} District of {name}" for c in compass))
    for code, name, short, compass in _ROWS
}
