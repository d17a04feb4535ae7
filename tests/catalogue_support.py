"""A stand-in for eBible.org on this machine. Its Bibles are the ASV's words under other names."""

from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.bible_support import table, texts_of, usfm
from tests.list_support import zipped

COLUMNS = "languageCode translationId languageNameInEnglish title Redistributable Copyright new downloadable NTbooks"
ROWS = [
    ("spa", "spaRV1909", "Spanish", "Reina [/b] Valera\x1b[2J", "True", "© [b]Someone", "", "True", "27"),
    ("eng", "eng-web", "English", "A classic edition", "True", "public domain", "", "True", "27"),
    ("eng", "engwebp", "English", "World English Bible", "True", "public domain", "", "True", "27"),
    ("eng", "engbsb", "English", "Berean Standard Bible", "True", "public domain", "", "True", "27"),
    ("eng", "engshut", "English", "Not to be shared", "False", "©", "", "True", "27"),
    ("eng", "engweb2", "English", "Not to be downloaded", "True", "©", "", "False", "27"),
    ("eng", "../../out", "English", "A path", "True", "©", "", "True", "27"),
]


class Site(ThreadingHTTPServer):
    """A file is bytes, or a function that answers in its own way. `asked` is every file that was."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}/Scriptures/"
        self.asked, self.closing = [], Event()
        john = zipped({"copr.htm": "<html>", "73-JHN.usfm": usfm(texts_of("John 3", translation="ASV"))})
        self.files = {"translations.csv": table([COLUMNS.split(), *ROWS]).encode("utf-8-sig")}
        self.files |= {f"{row[1]}_usfm.zip": john for row in ROWS}

    def __enter__(self):
        Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(name := self.path.removeprefix("/Scriptures/"))
        file = self.server.files.get(name)
        with suppress(OSError):
            file(self) if callable(file) else self.send(file or b"", 200 if file else 404)

    def send(self, body, status=200, **headers):
        self.send_response(status)
        for key, value in {"Content_Length": len(body), **headers}.items():
            if value is not None:
                self.send_header(key.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def stall(request):
    request.send(b"PK", Content_Length=1000)
    request.server.closing.wait()
