// Equal slips with cutting lines between them. Each shrinks until its text fits.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title)
#set page(paper: data.paper, margin: 0.45in)

#let pictures(slip, ..size) = slip.pictures.map(place => image(bytes(data.pictures.at(place)), format: "svg", ..size))

#let heading-of(slip) = {
  if slip.kicker != "" { par(text(size: 0.75em, tracking: 0.06em, fill: luma(70), upper(slip.kicker))) }
  par(text(font: ("Bebas Neue", "Libertinus Serif"), size: 2em, weight: "bold", slip.title))
}

#let body(slip) = {
  set par(leading: 0.5em, spacing: 0.75em)
  set align(if data.centred { center } else { left })
  let art = stack(dir: ltr, spacing: 0.3em, ..pictures(slip, height: data.picture_size * 1em))
  if slip.pictures == () {
    heading-of(slip)
  } else if data.centred {
    block(below: 0.9em, art)
    heading-of(slip)
  } else {
    let cells = (art, heading-of(slip))
    block(below: 0.9em, stroke: (bottom: 1pt), inset: (bottom: 0.4em), grid(columns: (auto, 1fr), gutter: 0.8em, align: horizon, ..cells))
  }
  for row in slip.rows { par(row) }
  for (label, count) in slip.boxes {
    par({
      label + " "
      if count == 0 { box(width: 1fr, height: 1.4em, stroke: (bottom: 0.5pt)) }
      for _ in range(count) { box(width: 1em, height: 1em, baseline: 0.15em, stroke: 0.6pt) + " " }
    })
  }
}

#let fitted(slip) = layout(room => {
  let size = data.size * 1pt
  while size > 3pt and measure(width: room.width, text(size: size, body(slip))).height > room.height { size *= 0.92 }
  block(width: 100%, height: room.height, align(if data.centred { horizon } else { top }, text(size: size, body(slip))))
})

#for slips in data.slips.chunks(data.columns * data.rows) {
  pagebreak(weak: true)
  grid(
    columns: (1fr,) * data.columns, rows: (100% / data.rows,) * calc.ceil(slips.len() / data.columns), inset: 12pt,
    stroke: if data.columns * data.rows > 1 { (thickness: 0.5pt, dash: "dashed", paint: luma(120)) },
    ..slips.map(fitted),
  )
}
