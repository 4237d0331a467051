"""Where the rows came from, and how many were lost on the way."""

from reportgen.compose.prose import Prose
from reportgen.compose.tables import lay_out
from reportgen.document.blocks import Block, Paragraph
from reportgen.results.tables import Column, Row, Table
from reportgen.results.values import Message, Number, Symbol, Variable, count, message, series


def origin_of_data(prose: Prose) -> list[Block]:
    """A sentence for each data set: what the listings start from."""
    said = []
    for name, data in prose.spec.data_sets.items():
        summary = prose.results.data[name]
        rows = count(summary.rows_read)
        if data.simulate:
            said.append(message("page.data.simulated", n=rows, seed=str(data.simulate.seed)))
        else:
            key = "page.data.file" if data.file else "page.data.typed"
            said.append(message(key, n=rows, file=summary.file_name))
    return [Paragraph(prose.printer.sentences(said))] if said else []


def flow_of_participants(prose: Prose) -> list[Block]:
    summary = prose.results.data["data"]
    read, lost = summary.rows_read, sum(summary.excluded.values())
    said: list[Message] = [message("page.flow.read", n=count(read))]
    if prose.spec.data and prose.spec.data.simulate:
        said.append(message("page.flow.simulated"))
    if not summary.excluded:
        return [Paragraph(prose.printer.sentences([*said, *_scoring(prose)]))]
    said.append(message("page.flow.excluded", lost=count(lost), left=count(read - lost)))
    said += _scoring(prose)
    rows = [Row((message("page.flow.all"), count(read), Number(1, "percent")))]
    rows.append(Row((message("page.flow.reasons"),)))
    rows += [
        Row((Variable(reason), count(n), Number(n / read, "percent")), indent=True)
        for reason, n in summary.excluded.items()
    ]
    rows.append(
        Row((message("page.flow.left"), count(read - lost), Number(1 - lost / read, "percent")))
    )
    columns = (
        Column("stage", message("page.flow.stage"), numeric=False),
        Column("n", Symbol("count")),
        Column("share", message("page.flow.share")),
    )
    table = Table(message("page.flow.title"), columns, tuple(rows), (message("page.flow.note"),))
    with prose.within("data"):
        return [Paragraph(prose.printer.sentences(said)), lay_out(prose, table, "tbl-data-flow")]


def _scoring(prose: Prose) -> list[Message]:
    """How the scales' scores were made, with scales that share a rule in one sentence."""
    rules: dict[tuple[str, int], list[Variable]] = {}
    for name, scale in prose.spec.data.scales.items() if prose.spec.data else ():
        rules.setdefault((scale.score, scale.min_answered or 0), []).append(Variable(name))
    return [
        message(f"page.flow.{score}", names=series(names), least=count(least))
        for (score, least), names in rules.items()
    ]
