"""The researchers' commands. Each imports what it needs when it runs."""

import typer

from eval.answers import commands as answers
from eval.bench.commands import bench
from eval.briefs import commands as briefs
from eval.deadlines import commands as deadlines
from eval.essays import commands as essays
from eval.irc import commands as irc
from eval.jurisdiction import commands as jurisdiction
from eval.search import commands as search

train = typer.Typer(help="Train a model.", no_args_is_help=True)
evaluate = typer.Typer(help="Measure a part of Pennoyer.", no_args_is_help=True)

commands = typer.Typer()
commands.add_typer(train, name="train")
commands.add_typer(evaluate, name="eval")
commands.command()(bench)

commands.command("predict")(answers.predict)
train.command("answers")(answers.train_answers)
train.command("checker")(answers.train_checker)
train.command("threshold")(answers.train_threshold)
evaluate.command("answers")(answers.eval_answers)
evaluate.command("ablation")(answers.eval_ablation)
evaluate.command("checker")(answers.eval_checker)
evaluate.command("export-bank")(answers.export_bank)
train.command("irc")(irc.train_irc)
train.command("tagger")(irc.train_tagger)
evaluate.command("irc")(irc.eval_irc)
evaluate.command("tagger")(irc.eval_tagger)
evaluate.command("search")(search.eval_search)
evaluate.command("jurisdiction")(jurisdiction.eval_jurisdiction)
evaluate.command("deadlines")(deadlines.eval_deadlines)
evaluate.command("briefs")(briefs.eval_briefs)
evaluate.command("essays")(essays.eval_essays)
