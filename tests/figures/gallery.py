"""One drawing of each kind that analyses ask for, with long labels in three languages."""

import numpy as np

from reportgen.document.blocks import Drawing
from reportgen.results.figures import (
    Arrow,
    Axis,
    Band,
    Bars,
    Box,
    Label,
    Line,
    Panel,
    Points,
    Ranges,
    Rule,
    Tiles,
)

LABELS = {
    "en": [
        "Intrinsic motivation", "Perceived stress at work and at home", "Age",
        "Satisfaction with life", "Higher education (master's degree or above)", "Self-esteem",
        "Predicted probability of completing the course within the first academic year",
    ],
    "pl": [
        "Motywacja wewnętrzna", "Spostrzegany stres w\u00a0pracy i\u00a0w\u00a0domu", "Wiek",
        "Satysfakcja z\u00a0życia", "Wykształcenie wyższe (magisterskie lub podyplomowe)",
        "Odpowiedzialność",
        "Przewidywane prawdopodobieństwo ukończenia kursu w\u00a0pierwszym roku akademickim",
    ],
    "ja": [
        "内発的動機づけ", "職場および家庭で知覚されたストレス", "年齢", "人生満足度（SWLS）",
        "高等教育（修士課程以上を修了した者）", "コミュニケーション能力",
        "最初の学年のうちに講座を修了する確率の予測値（ロジスティック回帰による）",
    ],
}  # fmt: skip


def floats(values):
    return tuple(map(float, values))


def gallery(language):
    *names, long = LABELS[language]
    decimal = "," if language == "pl" else "."
    random = np.random.default_rng(1)
    grid = np.linspace(-3, 3, 200)
    x = floats(grid)

    def drawing(*panels, columns=1):
        return Drawing(panels, columns, decimal)

    def density(series=0, weight="normal"):
        bumps = 1 + 0.06 * np.sin(grid * random.uniform(2, 5) + random.uniform(0, 6))
        return Line(
            x, floats(bumps * np.exp(-((grid - random.normal(0, 0.1)) ** 2))), series, weight
        )

    def cloud(count, series=0):
        a = random.normal(size=count)
        return Points(
            floats(a), floats(22 + 2 * a + 3 * series + random.normal(size=count)), series
        )

    def coefficient(symbol, value):
        return f"{symbol} = {value}".replace(".", decimal).replace(" ", "\u00a0")

    hits = random.random(300) < np.linspace(0.95, 0.05, 300)
    roc = Line(floats(np.cumsum(~hits) / (~hits).sum()), floats(np.cumsum(hits) / hits.sum()))
    unit = [Axis(name, "probability", (0, 1)) for name in names]
    curve = 1 / (1 + np.exp(-1.5 * grid))
    ratios = np.array([2.48, 0.55, 1.02, 1.4, 6.1, 0.9])
    matrix = np.corrcoef(random.normal(size=(15, 4)) @ random.normal(size=(4, 9)))
    cells = tuple(
        tuple(float(v) if j < i else None for j, v in enumerate(row))
        for i, row in enumerate(matrix)
    )
    zero = "0," if decimal == "," else "."
    cell_labels = tuple(
        tuple("" if v is None else f"{v:.2f}".replace("0.", zero).replace("-", "−") for v in row)
        for row in cells
    )
    fifteen = tuple(f"{n + 1}. {names[n % 6]}" for n in range(15))
    histogram = Bars(
        floats(np.arange(20) + 15.5),
        floats(np.bincount(random.binomial(19, 0.4, 300), minlength=20)),
        1,
    )
    chains = tuple(f"{n}" for n in range(1, 5))
    traces = []
    for name in (names[0], names[2], "σ"):
        lines = tuple(
            Line(floats(range(1000)), floats(random.normal(size=1000)), n) for n in range(4)
        )
        traces += [
            Panel(
                Axis(),
                Axis(ticks=False),
                tuple(density(n) for n in range(4)),
                name,
                chains,
                names[2],
                "low",
            ),
            Panel(Axis(stat="count"), Axis(), lines, name, chains, names[2], "low"),
        ]
    check = Panel(
        Axis("BMI"),
        Axis(ticks=False),
        (density(), *(density(1, "faint") for _ in range(100))),
        legend=(names[2], names[3]),
    )
    means = [floats(random.uniform(2, 5, 3)) for _ in range(3)]
    three, six = floats(range(3)), floats(range(6))
    left, top, right, bottom = (0, 0), (1, 1), (2, 0), (1, -1)
    mediation = (
        Label(*left, names[0], True),
        Label(*top, names[1], True),
        Label(*right, names[3], True),
        Arrow(left, top, coefficient("a", "0.45***")),
        Arrow(top, right, coefficient("b", "−0.31**")),
        Arrow(
            left, right, coefficient("c′", "0.08") + " (" + coefficient("c", "0.22*") + ")", True
        ),
    )
    second = (
        Label(*bottom, names[5], True),
        Arrow(left, bottom, coefficient("a₂", "0.25*")),
        Arrow(bottom, right, coefficient("b₂", "0.11")),
    )
    return {
        "roc": drawing(
            Panel(unit[0], unit[3], (Line((0, 1), (0, 1), weight="guide"), roc), shape="square")
        ),
        "probability": drawing(
            Panel(
                Axis(names[1]),
                Axis(long, "probability", (0, 1)),
                (
                    Band(x, floats(curve**1.4), floats(curve**0.7)),
                    Line(x, floats(curve)),
                    Band(x, floats(curve**4), floats(curve**2.4), 1),
                    Line(x, floats(curve**3), 1),
                ),
                legend=tuple(names[2:4]),
                legend_title=names[5],
            )
        ),
        "forest": drawing(
            Panel(
                Axis("OR", "odds_ratio", log=True),
                Axis(categories=tuple(names)),
                (
                    Rule("x", 1),
                    Ranges(
                        six,
                        floats(ratios),
                        floats(ratios / 1.6),
                        (*floats(ratios * 1.6)[:5], np.inf),
                        horizontal=True,
                    ),
                ),
            )
        ),
        "scatter": drawing(
            Panel(
                Axis(long),
                Axis("BMI"),
                (
                    cloud(2000),
                    *(
                        Line((-3, 3), floats(random.normal((16, 28), 0.4)), 1, "faint")
                        for _ in range(100)
                    ),
                ),
            )
        ),
        "groups": drawing(
            Panel(
                Axis(names[0]),
                Axis(names[3]),
                (
                    *(cloud(30, n) for n in range(4)),
                    *(Line((-2.5, 2.5), (17 + 3 * n, 27 + 3 * n), n) for n in range(4)),
                ),
                legend=tuple(names[:4]),
                legend_title=names[4],
            )
        ),
        "boxes": drawing(
            Panel(
                Axis(names[2], categories=tuple(names[:4])),
                Axis(names[3]),
                tuple(Box(n, (1 + n, 3 + n, 4 + n, 5.5 + n, 8 + n), (12, 13.5)) for n in range(4)),
            )
        ),
        "bars": drawing(
            Panel(
                Axis(categories=tuple(names)),
                Axis("%", "percent"),
                tuple(Bars(six, floats(random.uniform(0.05, 0.5, 6)), 0.8, n) for n in range(3)),
                legend=tuple(names[2:5]),
            )
        ),
        "means": drawing(
            Panel(
                Axis(categories=tuple(names[3:])),
                Axis(names[0], "mean"),
                tuple(
                    layer
                    for n, m in enumerate(means)
                    for layer in (
                        Line(three, m, n),
                        Ranges(three, m, floats(np.subtract(m, 0.4)), floats(np.add(m, 0.4)), n),
                    )
                ),
                legend=("A", "B", "C"),
                legend_title=names[2],
            )
        ),
        "scree": drawing(
            Panel(
                Axis(names[2], "count"),
                Axis(names[5]),
                (
                    Line(floats(range(1, 13)), floats(5 / np.arange(1, 13)), markers=True),
                    Line(floats(range(1, 13)), floats(np.linspace(1.4, 0.6, 12)), 1, markers=True),
                    Rule("y", 1),
                    Label(8, 3, "KMO ≥ " + zero + "80"),
                ),
                legend=tuple(names[2:4]),
            )
        ),
        "check": drawing(check),
        "pair": drawing(
            check,
            Panel(Axis(names[1]), Axis("n", "count"), (histogram, Rule("x", 23.2)), names[4]),
            columns=2,
        ),
        "traces": drawing(*traces, columns=2),
        "heat": drawing(
            Panel(
                Axis(categories=tuple(str(n + 1) for n in range(15))),
                Axis(categories=fifteen),
                (Tiles(cells, cell_labels),),
                shape="square",
            )
        ),
        "small_heat": drawing(
            Panel(
                Axis(categories=tuple(names)),
                Axis(categories=tuple(names)),
                (
                    Tiles(
                        tuple(row[:6] for row in cells[6:12]),
                        tuple(row[:6] for row in cell_labels[6:12]),
                    ),
                ),
                shape="square",
            )
        ),
        "mediation": drawing(Panel(Axis(), Axis(), mediation, shape="diagram")),
        "parallel": drawing(Panel(Axis(), Axis(), mediation + second, shape="diagram")),
    }
