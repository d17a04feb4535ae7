"""From a text file's bytes to its text, whatever saved it."""

import codecs
import re

from charset_normalizer import from_bytes

from verses.errors import ByHeartError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 50_000
_WESTERN = ("cp1252", "mac_roman", "cp850")  # Windows, "CSV (Macintosh)" and "CSV (MS-DOS)"
# Where a Western text has characters beyond ASCII: accents in words, and punctuation between them.
_AT_HOME = re.compile(
    r"(?<=[a-zA-Z])[áéíóúñüäößàèìòùâêîôûçãõåæøëïœ’](?![A-Z][a-z])|\b[áéíóúàüöäÁÉÍÓÚÑÜÄÖ](?![A-Z][a-z])"
    r"|(?<=[A-Z])[ÁÉÍÓÚÑÜÄÖ](?![a-z])|(?<!\w)[“‘«¿¡„•]|(?<=\S)[”’»…](?!\w)|[–—\xa0](?![a-z]\b)"
)


def decode(data: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    head = data[:2000]
    if not marked and head.count(0) > len(head) / 8:
        marked = "utf-16-be" if head[::2].count(0) > head[1::2].count(0) else "utf-16-le"
    text = data.decode(marked, "replace") if marked else _eight_bit(data.removeprefix(codecs.BOM_UTF8))
    if len(re.findall(r"[\x00-\x08\x0e-\x19\ufffd]", text[:_SAMPLE])) > 2 + len(text[:_SAMPLE]) / 30:
        raise ByHeartError("That is not a text file, a spreadsheet or an Anki package.")
    return text


def _eight_bit(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        lines = data.splitlines(keepends=True)
    # Line by line, because a file that two programs have added to may be UTF-8 in part.
    others = {line for line in lines if not _is_utf8(line)}
    encoding = _guess(b"".join(line for line in lines if line in others)[:_SAMPLE])
    return "".join(line.decode(encoding if line in others else "utf-8", "replace") for line in lines)


def _is_utf8(line: bytes) -> bool:
    return line.decode("utf-8", "ignore").encode() == line


def _guess(sample: bytes) -> str:
    # charset-normalizer needs whole words of evidence: given one curly apostrophe, it answers Chinese or Baltic.
    if len(re.findall(rb"[\x80-\xff]{3}", sample)) > len(sample) / 30 and (best := from_bytes(sample).best()):
        return best.encoding
    return max(_WESTERN, key=lambda encoding: len(_AT_HOME.findall(sample.decode(encoding, "replace"))))
