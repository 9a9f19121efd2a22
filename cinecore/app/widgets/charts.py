"""Charts. Lines differ in dash as well as in colour."""

from collections.abc import Mapping
from typing import Any

import streamlit as st


def line_chart(
    points: list[dict[str, Any]],
    x: str,
    y: str,
    series: str,
    colours: Mapping[str, str],
    *,
    steps: bool,
    height: int,
    y_title: str = "",
) -> None:
    """Draw a line for each series, in its colour. With `steps` a number jumps at each move; else `x` is stages."""
    legend = {"orient": "bottom", "columns": 5, "symbolType": "stroke", "symbolSize": 500, "symbolStrokeWidth": 3}
    by_series = {"field": series, "type": "nominal", "title": None, "legend": legend}
    along = {"labelAngle": 0, "tickMinStep": 1} | ({"format": "d"} if steps else {})
    encoding = {
        "x": {"field": x, "type": "quantitative" if steps else "ordinal", "sort": None, "axis": along},
        "y": {"field": y, "title": y_title or y, "type": "quantitative", "axis": {"tickMinStep": 1}},
        "color": by_series | {"scale": {"domain": list(colours), "range": list(colours.values())}},
        "strokeDash": by_series | {"scale": {"domain": list(colours)}},
    }
    mark = {"type": "line", "interpolate": "step-after" if steps else "linear", "point": not steps, "tooltip": True}
    chart = {"mark": mark | {"strokeWidth": 3}, "encoding": encoding, "background": "transparent"}
    st.vega_lite_chart(points, chart, height=height)
