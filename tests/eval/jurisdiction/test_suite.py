from eval.jurisdiction.suite import Problem, bank_stems, hypotheticals, legalbench, score


def test_wrong_and_undecided_are_counted_apart(context):
    suit = "Ann (TX) sues Bob{} for $90,000. Is there diversity jurisdiction?"
    problems = [Problem("yes", suit.format(home)) for home in (" (OH)", " (TX)", "")]
    result = score(context, "three", problems)
    assert (result.right, result.wrong, result.undecided) == (1, 1, 1)


def test_the_reader_keeps_what_it_has_learned(context):
    scores = [score(context, name, problems) for name, problems in hypotheticals()]
    assert [each.name for each in scores if each.wrong] == []
    assert sum(each.right for each in scores) >= 1_625


def test_no_stem_in_the_question_bank_gets_a_wrong_yes_or_no(context):
    result = score(context, "bank", bank_stems())
    assert result.wrong == 0
    assert result.right >= 80


def test_legalbench_training_problems_are_never_answered_wrongly(context, data):
    for task, problems in legalbench(data, "train"):
        result = score(context, task, problems)
        assert result.wrong == 0
        assert result.undecided == 0 or task == "personal_jurisdiction"
