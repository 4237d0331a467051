"""Serves the built pages on loopback, and tells open ones when to reload."""

import mimetypes
from html import escape
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Condition
from urllib.parse import quote, unquote, urlsplit

from reportgen.diagnostics import error

_CHANGES = "/.reportgen/changes"
_LONGEST_WAIT = 20  # seconds that a page's question stays open
_RELOAD = f"""<script>(async () => {{
  for (;;) try {{
    if (await (await fetch("{_CHANGES}?VERSION")).text() !== "VERSION") return location.reload();
  }} catch {{ await new Promise((retry) => setTimeout(retry, 1000)); }}
}})()</script>"""
_ERRORS = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Build failed</title>
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<link rel="icon" href="data:,"><body style="margin:2rem;font-family:sans-serif"><main>
<h1>Build failed</h1><pre style="white-space:pre-wrap">{}</pre></main>"""


class Preview(ThreadingHTTPServer):
    daemon_threads = True

    def __init__(self, port: int, out: Path) -> None:
        try:
            super().__init__(("127.0.0.1", port), _Handler)
        except OSError as failure:
            hint = "choose another with --port"
            raise error(f"can't listen on port {port}: {failure.strerror}", hint=hint) from None
        self.out = out
        self.files: list[str] = []
        self.errors = ""
        self.version = 0
        self.changed = Condition()

    def show(self, files: list[Path] | None, errors: str = "") -> None:
        """With no files, the last good ones stay behind the errors."""
        with self.changed:
            if files is not None:
                self.files = [file.relative_to(self.out).as_posix() for file in files]
            self.errors = errors
            self.version += 1
            self.changed.notify_all()

    def handle_error(self, request: object, client_address: object) -> None:
        """A tab that closes in mid-answer is no error."""


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        # Another site's name pointed at this computer must not read a student's results.
        if urlsplit(f"//{self.headers['Host']}").hostname not in ("127.0.0.1", "localhost"):
            return self.send_error(HTTPStatus.FORBIDDEN)
        preview, address = self.server, urlsplit(self.path)
        if address.path == _CHANGES:
            with preview.changed:
                preview.changed.wait_for(
                    lambda: str(preview.version) != address.query, _LONGEST_WAIT
                )
            return self._send(str(preview.version).encode(), "text/plain")
        name = unquote(address.path)[1:]
        name += "index.html" if name[-1:] in ("", "/") else ""
        reload = _RELOAD.replace("VERSION", str(preview.version)).encode()
        if preview.errors and name.endswith(".html"):
            return self._send(_ERRORS.format(escape(preview.errors)).encode() + reload, "text/html")
        if name in preview.files:
            kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
            return self._send(
                (preview.out / name).read_bytes() + reload * (kind == "text/html"), kind
            )
        first = next((file for file in preview.files if file.endswith(".html")), None)
        if name != "index.html" or first is None:
            return self.send_error(HTTPStatus.NOT_FOUND)
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", f"/{quote(first)}")
        return self.end_headers()

    def _send(self, content: bytes, media_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", f"{media_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, format: str, *args: object) -> None:
        pass
