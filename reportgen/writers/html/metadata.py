"""What search engines read: schema.org's vocabulary, as JSON-LD."""

from reportgen.document.blocks import Paragraph, Question, walk
from reportgen.document.inlines import plain
from reportgen.document.page import Document
from reportgen.writers.html.frame import Frame


def linked_data(document: Document, frame: Frame, index_name: str) -> dict[str, object]:
    graph = [
        _thing(
            "Article",
            headline=plain(document.title),
            description=document.description,
            inLanguage=document.language,
            url=frame.absolute_url,
            datePublished=document.published,
            dateModified=document.modified,
            author=[{"name": name} for name in document.authors],
            articleSection=document.category,
            keywords=document.tags,
        )
    ]
    if document.layout == "glossary":
        graph.append(
            _thing(
                "DefinedTerm",
                name=document.term,
                alternateName=document.aliases,
                description=document.description,
                url=frame.absolute_url,
                inDefinedTermSet=_thing(
                    "DefinedTermSet", name=index_name, url=frame.absolute_index_url
                ),
            )
        )
    if questions := [_question(block) for block in document.blocks if isinstance(block, Question)]:
        graph.append(_thing("FAQPage", mainEntity=questions))
    if frame.index_url:
        trail = (
            (index_name, frame.absolute_index_url or frame.index_url),
            (document.term, frame.absolute_url),
        )
        steps = [
            _thing("ListItem", position=position, name=name, item=url)
            for position, (name, url) in enumerate(trail, 1)
        ]
        graph.append(_thing("BreadcrumbList", itemListElement=steps))
    return {"@context": "https://schema.org", "@graph": graph}


def _question(question: Question) -> dict[str, object]:
    answer = " ".join(plain(n.children) for n in walk(question.answer) if isinstance(n, Paragraph))
    return _thing(
        "Question", name=plain(question.question), acceptedAnswer=_thing("Answer", text=answer)
    )


def _thing(kind: str, **properties: object) -> dict[str, object]:
    return {"@type": kind} | {name: value for name, value in properties.items() if value}
