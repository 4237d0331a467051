"""The result of a comparison, in sentences that follow it."""

from reportgen.analyses.sample import rows_used
from reportgen.analyses.shared.columns import quoted
from reportgen.analyses.shared.groups.comparison import Method, Outcome
from reportgen.analyses.shared.groups.samples import Design
from reportgen.results.values import Message, Value, Variable, count, message, series

_PREDICTED = {"two.sided": 0, "greater": 1, "less": -1}


def result_sentences(method: Method, outcomes: list[Outcome]) -> list[Message]:
    """Of several outcomes, those that are not significant share one sentence."""
    if len(outcomes) == 1:
        return [_result(method, outcomes[0])]
    said = [_result(method, each) for each in outcomes if each.significant]
    if rest := [each for each in outcomes if not each.significant]:
        names = quoted(each.sample.outcome.name for each in rest)
        key = "two_sided" if method.alternative == "two.sided" else "one_sided"
        p = min((each.p for each in rest), key=lambda p: p.value)
        by = Variable(outcomes[0].sample.by or "")
        said.append(message(f"groups.result.rest.{key}", outcomes=names, by=by, p=p))
    return said


def rows_sentence(design: Design) -> Message:
    dropped = len(design.dataset) - design.n
    if any(sample.n != design.n for sample in design.samples):
        return message("groups.rows_by_outcome", n=count(design.n), dropped=count(dropped))
    return rows_used(design.n, dropped)


def compared_names(design: Design) -> dict[str, Value]:
    """For a method sentence: `names` of the outcomes or measurements, and `by` or each of two."""
    names: dict[str, Value] = {"names": quoted(design.compared)}
    if design.by:
        return names | {"by": Variable(design.by.name)}
    return names | dict(zip(("first", "second"), map(Variable, design.compared), strict=False))


def direction_sentences(design: Design, alternative: str) -> list[Message]:
    """Which way a one-sided test looks."""
    sample = design.samples[0]
    if alternative == "two.sided":
        return []
    if len(sample.arrays) == 1:
        said = message(f"groups.one_sided.{alternative}")
    else:
        high, low = map(sample.label, list(sample.arrays)[:: _PREDICTED[alternative]])
        said = message(
            f"groups.one_sided.{'groups' if design.by else 'paired'}", high=high, low=low
        )
    return [said, message("groups.one_sided.intervals")]


def _result(method: Method, outcome: Outcome) -> Message:
    sample, sign = outcome.sample, outcome.comparison.sign
    predicted, told = _PREDICTED[method.alternative], list[Value]()
    for key, value in outcome.reported(method).items():
        told.append(value)
        if predicted and key in ("test", "p"):
            told.append(message("groups.one_tailed"))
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
    if len(codes) > 2:
        layout = "several" if sample.by else "repeated"
    else:
        layout = "two" if sample.by else "paired"
        is_reversed = verdict != "same" and (predicted or sign) < 0
        for role, code in zip(("first", "second"), codes[:: -1 if is_reversed else 1], strict=True):
            args |= {role: sample.label(code), f"about_{role}": described[code]}
    return Message(f"groups.result.{layout}.{'ranks' if method.ranks else 'means'}.{verdict}", args)
