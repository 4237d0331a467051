"""Highlighted code, a paragraph to a line so that a long one wraps under itself."""

from pygments import token
from pygments.lexers import TextLexer, get_lexer_by_name
from pygments.token import is_token_subtype
from pygments.util import ClassNotFound

from reportgen.document.blocks import CodeBlock
from reportgen.writers.docx.markup import Look, paragraph

_STYLES = {
    token.Comment: "CodeComment",
    token.Keyword: "CodeKeyword",
    token.Operator.Word: "CodeKeyword",
    token.String: "CodeString",
    token.Number: "CodeNumber",
    token.Name.Function: "CodeFunction",
    token.Name.Builtin: "CodeFunction",
}


def code_paragraphs(code: CodeBlock, look: Look, layout: str) -> str:
    try:
        lexer = get_lexer_by_name(code.language or "text")
    except ClassNotFound:
        lexer = TextLexer()
    lines = [""]
    for kind, text in lexer.get_tokens(code.text.expandtabs(4)):
        style = next(
            (name for family, name in _STYLES.items() if is_token_subtype(kind, family)), ""
        )
        first, *rest = map(look._replace(style=style, proofed=False).text, text.split("\n"))
        lines[-1] += first
        lines += rest
    lines.pop()  # Pygments ends with a line break
    # Neither the first line nor the last stands alone on a page.
    kept = {0, len(lines) - 2} - {len(lines) - 1}
    return "".join(
        paragraph("SourceCode", line, keep=index in kept, layout=layout)
        for index, line in enumerate(lines)
    )
