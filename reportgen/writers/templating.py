"""Our Jinja templates, which a user's folder overrides file by file."""

from functools import lru_cache
from pathlib import Path

from jinja2 import FileSystemLoader, StrictUndefined, TemplateError, TemplateSyntaxError
from jinja2.sandbox import SandboxedEnvironment

from reportgen.diagnostics import Place, error


@lru_cache(maxsize=8)
def _environment(folders: tuple[Path, ...], _content_hash: str) -> SandboxedEnvironment:
    return SandboxedEnvironment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # folding constants takes longer than it saves
    )


class Templates:
    """`content_hash` stands for what the folders hold: a file's date can't be trusted."""

    def __init__(self, folders: tuple[Path, ...], content_hash: str) -> None:
        self.folders, self.content_hash = folders, content_hash

    def text(self, *names: str) -> str:
        """Files that are no templates, such as style sheets, one after another."""
        paths = (next(path for f in self.folders if (path := f / name).is_file()) for name in names)
        return "\n".join(path.read_text(encoding="utf-8-sig") for path in paths)

    def render(self, name: str, /, **variables: object) -> str:
        hint = "docs/site.md lists what templates can use"
        try:
            return (
                _environment(self.folders, self.content_hash).get_template(name).render(variables)
            )
        except TemplateSyntaxError as failure:
            place = Place(failure.filename or name, failure.lineno)
            raise error(f"broken template: {failure.message}", place, hint) from None
        except (TemplateError, TypeError, ArithmeticError, UnicodeError, RecursionError) as failure:
            raise error(f"broken template: {failure}", self._place(failure, name), hint) from None

    def _place(self, failure: Exception, name: str) -> Place:
        from traceback import extract_tb

        for frame in reversed(extract_tb(failure.__traceback__)):
            if any(Path(frame.filename).is_relative_to(folder) for folder in self.folders):
                return Place(frame.filename, frame.lineno or 0)
        return Place(name)
