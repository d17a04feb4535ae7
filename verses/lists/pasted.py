"""The words of a passage that is already named, pasted from a Bible app or typed."""

from dataclasses import replace

from verses.errors import ByHeartError
from verses.lists.citations import Cited
from verses.lists.lines import Line, read_lines
from verses.lists.prose import worded_row
from verses.lists.reading import finished, plain_lines
from verses.lists.rows import FoundList, Row
from verses.references import Passage


def read_pasted(passages: tuple[Passage, ...], text: str, translation: str | None = None) -> FoundList:
    """A list of one row, cleaned and checked as any list's is. The paste need not have the reference."""
    found = FoundList("")
    heading = Line(0, "; ".join(map(str, passages)), cited=Cited(passages))
    lines = []
    for line in read_lines("\n".join(plain_lines(text)), found, heading):
        if cited := line.cited:
            if not any(a.first <= b.last and b.first <= a.last for a in cited.passages for b in passages):
                raise ByHeartError(f"That names {cited.passages[0]}. Paste only the words of {heading.text}.")
            translation = translation or cited.translation or line.version
            line = replace(line, text=f"{cited.before} {cited.after}".strip(), cited=None)
        lines += [line] * bool(line.text)
    if not lines:
        raise ByHeartError(f"The wording of {heading.text} has no words.")
    row = Row(lines[0].number, passages, translation=translation or heading.version)
    found.rows.append(worded_row(row, lines, found))
    found.form = found.form or "pasted words"
    return finished(found)
