import json
import re
from xml.etree import ElementTree

import pytest

import reportgen
from reportgen.files import inputs_read
from reportgen.site import build as site_build


def entry(term, *more, languages="[pl, en]"):
    return f"layout: glossary\nlanguages: {languages}\ntitle: {term}\nsummary: About {term}.", *more


@pytest.fixture
def site(write, tmp_path):
    write(
        "specs/reportgen.yaml",
        "title: Słownik\nbase_url: https://example.org/a/b\n"
        "colors: {accent: '#123456'}\ncategory: Ogólne",
    )
    write(
        "specs/one.yaml",
        *entry(
            "Łuk", "slug: {pl: łuk, en: arc}\naliases: [Żagiel]\nbody: '[[two]], [[only|words]]'"
        ),
    )
    write(
        "specs/deeper/two.yaml",
        *entry("Las", "related: [żagiel]\nfaq: [{question: Why, answer: So.}]"),
    )
    write("specs/only.yaml", *entry("Mur", "category: Inne", languages="[pl]"))

    def site(**options):
        reportgen.build(tmp_path / "specs", tmp_path / "out", **options)
        files = (file for file in (tmp_path / "out").rglob("*") if file.is_file())
        return {
            file.relative_to(tmp_path / "out").as_posix(): file.read_text("utf-8") for file in files
        }

    return site


@pytest.fixture
def rebuilt(monkeypatch):
    names, original = [], site_build.build_entry
    monkeypatch.setattr(
        site_build,
        "build_entry",
        lambda p, path, *r: names.append(path.stem) or original(p, path, *r),
    )
    return names


def test_the_index_is_in_polish_order_with_aliases(site, text_of):
    text = text_of(site()["pl/index.html"])
    assert "Inne\nMur\nAbout Mur.\nOgólne\nLas\nAbout Las.\nŁuk" in text
    assert text.endswith("L\nLas\nŁ\nŁuk\nM\nMur\nŻ\nŻagiel, zob. Łuk")


def test_the_japanese_index_goes_by_reading(write, tmp_path, text_of):
    for name, term, reading in (
        ("a", "分散", "ぶんさん"),
        ("b", "ROC曲線", "あーるおーしー"),
        ("c", "検定", "けんてい"),
    ):
        write(f"specs/{name}.yaml", *entry(term, f"reading: {reading}", languages="ja"))
    write("specs/d.yaml", *entry("オッズ", "aliases: [見込み（みこみ）]", languages="ja"))
    reportgen.build(tmp_path / "specs", tmp_path / "out")
    text = text_of((tmp_path / "out/ja/index.html").read_text("utf-8"))
    assert text.endswith("あ行\nROC曲線\nオッズ\nか行\n検定\nは行\n分散\nま行\n見込み　→　オッズ")


def test_links_previews_aliases_and_backlinks(site, text_of):
    files = site()
    assert '<a href="two.html" class="rg-entry" title="About Las.">Las</a>' in files["en/arc.html"]
    assert "only.html" in files["pl/łuk.html"] and "only.html" not in files["en/arc.html"]
    assert "Żagiel\nsee Łuk" in text_of(files["en/two.html"])
    assert "Odsyłają tu także: Łuk" in text_of(files["pl/only.html"])
    assert 'href="../pl/%C5%82uk.html" lang="pl"' in files["en/arc.html"]


def test_what_search_engines_read(site):
    files = site()
    html = files["en/two.html"]
    assert '<link rel="canonical" href="https://example.org/a/b/en/two.html">' in html
    assert 'hreflang="pl" href="https://example.org/a/b/pl/two.html"' in html
    assert '<meta property="og:description" content="About Las.">' in html
    graph = json.loads(re.search(r'ld\+json">(.*?)</script>', html)[1])["@graph"]
    assert [thing["@type"] for thing in graph] == [
        "Article",
        "DefinedTerm",
        "FAQPage",
        "BreadcrumbList",
    ]
    locations = [
        node.text for node in ElementTree.fromstring(files["sitemap.xml"]).iterfind(".//{*}loc")
    ]
    assert len(locations) == 7 and "https://example.org/a/b/pl/%C5%82uk.html" in locations
    assert "--rg-brand-accent:#123456" in files["assets/site.css"]
    assert not any(re.search(r'(href|src)="/', text) for text in files.values())


def test_only_what_changed_is_built_again(site, write, tmp_path, rebuilt):
    first = site()
    rebuilt.clear()
    assert site() == first and rebuilt == []
    write("specs/only.yaml", *entry("Mur", "category: Inne\nbody: New.", languages="[pl]"))
    (tmp_path / "out/en/two.html").write_text("damaged")
    assert site()["en/two.html"] == first["en/two.html"]
    assert sorted(rebuilt) == ["only", "two"]
    write("specs/deeper/two.yaml", *entry("Bór"))
    assert 'title="About Bór."' in site()["en/arc.html"]


def test_a_removed_entrys_pages_go_and_others_files_stay(site, write, tmp_path):
    write("specs/gone.yaml", *entry("Gone"))
    site()
    write("out/pl/mine.html", "mine")
    write("out/en/gone.html", "edited by hand")
    (tmp_path / "specs/gone.yaml").unlink()
    files = site(languages="pl")
    assert {"pl/mine.html", "en/gone.html", "en/arc.html"} <= set(files)
    assert not {"pl/gone.html", "gone.results.json"} & set(files)


def test_one_bad_spec_hides_no_other_error(site, write):
    write("specs/only.yaml", "title: [")
    write("specs/three.yaml", *entry("Trzy", "body: '[[nowhere]]'"))
    write("specs/four.yaml", *entry("Cztery", "slug: two\nbody: '{{ absent }}'"))
    with pytest.raises(reportgen.InputError) as caught:
        site()
    messages = sorted(problem.message[:20] for problem in caught.value.problems)
    assert messages == [
        "no entry 'nowhere'",
        "the slug 'two' alrea",
        "this isn't valid YAM",
        "unknown name 'absent",
    ]


def test_workers_give_what_one_process_gives(site, write, monkeypatch, tmp_path):
    alone = site(cache=False)
    monkeypatch.setattr(site_build, "_LEAST_SHARED", 2)
    assert site(cache=False) == alone
    write("specs/only.yaml", *entry("Mur", "body: '{{ absent }}'"))
    with pytest.raises(reportgen.InputError, match=r"only\.yaml:5:11"):
        site(cache=False)


def test_a_summary_with_a_result_is_resolved_for_its_preview(site, write, small_model):
    write(
        "specs/deeper/two.yaml",
        "languages: [pl, en]\ntitle: Las\nsummary: Of {{ model.n }} rows.",
        small_model,
    )
    assert 'title="Of 120 rows."' in site()["en/arc.html"]


def test_fragments_for_a_cms(site, write):
    write("specs/reportgen.yaml", 'url: "/slownik/{slug}/"\nexternal: cms.csv\nformats: fragment')
    write(
        "specs/cms.csv",
        "slug;lang;title;url;description",
        "",
        "old;pl;Stare;/inne/stare/;Opis",
        "old;en;Old;/other/old/;",
    )
    write("specs/only.yaml", *entry("Mur", "body: '[[old]] [[one]]'", languages="[pl]"))
    files = site()
    fragment = files["pl/only.fragment.html"]
    assert (
        fragment.startswith('<div class="rg rg-glossary" lang="pl">') and "<script" not in fragment
    )
    assert re.findall(r'<a href="(/[^"]+)"', fragment)[:2] == ["/inne/stare/", "/slownik/%C5%82uk/"]
    assert json.loads(files["pl/only.fragment.json"])["title"] == "Mur"
    selectors = re.findall(r"^\s*([^@\s/}-][^{;\n]*)\{", files["assets/fragment.css"], re.MULTILINE)
    assert len(selectors) > 50 and all(selector.startswith(".rg") for selector in selectors)


def test_a_users_wording_adds_a_language(page, write, tmp_path, specs_folder, text_of):
    for file in (specs_folder.parent / "templates/wording/en").iterdir():
        write(
            f"look/wording/de/{file.name}",
            file.read_text("utf-8").replace("summary: Abstract", "summary: Kurzfassung"),
        )
    write("reportgen.yaml", "templates: look")
    assert "Kurzfassung\nText" in text_of(page("title: T\nsummary: Text", language="de"))


@pytest.mark.parametrize("above", ["sep=;", "Hasła, stan na dziś;;;", ";;;"])
def test_a_cms_list_may_have_a_line_above_its_header(site, write, above):
    write("specs/reportgen.yaml", "external: cms.csv")
    write("specs/only.yaml", *entry("Mur", "body: '[[old]]'", languages="[pl]"))
    lines = (above, "Slug;Lang;Title;URL", "old;pl;Stare;/stare/")
    write("specs/cms.csv", "\n".join(lines))
    assert 'href="/stare/"' in site()["pl/only.html"]
    write("specs/cms.csv", "\n".join((*lines, "new;pl;Nowe")))
    with pytest.raises(reportgen.InputError, match=r"has no 'url'\s+\S*cms.csv:4"):
        site()


def test_a_link_finds_a_cms_entry_in_any_letter_case(site, write):
    write("specs/reportgen.yaml", "external: cms.csv")
    write("specs/cms.csv", "slug,lang,title,url", "Test-T,pl,Test t,/test-t/")
    write("specs/only.yaml", *entry("Mur", "body: '[[test-t]] [[TEST T]]'", languages="[pl]"))
    assert site()["pl/only.html"].count('href="/test-t/"') >= 2


def test_a_cms_row_with_a_malformed_language_is_refused(site, write):
    write("specs/reportgen.yaml", "external: cms.csv")
    write("specs/cms.csv", "slug,lang,title,url", "old,pl_PL,Stare,/stare/")
    write("specs/only.yaml", *entry("Mur", "body: '[[old]]'", languages="[pl]"))
    with pytest.raises(reportgen.InputError, match="'pl_PL' is no language code"):
        site()


def test_the_settings_file_is_no_spec(site, tmp_path):
    with pytest.raises(reportgen.InputError, match="name its folder"):
        reportgen.build(tmp_path / "specs/reportgen.yaml", tmp_path / "out")


def test_an_entry_built_alone_reads_only_the_neighbours_that_it_links_to(site, write, tmp_path):
    write("specs/broken.yaml", "title: '{{ model.n }}'\ndata: {file: rows.csv}")
    with inputs_read() as inputs:
        built = reportgen.build(tmp_path / "specs/deeper/two.yaml", tmp_path / "alone")
    assert 'href="arc.html"' in built.files[-1].read_text("utf-8")
    assert not any(name.endswith("rows.csv") for name in inputs)
