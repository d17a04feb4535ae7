"""Reading XML as it comes, so that a large file makes no tree."""

from html import unescape
from xml.parsers import expat

from verses.editions.edition import Edition, Progress
from verses.errors import ByHeartError
from verses.formats.gathering import Gatherer

_STEP = 200_000  # characters
_DEEPEST = 100


def read_xml(text: str, gatherer: Gatherer, progress: Progress) -> Edition:
    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(gatherer.open) > _DEEPEST:
            raise ByHeartError("Its XML is nested too deeply.")
        gatherer.start(tag, attributes)

    def refuse(*_: object) -> None:
        raise ByHeartError("It declares XML entities, which can swell without limit. By Heart does not read them.")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.UseForeignDTD()  # none is read, but "&nbsp;" is then no error
    parser.SkippedEntityHandler = lambda name, _: gatherer.data(unescape(f"&{name};"))
    parser.EntityDeclHandler = refuse
    parser.StartElementHandler, parser.EndElementHandler = start, gatherer.end
    parser.CharacterDataHandler = gatherer.data
    skipped, text = text[: text.find("<")].count("\n"), text[text.find("<") :].rstrip("\x1a\0")
    try:
        for at in range(0, len(text), _STEP):
            parser.Parse(text[at : at + _STEP], at + _STEP >= len(text))
            progress(at / len(text))
    except expat.ExpatError as error:
        where = f"line {error.lineno + skipped}: {expat.ErrorString(error.code)}"
        raise ByHeartError(f"Its XML is damaged or cut short ({where}).") from None
    return gatherer.finish()
