"""The report's charts, as inline SVG."""

import io
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any, ParamSpec

import pandas as pd
import pyarrow as pa
from markupsafe import Markup

from retention import cache

# matplotlib is slow to import, and a rebuild often has nothing new to draw.
if TYPE_CHECKING:
    from matplotlib.axes import Axes

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
_COLOURS = ["#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#555555"]
_STYLE: dict[Any, object] = {
    "axes.prop_cycle": f"cycler(color={_COLOURS})",
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.size": 10,
    "legend.frameon": False,
    "svg.fonttype": "none",
    # A major's name may hold dollar signs.
    "text.parse_math": False,
}
_WIDTH = 5.2
_LONGEST_LABEL = 28
_Inputs = ParamSpec("_Inputs")


def _drawn_once(chart: Callable[_Inputs, Markup]) -> Callable[_Inputs, Markup]:
    @wraps(chart)
    def kept_or_drawn(*given: _Inputs.args, **named: _Inputs.kwargs) -> Markup:
        # In a chart the order of the rows and their labels matter too.
        values: Any = given[0]
        figures = pd.DataFrame(values).to_dict("split")
        key = cache.digest(chart.__name__, type(values), figures, given[1:], named)
        if (kept := cache.recall(key)) is None:
            cache.keep(key, kept := pa.table({"svg": [str(chart(*given, **named))]}))
        return Markup(kept["svg"][0].as_py())

    return kept_or_drawn


@_drawn_once
def bars(values: pd.Series | pd.DataFrame, label: str, is_share: bool = False) -> Markup:
    """A bar for each row. A frame's columns are stacked."""
    table = pd.DataFrame(values)

    def draw(axes: "Axes") -> None:
        starts = table.cumsum(axis=1) - table
        for name in table:
            drawn = axes.barh(range(len(table)), table[name], left=starts[name], label=name)
        axes.set_yticks(range(len(table)), [*map(_short, table.index)])
        axes.set(xlabel=label, ylim=(len(table) - 0.4, -0.6))
        if isinstance(values, pd.Series):
            axes.bar_label(drawn, fmt="{:.0%}" if is_share else "{:,.0f}", padding=3)
        if is_share:
            axes.xaxis.set_major_formatter(_percent)

    return _chart(draw, 1 + 0.28 * len(table), list(table) if table.shape[1] > 1 else [])


@_drawn_once
def lines(table: pd.DataFrame, x_label: str, y_label: str, shares: str = "y") -> Markup:
    """A line for each column. `shares` names the axes that show percentages."""
    from matplotlib.ticker import MaxNLocator

    def draw(axes: "Axes") -> None:
        for name in table:
            axes.plot(table[name].dropna(), marker="o", markersize=3)
        axes.set(xlabel=x_label, ylabel=y_label)
        axes.grid(axis="y", alpha=0.3)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer="x" not in shares))
        if len(table) == 1:
            axes.set_xticks(table.index)
        for name, axis in {"x": axes.xaxis, "y": axes.yaxis}.items():
            if name in shares:
                axis.set_major_formatter(_percent)

    return _chart(draw, 3.4, list(table))


def _chart(draw: Callable[["Axes"], None], height: float, legend: list[object]) -> Markup:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        figure = Figure((_WIDTH, height + 0.12 * len(legend)), layout="constrained")
        draw(axes := figure.subplots())
        if legend:
            handles: list[Any] = [*axes.lines, *axes.containers]
            figure.legend(handles, [*map(_short, legend)], loc="outside lower center", ncols=2)
        figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
    return Markup("<svg" + svg.getvalue().partition("<svg")[2])


def _percent(share: float, position: float) -> str:
    return f"{round(100 * share, 2):g}%"


def _short(label: object) -> str:
    text = str(label)
    return text if len(text) <= _LONGEST_LABEL else f"{text[: _LONGEST_LABEL - 11]}…{text[-10:]}"
