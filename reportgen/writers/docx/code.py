"""Highlighted code, a paragraph to a line so that a long one wraps under itself."""

from reportgen.document.blocks import CodeBlock
from reportgen.writers.docx.markup import Look, paragraph


def code_paragraphs(code: CodeBlock, look: Look, layout: str) -> str:
    from reportgen.writers.highlighting import stretches  # a page without code needs no Pygments

    lines = [""]
    for role, text in stretches(code.text.expandtabs(4).strip("\n"), code.language):
        styled = look._replace(style=role and f"Code{role}", proofed=False)
        first, *rest = map(styled.text, text.split("\n"))
        lines[-1] += first
        lines += rest
    # Neither the first line nor the last stands alone on a page.
    kept = {0, len(lines) - 2} - {len(lines) - 1}
    return "".join(
        paragraph("SourceCode", line, keep=index in kept, layout=layout)
        for index, line in enumerate(lines)
    )
