"""Turns each sample's test into findings. Every comparison of groups or measurements ends here."""

from dataclasses import replace
from typing import Literal

from reportgen.analyses.options import AnalysisOptions
from reportgen.analyses.shared.adjustment import adjusted
from reportgen.analyses.shared.groups.assumptions import check_sentences
from reportgen.analyses.shared.groups.code import listings_of
from reportgen.analyses.shared.groups.comparison import Comparison, Method, Outcome
from reportgen.analyses.shared.groups.pairwise import pair_sentences, pair_values
from reportgen.analyses.shared.groups.samples import Design
from reportgen.analyses.shared.groups.sentences import (
    direction_sentences,
    result_sentences,
    rows_sentence,
)
from reportgen.analyses.shared.groups.summaries import summarise
from reportgen.analyses.shared.groups.tables import figures_of, subject, tables_of
from reportgen.analyses.shared.normality import SHAPIRO_MARGIN
from reportgen.analyses.shared.significance import significance_level
from reportgen.results.findings import Effect, Findings, Passage
from reportgen.results.values import Group, Message, Value, count, members, message, number

_SIGNS: dict[int, Literal[-1, 0, 1]] = {-1: -1, 0: 0, 1: 1}


def compare(
    options: AnalysisOptions, design: Design, method: Method, comparisons: list[Comparison]
) -> Findings:
    """`comparisons` follow the design's samples."""
    outcomes = _outcomes(options, design, method, comparisons)
    result = result_sentences(method, outcomes)
    direction = direction_sentences(design, method.alternative)
    described = [*method.described, *direction, *design.scores.sentences]
    method = replace(method, notes=(*method.notes, *direction))
    if len(outcomes) > 1:
        tests = number(len(outcomes), "exact")
        described.append(message(f"groups.adjust.method.{design.adjust}", tests=tests))
    described.append(significance_level(options.alpha))
    checked = (*check_sentences(method.checks), *method.checked)
    margins = {"groups.*.normality.p": SHAPIRO_MARGIN} | method.margins
    pairs = _pair_sentences(outcomes)
    return Findings(
        values=_values(design, outcomes),
        sentence=(*result, *pairs),
        writeup=(
            Passage("method", (*described, rows_sentence(design))),
            Passage("checks", checked),
            *_result_passages(method, outcomes, result, pairs),
        ),
        tables=tables_of(design, method, outcomes),
        figures=figures_of(design, method, options.confidence, result[0]),
        listings=listings_of(options, design, method, outcomes),
        effects={
            each.sample.outcome.name: Effect(each.significant, _SIGNS[each.comparison.sign])
            for each in outcomes
        },
        doubts=method.doubts,
        margins={"outcomes.*." * design.many + path: size for path, size in margins.items()},
        title=message("groups.title", test=method.name, subject=subject(design)),
    )


def _outcomes(
    options: AnalysisOptions, design: Design, method: Method, comparisons: list[Comparison]
) -> list[Outcome]:
    corrected = adjusted([each.test.p.value for each in comparisons], design.adjust, options.alpha)
    outcomes = []
    for index, (sample, comparison) in enumerate(zip(design.samples, comparisons, strict=True)):
        summaries = summarise(sample, options.confidence, ranks=method.ranks)
        values: dict[str, Value] = {
            "n": count(sample.n),
            "n_dropped": count(len(design.dataset) - sample.n),
            "test": comparison.test,
            **members(comparison.test),
            **comparison.values,
        }
        if method.checks:
            for code, test in method.checks[index].normality.items():
                summaries[code]["normality"] = test
            if levene := method.checks[index].levene:
                values["levene"] = levene
        values["groups"] = Group({code: Group(each) for code, each in summaries.items()})
        if comparison.pairs:
            values["pairs"] = pair_values(comparison.pairs)
        p = corrected[index] if len(comparisons) > 1 else comparison.test.p
        outcomes.append(Outcome(sample, comparison, summaries, values, p))
    return outcomes


def _values(design: Design, outcomes: list[Outcome]) -> Group:
    if not design.many:
        return Group(outcomes[0].values)
    by_name: dict[str, Value] = {
        each.sample.outcome.name: Group(each.values | {"p_adjusted": each.p}) for each in outcomes
    }
    dropped = count(len(design.dataset) - design.n)
    return Group({"n": count(design.n), "n_dropped": dropped, "outcomes": Group(by_name)})


def _pair_sentences(outcomes: list[Outcome]) -> list[Message]:
    """Pairs are read only after a significant test. Of many outcomes, the table shows them."""
    only = outcomes[0]
    if len(outcomes) > 1 or not (only.significant and only.comparison.pairs):
        return []
    return pair_sentences(only.sample, only.comparison.pairs)


def _result_passages(
    method: Method, outcomes: list[Outcome], result: list[Message], pairs: list[Message]
) -> list[Passage]:
    if len(outcomes) > 1:
        return [Passage("result", (message("groups.mention.test"), *result), ("test",))]
    figure = "box" if method.ranks else "means"
    table = "groups" if outcomes[0].comparison.pairs else "test"
    mention = message(f"groups.mention.{table}_and_{figure}")
    passages = [Passage("result", (*result, mention), (table,), (figure,))]
    if pairs:
        said = (message("groups.mention.pairwise"), *pairs)
        passages.append(Passage("result", said, ("pairwise",)))
    return passages
