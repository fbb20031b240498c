"""How good the briefs are: against syllabuses, known outcomes and labelled holdings."""
