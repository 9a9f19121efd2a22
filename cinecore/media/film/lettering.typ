// One line of words, on a page that is as wide as it is and has its baseline along the top.
#let data = json(bytes(sys.inputs.data))
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#set text(font: data.fonts, size: data.size * 1pt, weight: "bold", fill: rgb(data.colour), top-edge: "baseline")
#data.words
