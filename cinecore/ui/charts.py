"""Charts. Lines differ in dash as well as in colour."""

from typing import Any

import streamlit as st


def line_chart(points: list[dict[str, Any]], x: str, y: str, series: str, *, steps: bool, height: int) -> None:
    """`steps` is for a number that jumps from move to move; without it, `x` is a few named stages."""
    by_series = {"field": series, "type": "nominal", "title": None}
    encoding = {
        "x": {"field": x, "type": "quantitative" if steps else "ordinal", "sort": None, "axis": {"labelAngle": 0}},
        "y": {"field": y, "type": "quantitative", "axis": {"tickMinStep": 1}},
        "color": by_series,
        "strokeDash": by_series,
    }
    mark = {"type": "line", "interpolate": "step-after" if steps else "linear", "point": not steps, "tooltip": True}
    st.vega_lite_chart(points, {"mark": mark, "encoding": encoding}, height=height)
