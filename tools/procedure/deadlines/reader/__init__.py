"""From prose to facts, with no LLM. `reading.read` runs stages 1 to 4, and `assembly` the rest.

1. words     the text as mentions, each a word or phrase with its meanings
2. clauses   runs of mentions, each with at most one time
3. events    what happened to which paper, and on what day
4. question  the task whose deadline is asked
5. setting   the forum, the parties' status, and any period or day off that the problem sets
6. audit     whatever no stage used, which withholds the date

`mention["act"]` and `clause["act"]` give a meaning of that kind from words/vocabulary.toml, or "".
"""
