"""The write-up of a factorial or repeated design."""

from typing import Literal, TypeAlias

from reportgen.analyses.anova.effects import Family, splits
from reportgen.analyses.anova.layout import WITHIN, Term
from reportgen.analyses.anova.results import Anova, factor_label, term_label
from reportgen.analyses.shared.columns import quoted
from reportgen.analyses.shared.groups.pairwise import pair_sentences
from reportgen.results.findings import Passage
from reportgen.results.values import Message, Value, count, message, number, series

Sign: TypeAlias = Literal[-1, 0, 1]
_MOST_TOLD = 4  # simple effects in sentences; past it, the table alone has them


def method_sentences(anova: Anova) -> list[Message]:
    layout = anova.layout
    sizes = [len(factor.levels) for factor in layout.factors.values()]
    said = [
        message(
            f"anova.method.{anova.variant}",
            outcomes=quoted(each.name for each in layout.outcomes),
            factors=quoted(layout.factors),
            covariates=quoted(layout.covariates),
            sizes=series(map(count, sizes + [anova.model.k] * layout.is_repeated)),
        )
    ]
    if layout.factors:
        said.append(message("anova.method.type_3"))
    has_pairs = any(size > 2 for size in sizes)
    if anova.model.k > 2:
        key = "both" if has_pairs else "measurements"
        said.append(message(f"anova.method.{key}", how=adjustment(anova)))
    elif has_pairs:
        said.append(message("anova.method.tukey"))
    return [*said, message("anova.method.size")]


def adjustment(anova: Anova) -> Message:
    return message(f"groups.adjust.with.{anova.options.adjust}")


def effect_sentences(anova: Anova) -> list[Message]:
    """Covariates, then main effects, then interactions."""
    order = sorted(anova.effects, key=lambda term: (term in anova.families, len(term)))
    return [said for term in order for said in _effect(anova, term)]


def headline(anova: Anova, term: Term) -> Message:
    return _effect(anova, term)[0]


def result_passages(anova: Anova, effects: list[Message]) -> list[Passage]:
    described = "adjusted" if anova.layout.covariates else "groups"
    tables = ("groups", "means") if anova.layout.covariates else ("groups",)
    passages = [
        Passage("result", (message(f"anova.mention.{described}"),), tables),
        Passage("result", (*effects, message("anova.mention.anova")), ("anova",), ("means",)),
    ]
    said: list[Message] = []
    shown: list[str] = []
    for family in anova.compared:
        if not family.at:
            lead = message("anova.result.pairs", factor=factor_label(family.factor))
            said += [lead] * (len(anova.families) > 1) + _pairs(anova, family)
    if anova.followed_up:
        passages += [Passage("result", tuple(said))] * bool(said)
        said = [message("anova.mention.simple"), *_simple_effects(anova)]
        shown.append("simple")
    if anova.compared:
        said.append(message("groups.mention.pairwise"))
        shown.append("pairwise")
    return passages + [Passage("result", tuple(said), tuple(shown))] * bool(said)


def _effect(anova: Anova, term: Term) -> list[Message]:
    tested = anova.effects[term]
    verdict = "yes" if tested.significant else "no"
    args: dict[str, Value] = {"name": term_label(term), "stats": series(tested.told)}
    if term not in anova.families:
        side = "_positive" if sign_of(anova, term) > 0 else "_negative"
        args |= {"outcome": anova.outcome, "b": tested.values["estimate"]}
        return [Message(f"anova.result.covariate.{verdict}{side * tested.significant}", args)]
    if len(term) > 1:
        return [Message(f"anova.result.interaction.{verdict}", args)]
    (factor,), lone = term, len(anova.families) == 1
    role = "within" if factor == WITHIN else "between"
    kind = f"only_{role}" if lone else role
    said = [Message(f"anova.result.{kind}.{verdict}", args | {"outcome": anova.outcome})]
    if tested.significant and (sign := sign_of(anova, term)):
        about: dict[str, Value] = {}
        for side, at in zip(("high", "low"), (0, 1)[::sign], strict=True):
            mean = anova.model.mean({factor: at})
            about[side] = anova.level(factor, at)
            about[f"about_{side}"] = series([number(mean.value, "mean"), number(mean.se, "se")])
        said.append(Message(f"anova.result.higher.{role}", about))
    return said


def sign_of(anova: Anova, term: Term) -> Sign:
    """Of a covariate's slope, or of the first of two levels less the second; else 0."""
    if term not in anova.families:
        return 1 if anova.model.coefficients[anova.model.spans[term]].item() > 0 else -1
    pairs = anova.families[term][0].pairs
    if len(term) > 1 or len(pairs) > 1:
        return 0
    return 1 if pairs[0].sign > 0 else -1


def _pairs(anova: Anova, family: Family) -> list[Message]:
    return pair_sentences(anova.layout.sample(family.factor), family.pairs)


def _simple_effects(anova: Anova) -> list[Message]:
    """Each interaction is told from one side; the table has both."""
    told = [
        family
        for term, families in anova.families.items()
        for family in families
        if family.at and anova.effects[term].significant and family.factor == splits(term)[0][0]
    ]
    said = []
    for family in told if len(told) <= _MOST_TOLD else ():
        role = "within" if family.factor == WITHIN else "between"
        verdict = "yes" if family.tested.significant else "no"
        args: dict[str, Value] = anova.where(family)
        args |= {"name": factor_label(family.factor), "stats": series(family.tested.told)}
        if family.tested.significant and len(family.pairs) == 1:
            verdict = "higher"
            high, low = map(anova.layout.sample(family.factor).label, family.pairs[0].high_and_low)
            args |= {"high": high, "low": low}
        said.append(Message(f"anova.result.simple.{role}.{verdict}", args))
    return said
