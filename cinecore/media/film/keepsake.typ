// One page, as tall as it needs to be. On a phone, a point is about two thirds of a pixel.
#let data = json(bytes(sys.inputs.data))
#let (cream, gold, soft) = (rgb("#f7efdd"), rgb("#e8b44c"), rgb("#cdbfa6"))
#set page(width: 540pt, height: auto, margin: 0pt, fill: rgb("#1c1613"))
#set text(font: data.fonts, size: 23pt, fill: cream)
#set par(leading: 0.5em, spacing: 0.55em)

#let face(one, size) = box(width: size, height: size, radius: 10pt, clip: true, fill: rgb(one.colour).lighten(55%), {
  place(bottom + center, image(bytes(one.svg), format: "svg", height: size))
})
#let said(words, ..style) = align(if words.rtl { right } else { left }, {
  text(dir: if words.rtl { rtl } else { ltr }, ..style, words.text)
})
#let part(title) = block(above: 32pt, below: 18pt, width: 100%, stroke: (bottom: 1.5pt + gold), inset: (bottom: 9pt), {
  text(fill: gold, weight: "bold", size: 19pt, tracking: 2pt, upper(title))
})

#block(below: 0pt, image(bytes(data.poster), format: "svg", width: 100%))
#block(width: 100%, inset: (x: 26pt, top: 24pt, bottom: 30pt), {
  if data.cut != "" { align(center, text(weight: "bold", data.cut)) }
  if data.cast.len() > 0 {
    part("Who was there")
    grid(columns: (1fr, 1fr), gutter: 12pt, ..data.cast.map(one => {
      grid(columns: (62pt, 1fr), gutter: 10pt, align: horizon, face(one.face, 62pt), {
        par(text(weight: "bold", size: 21pt, one.name))
        if one.role != "" { par(text(size: 17pt, fill: soft, one.role)) }
      })
    }))
    text(size: 18pt, fill: soft, data.others)
  }
  if data.lines.len() > 0 { part("From the script") }
  for line in data.lines {
    block(below: 24pt, grid(columns: (88pt, 1fr), gutter: 16pt, if line.face != none { face(line.face, 88pt) }, {
      for words in line.before { said(words, size: 18pt, fill: soft, style: "italic") }
      said(line.words, weight: "bold")
      if line.by != "" { par(text(size: 18pt, fill: gold, line.by)) }
    }))
  }
  if data.ending.text != "" {
    part("How it ended")
    said(data.ending, size: 21pt)
  }
  for honour in data.honours {
    part(honour.title)
    let faces = honour.faces.map(one => face(one, 70pt))
    grid(columns: (..faces.map(_ => auto), 1fr), gutter: 10pt, align: horizon, ..faces, text(weight: "bold", honour.names))
  }
})
