"""HTML pages: each is one file, which loads nothing from anywhere."""

from collections.abc import Iterator
from secrets import token_urlsafe

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined


def render_page(package: str, template: str, /, **values: object) -> bytes:
    return b"".join(page_pieces(package, template, **values))


def page_pieces(package: str, template: str, /, **values: object) -> Iterator[bytes]:
    """`template` lies in the package's `templates` folder and extends base.html.

    It fills the blocks title, style, body and script.
    """
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader("aspectra.reports")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    for piece in templates.get_template(template).generate(nonce=token_urlsafe(), **values):
        yield piece.encode(errors="replace")
