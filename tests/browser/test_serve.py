import re
from http.client import HTTPConnection
from queue import Queue
from threading import Event, Thread

import pytest
from playwright.sync_api import expect

from reportgen.preview.watch import preview


@pytest.fixture
def port(write, tmp_path):
    write("texts/body.md", "First words.")
    spec = write("specs/page.yaml", "title: T\nbody: {file: ../texts/body.md}")
    said, stop = Queue(), Event()
    server = Thread(target=preview, args=(spec, "", 0, said.put, list, stop))
    server.start()
    yield int(re.search(r"127\.0\.0\.1:(\d+)", said.get(timeout=60))[1])
    stop.set()
    server.join()


def test_a_save_reloads_the_page_and_an_error_shows_in_it(tab, port, write):
    tab.goto(f"http://127.0.0.1:{port}/")
    main = tab.locator("main")
    expect(main).to_contain_text("First words.")
    for body, shown in (
        ("Second words.", "Second words."),
        ("<i>{{ oops }}", "unknown name 'oops'"),
        ("Third words.", "Third words."),
    ):
        write("texts/body.md", body)
        expect(main).to_contain_text(shown, timeout=20_000)
        assert tab.locator("i").count() == 0


@pytest.mark.parametrize(
    ("address", "host", "status"),
    [
        ("/en/page.html", "localhost", 200),
        ("/page.yaml", "localhost", 404),
        ("/../specs/page.yaml", "localhost", 404),
        ("/en/page.html", "example.org", 403),
    ],
)
def test_only_the_output_is_served_and_only_to_this_computer(port, address, host, status):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", address, headers={"Host": f"{host}:{port}"})
    with connection.getresponse() as answer:
        assert answer.status == status
    connection.close()
