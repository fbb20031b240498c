import pytest

from tools.briefing.speakers import Speaker, speakers
from tools.documents.reader import read_text


def last_speaker(text):
    return speakers(read_text(text).sentences())[-1]


@pytest.mark.parametrize(
    ("text", "speaker"),
    [
        ("We hold that venue was proper.", Speaker.COURT),
        ("The Court therefore finds that service failed.", Speaker.COURT),
        ("The district court erred in dismissing the claim.", Speaker.COURT),
        ("The district court correctly held that the claim is barred.", Speaker.COURT),
        ("Although Bell argues otherwise, we conclude that he waived it.", Speaker.COURT),
        ("We granted certiorari, and now reverse.", Speaker.COURT),
        ("The judgment of the Court of Appeals is reversed.", Speaker.UNMARKED),
        ("The claim is barred.", Speaker.UNMARKED),
        ("Bell's argument that he lacked notice fails.", Speaker.UNMARKED),
        ("The district court held that the claim is barred.", Speaker.OTHER_COURT),
        ("The Court of Appeals concluded that the trial court erred.", Speaker.OTHER_COURT),
        ("In March 2006, Bell signed the lease.", Speaker.UNMARKED),
        ("We are also satisfied that enough was at stake.", Speaker.COURT),
        ("Bell argues that even if we conclude so, he should win.", Speaker.PARTY),
        ("In Ames, the claim was barred.", Speaker.OTHER_COURT),
        ("We held that such a claim is barred.", Speaker.OTHER_COURT),
        ("The dissent would let the claim proceed.", Speaker.OTHER_COURT),
        ("The district court dismissed the suit. It saw no injury.", Speaker.OTHER_COURT),
        ("Bell contends that the trial court erred.", Speaker.PARTY),
        ("Bell cross-appeals, claiming that the trial court erred.", Speaker.PARTY),
        ("Bell argues two points. First, it was late. Second, the writ was void.", Speaker.PARTY),
        ("Bell argues that we must reverse.", Speaker.PARTY),
        ("According to Bell, the claim is barred.", Speaker.PARTY),
        ("Bell argues that he lacked notice. Thus the judgment is void.", Speaker.CARRIED_ON),
        ("Bell argues that he lacked notice. But he signed for the papers.", Speaker.UNMARKED),
        ("“We hold that the claim is barred.”", Speaker.QUOTED),
        ("The Ames court explained:\n\nWe hold that the claim is barred.", Speaker.QUOTED),
    ],
)
def test_who_speaks(text, speaker):
    assert last_speaker(text) is speaker
