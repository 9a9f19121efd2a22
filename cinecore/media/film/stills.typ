// A page for each still, at a point to the pixel.
#let data = json(bytes(sys.inputs.data))
#set text(font: data.fonts, size: 31pt, fill: rgb("#f7efdd"))
#set par(leading: 0.55em)

#let caption(still) = {
  if still.speaker == "" {
    emph(still.caption)
  } else {
    // In a box, a name in another alphabet does not draw the first words of the caption over to its side.
    box(text(fill: rgb(still.colour), weight: "bold", still.speaker))
    h(0.6em)
    still.caption
  }
}

// A wide alphabet, or a long name, is set smaller until it fits the bar.
#let fitted(body) = context {
  let set_at(size) = block(width: 1190pt, text(size: size, body))
  let fits = (31pt, 27pt, 23pt).find(size => measure(set_at(size)).height < 96pt)
  set_at(if fits == none { 19pt } else { fits })
}

#for still in data.pages {
  set text(dir: if still.rtl { rtl } else { ltr })
  page(width: still.width * 1pt, height: still.height * 1pt, margin: 0pt, fill: black, {
    place(image(bytes(still.svg), format: "svg", width: 100%))
    place(bottom, block(width: 100%, height: 116pt, align(center + horizon, fitted(caption(still)))))
  })
}
