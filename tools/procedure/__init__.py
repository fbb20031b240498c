"""Jurisdiction and deadlines, each worked in the same three parts.

    prose -> reader/ -> facts.py -> rules/ -> an answer with its steps

The rules are pure functions and always decide. An LLM or the student's form can stand in for a
reader. The modules beside this file are what `jurisdiction` and `deadlines` share.
"""
