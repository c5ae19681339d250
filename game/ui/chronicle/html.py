"""The chronicle as one HTML page, which needs no other file and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from game.model.text import printable
from game.procedures.game import Game
from game.ui.chronicle import chart
from game.ui.chronicle.book import Book


def render(book: Book, game: Game) -> str:
    templates = Environment(
        loader=PackageLoader("game.ui.chronicle", "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    drawn = chart.draw(game, book.route) if book.route else None
    return printable(templates.get_template("page.html.jinja").render(book=book, chart=drawn))
