from tools.documents.reader import read_file


def test_one_case_is_picked_out_of_two_column_pages(data):
    document = read_file(data / "uploads/scan-mottley-ky-1909.pdf")
    opinion = document.sentences("opinion")
    assert (document.caption.court, document.caption.year) == ("Court of Appeals of Kentucky", 1909)
    assert document.caption.title.endswith("v. Mottley")
    assert (opinion[0].text, opinion[0].page, opinion[-1].page) == ("BARKER, J.", 983, 986)
    assert "should be affirmed" in opinion[-1].text
    assert not [sentence for sentence in opinion if "same topic" in sentence.text]
