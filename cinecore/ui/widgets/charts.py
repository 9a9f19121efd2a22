"""Charts. Lines differ in dash as well as in colour."""

from typing import Any

import streamlit as st


def line_chart(points: list[dict[str, Any]], x: str, y: str, series: str, *, steps: bool, height: int) -> None:
    """Draw a line for each series. With `steps` a number jumps from move to move; else `x` is a few stages."""
    by_series = {"field": series, "type": "nominal", "title": None}
    along = {"labelAngle": 0, "tickMinStep": 1}
    encoding = {
        "x": {"field": x, "type": "quantitative" if steps else "ordinal", "sort": None, "axis": along},
        "y": {"field": y, "type": "quantitative", "axis": {"tickMinStep": 1}},
        "color": by_series | {"scale": {"scheme": "tableau10"}},
        "strokeDash": by_series,
    }
    mark = {"type": "line", "interpolate": "step-after" if steps else "linear", "point": not steps, "tooltip": True}
    st.vega_lite_chart(points, {"mark": mark, "encoding": encoding}, height=height)
