from eval.deadlines.suite import Question, read_questions, score_batches

STORY = "The defendant was served on March 3, 2025. When is the answer due?"


def test_nearly_all_are_right_and_none_is_wrong(context):
    scores = score_batches(context, read_questions()).values()
    assert [question for score in scores for question in score.wrong] == []
    assert sum(score.right for score in scores) >= 0.95 * sum(each.questions for each in scores)


def test_a_date_where_the_key_has_another_or_none_is_wrong(context):
    keys = ("2025-03-24", "2025-03-25", "")
    questions = [Question(batch="b", question=STORY, due=key, timely="") for key in keys]
    score = score_batches(context, questions)["b"]
    assert (score.right, len(score.wrong)) == (1, 2)
