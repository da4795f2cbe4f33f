"""What a `%%uptimal` cell shows."""

import sys

from . import _native
from ._values import Value

# The LaTeX of these is one formula. That of a report is paragraphs, which a notebook cannot set.
_FORMULAS = {"game", "number", "genus", "uptimal"}
# The figure of these says all that their text does. A board's does not give its value.
_FIGURES = {"figure", "table"}


class CellOutput:
    """Hears from the engine as each statement ends."""

    def __init__(self) -> None:
        self.failure: str | None = None
        """The error that ended the cell, over the line that it is about."""

    def show(self, raw: _native.Raw, text: str) -> None:
        from IPython.display import display

        value, shown = Value(raw), {"text/plain": text}
        if raw.kind in _FORMULAS and (formula := value._formula()):
            shown["text/latex"] = formula
        svg = value._repr_svg_()
        figure = {"image/svg+xml": svg} if svg else {}
        # A notebook picks one form from each output, so to show both takes two.
        for output in [shown | figure] if raw.kind in _FIGURES else [shown, figure]:
            if output:
                display(output, raw=True)

    def warn(self, warning: str) -> None:
        print(f"warning: {warning}", file=sys.stderr)

    def failed(self, rendered: str) -> None:
        self.failure = rendered
