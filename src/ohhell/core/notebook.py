"""How things draw themselves in a notebook."""

from collections.abc import Iterable, Sequence


class Html(str):
    """Markup of our own, where any other text is escaped."""


def card(face: str) -> Html:
    colour = "#c8202c" if face[-1] in "♥♦" else "#1a1a1f"
    style = "background:#fffefa;border:1px solid #888;border-radius:4px;padding:2px 4px"
    return Html(f'<b style="color:{colour};{style};white-space:nowrap">{face}</b>')


def cards(faces: Iterable[str]) -> Html:
    return Html(" ".join(map(card, faces)))


def table(caption: object, headings: Sequence[object], rows: Iterable[Sequence[object]]) -> str:
    def row(tag: str, cells: Sequence[object]) -> str:
        return f"<tr>{''.join(f'<{tag}>{_markup(cell)}</{tag}>' for cell in cells)}</tr>"

    head, body = row("th", headings), "".join(row("td", cells) for cells in rows)
    return f"<table><caption>{_markup(caption)}</caption><thead>{head}</thead>{body}</table>"


def _markup(cell: object) -> str:
    from html import escape  # Slow to load, and only a notebook needs it.

    return cell if isinstance(cell, Html) else "" if cell is None else escape(str(cell))
