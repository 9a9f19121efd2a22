from functools import partial

import streamlit as st

from cinecore.paths import slug
from cinecore.script import html
from cinecore.script.screenplay import CUTS
from cinecore.ui.current import current_table

table = current_table()
choices, page = st.columns([1, 3])
with choices:
    cut = st.radio("Cut", list(CUTS), format_func=CUTS.__getitem__)
    script = table.script(cut, totals=st.toggle("Totals and chips"))
    for extension, name in {"fountain": "Fountain", "md": "Markdown", "txt": "Text"}.items():
        file = f"{slug(script.title)}.{extension}"
        st.download_button(name, partial(script.export, extension), file, icon=":material/download:", on_click="ignore")
page.html(html.write(script))
