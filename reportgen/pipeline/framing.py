"""Works out what stands around a page: the site's menus, and where its other versions are."""

from collections.abc import Iterable
from urllib.parse import quote, urljoin

from reportgen.compose.tree import safe_url
from reportgen.pipeline.project import Project
from reportgen.spec.fields import Text
from reportgen.spec.page import Pointer as PointerSpec
from reportgen.writers.html.frame import Frame, Pointer, Version

STYLESHEET, SCRIPT = "assets/site.css", "assets/site.js"
FRAGMENT_STYLESHEET, FRAGMENT_SCRIPT = "assets/fragment.css", "assets/fragment.js"
INDEX = "index"
_FILE_NAMES = {"pdf": "PDF", "docx": "Word"}


def frame_of(
    project: Project, language: str, slugs: dict[str, str], formats: Iterable[str] = ()
) -> Frame:
    """`slugs` has the page's slug in each of its languages."""
    site = project.site

    def pointer(spec: PointerSpec) -> Pointer:
        url = safe_url(words(spec.url, language), spec.url.source(language))
        return Pointer(words(spec.title, language), url, words(spec.description, language))

    frame = Frame(
        site_title=words(site.title, language),
        navigation=tuple(map(pointer, site.navigation)),
        calls_to_action=tuple(map(pointer, site.calls_to_action)),
        colors=tuple((name, str(color)) for name, color in site.colors.items()),
        versions=tuple(
            Version(
                each,
                str(project.wording(each)["page.language"]),
                slug,
                f"../{each}/{quote(slug)}.html",
                absolute_url(project, each, slug),
            )
            for each, slug in slugs.items()
        ),
        files=tuple(
            Pointer(name, f"{quote(slugs[language])}.{each}")
            for each, name in _FILE_NAMES.items()
            if each in formats
        ),
        absolute_url=absolute_url(project, language, slugs[language]),
    )
    if not project.is_site:
        return frame
    return frame._replace(
        index_url=f"{INDEX}.html",
        absolute_index_url=absolute_url(project, language, INDEX),
        stylesheet_url=f"../{STYLESHEET}",
        script_url=f"../{SCRIPT}",
    )


def link_url(project: Project, language: str, slug: str) -> str:
    """An entry's address from another page in its language: in the CMS, if there is one."""
    if project.site.url is None:
        return f"{quote(slug)}.html"
    shape = project.site.url.source(language)
    return safe_url(shape.replace("{slug}", quote(slug)).replace("{lang}", language), shape)


def absolute_url(project: Project, language: str, slug: str) -> str:
    """Where the page is published. Empty if the site doesn't say."""
    in_cms = project.site.url and slug != INDEX
    path = link_url(project, language, slug) if in_cms else f"{language}/{quote(slug)}.html"
    url = urljoin(project.site.base_url or "", path)
    return url if url.startswith("http") else ""


def words(text: Text | None, language: str) -> str:
    """A text of reportgen.yaml, which is plain."""
    return " ".join(text.source(language).replace("{lang}", language).split()) if text else ""
