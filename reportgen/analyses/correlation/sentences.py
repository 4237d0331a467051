"""What the write-up says of correlations."""

from reportgen.analyses.correlation.pairs import Matrix, Pair
from reportgen.analyses.shared.bands import COHEN_R, COHEN_SIZES, band
from reportgen.analyses.shared.columns import quoted
from reportgen.analyses.shared.normality import SMALL_SAMPLE
from reportgen.analyses.shared.significance import is_significant, significance_level
from reportgen.results.values import Message, Test, Variable, count, message, series

_MOST_TOLD = 6  # pairs that get a sentence each
_STRONGEST_TOLD = 3
_MOST_TESTS_TOLD = 4
_STRENGTHS = {"negligible": 0.0, **dict(zip(COHEN_SIZES, COHEN_R, strict=True))}


def method(matrix: Matrix) -> tuple[Message, ...]:
    options, used = matrix.options, len(matrix.used)
    said = [
        message(f"correlation.method.{options.method}", several=len(matrix.pairs) > 1),
        *matrix.scores.sentences,
        matrix.sample.sentence(),
    ]
    if any(pair.found.n < used for pair in matrix.pairs):
        said.append(message("correlation.method.pairwise"))
    if options.alternative != "two.sided":
        said.append(message(f"correlation.method.{options.alternative}"))
    if len(matrix.pairs) > 1:
        said.append(
            message(f"correlation.method.adjust.{options.adjust}", n=count(len(matrix.pairs)))
        )
        if options.adjust != "none":
            said.append(message("correlation.method.plain_intervals"))
    return (*said, significance_level(options.alpha))


def checks(matrix: Matrix, normality: dict[str, Test]) -> tuple[Message, ...]:
    failed = [
        message("correlation.checks.variable", name=Variable(name), test=normality[name])
        for name in _not_normal(normality)
    ]
    said = []
    if failed:
        # A long list of tests would bury the result.
        names = (
            series(failed) if len(failed) <= _MOST_TESTS_TOLD else quoted(_not_normal(normality))
        )
        said.append(message("correlation.checks.not_normal", names=names))
        if not doubts(matrix, normality):
            said.append(message("correlation.checks.large_sample"))
    elif normality:
        smallest = min((test.p for test in normality.values()), key=lambda p: p.value)
        names = quoted(normality)
        every = len(normality) == len(matrix.used.columns)
        said.append(message("correlation.checks.normal", p=smallest, names=names, every=every))
    return tuple(said)


def doubts(matrix: Matrix, normality: dict[str, Test]) -> tuple[Message, ...]:
    small = [pair for pair in matrix.pairs if pair.found.n < SMALL_SAMPLE]
    among = {name for pair in small for name in (pair.first, pair.second)}
    names = [name for name in _not_normal(normality) if name in among]
    doubt = message("correlation.doubts.normality", names=quoted(names), size=count(SMALL_SAMPLE))
    return (doubt,) if names else ()


def result(matrix: Matrix) -> tuple[Message, ...]:
    pairs, side = matrix.pairs, matrix.options.alternative
    if len(pairs) == 1:
        return _of_one(pairs[0], side)
    if len(pairs) <= _MOST_TOLD:
        ordered = sorted(pairs, key=lambda pair: not pair.significant)
        return tuple(_of_pair(pair, side, "brief") for pair in ordered)
    found = sorted((p for p in pairs if p.significant), key=lambda p: -abs(p.estimate.value))
    if not found:
        return (message("correlation.result.none", n=count(len(pairs))),)
    positive = sum(pair.estimate.value > 0 for pair in found)
    counted = message(
        "correlation.result.counted",
        found=count(len(found)),
        n=count(len(pairs)),
        positive=count(positive),
        negative=count(len(found) - positive),
    )
    strongest = series(_of_pair(pair, side, "listed") for pair in found[:_STRONGEST_TOLD])
    return counted, message("correlation.result.strongest", pairs=strongest)


def _of_one(pair: Pair, side: str) -> tuple[Message, ...]:
    said = _of_pair(pair, side, "plain" if pair.significant else "brief")
    if not pair.significant or pair.estimate.stat == "tau":  # Cohen's bounds don't suit τ
        return (said,)
    return said, message(f"correlation.strength.{band(abs(pair.estimate.value), _STRENGTHS)}")


def _of_pair(pair: Pair, side: str, form: str) -> Message:
    direction = "positive" if pair.estimate.value > 0 else "negative"
    if not pair.significant:
        direction = {"two.sided": "none", "greater": "not_positive", "less": "not_negative"}[side]
    return message(
        "correlation.result.listed" if form == "listed" else f"correlation.{form}.{direction}",
        x=Variable(pair.first),
        y=Variable(pair.second),
        stats=series((pair.test(pair.judged_p), pair.interval)),
    )


def _not_normal(normality: dict[str, Test]) -> list[str]:
    return [name for name, test in normality.items() if is_significant(test)]
