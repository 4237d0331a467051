"""The result of a comparison, in sentences that follow it."""

from reportgen.analyses.shared.groups.comparison import Method, Outcome
from reportgen.analyses.shared.groups.samples import Design
from reportgen.results.values import Message, Value, Variable, message, number, series

_PREDICTED = {"two.sided": 0, "greater": 1, "less": -1}


def result_sentences(method: Method, outcomes: list[Outcome], alternative: str) -> list[Message]:
    """Of several outcomes, those that are not significant share one sentence."""
    if len(outcomes) == 1:
        return [_result(method, outcomes[0], alternative)]
    said = [_result(method, each, alternative) for each in outcomes if each.significant]
    if rest := [each for each in outcomes if not each.significant]:
        names = (message("groups.variable", name=Variable(o.sample.outcome.name)) for o in rest)
        key = "two_sided" if alternative == "two.sided" else "one_sided"
        p = min((each.p for each in rest), key=lambda p: p.value)
        by = Variable(outcomes[0].sample.by or "")
        said.append(message(f"groups.result.rest.{key}", outcomes=series(names), by=by, p=p))
    return said


def rows_sentence(design: Design) -> Message:
    n, dropped = number(design.n, "total"), number(len(design.dataset) - design.n, "count")
    if len({sample.n for sample in design.samples} | {design.n}) > 1:
        return message("groups.rows.by_outcome", n=n, dropped=dropped)
    return message(f"groups.rows.{'dropped' if dropped.value else 'all'}", n=n, dropped=dropped)


def direction_sentences(design: Design, alternative: str) -> list[Message]:
    """Which way a one-sided test of two groups or measurements looks."""
    sample = design.samples[0]
    if alternative == "two.sided" or len(sample.arrays) != 2:
        return []
    high, low = map(sample.label, list(sample.arrays)[:: _PREDICTED[alternative]])
    return [message(f"groups.one_sided.{'groups' if design.by else 'paired'}", high=high, low=low)]


def _result(method: Method, outcome: Outcome, alternative: str) -> Message:
    sample, sign, predicted = outcome.sample, outcome.comparison.sign, _PREDICTED[alternative]
    told: list[Value] = []
    for key, value in outcome.reported(method).items():
        told += (
            [value, message("groups.one_tailed")] if predicted and key in ("test", "p") else [value]
        )
    args: dict[str, Value] = {"outcome": Variable(sample.outcome.name), "stats": series(told)}
    args |= {"by": Variable(sample.by)} if sample.by else {}
    verdict = "differ" if outcome.significant else "not_higher" if predicted else "same"
    codes = list(sample.arrays)
    shown = ("mean", "sd") if not method.ranks else ("median", "mean_rank")[: 2 if sample.by else 1]
    described = {code: series(outcome.summaries[code][key] for key in shown) for code in codes}
    if len(codes) == 1:
        side = "" if verdict == "same" else "_above" if (predicted or sign) > 0 else "_below"
        args |= {"about": described[codes[0]], "mu": outcome.values["mu"]}
        return Message(f"groups.result.one.{verdict}{side}", args)
    if len(codes) > 2 or outcome.comparison.pairs:
        layout = "several" if sample.by else "repeated"
    else:
        layout = "two" if sample.by else "paired"
        is_reversed = verdict != "same" and (predicted or sign) < 0
        for role, code in zip(("first", "second"), codes[:: -1 if is_reversed else 1], strict=True):
            args |= {role: sample.label(code), f"about_{role}": described[code]}
    return Message(f"groups.result.{layout}.{'ranks' if method.ranks else 'means'}.{verdict}", args)
