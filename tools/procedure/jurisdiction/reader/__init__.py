"""From prose to facts, with no LLM. `reading.read` runs the stages in this order:

1. words        the text as sentences of tagged tokens
2. people       whom each name, role and pronoun means
3. question     what is asked, and which way round
4. places       what ties each place to a party or to the case
5. claims       who sues whom, under what law, for how much
6. parties      each one's domicile, charter or members
7. proceedings  the forum, service, waiver and removal
8. defaults     which unstated facts may not be taken for granted
9. audit        whatever no stage used, which can make the answer "not sure"

The stages speak through the tokens. A pattern such as "SUE:counterclaim" is a tag and a value from
words/vocabulary.toml, and a stage sets `used` on each cue that it turns into a fact.
"""
