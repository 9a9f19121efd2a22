// Two columns under a heading, at the largest size and the best division that fit one page.
#let data = json(bytes(sys.inputs.data))
#let margin = 0.45in
#set document(title: data.top.title)
#set page(paper: data.paper, margin: margin)
#set par(leading: 0.42em, spacing: 0.5em)
// U+FE0E asks for a suit as a letter, not as an emoji.
#show regex("[♦♥]"): suit => text(fill: rgb("#a82c22"), suit + "\u{fe0e}")
#show regex("[♠♣]"): suit => suit + "\u{fe0e}"

#let display(size, words) = text(font: ("Bebas Neue", "Libertinus Serif"), size: size, weight: "bold", words)
#let small(words) = text(size: 0.78em, tracking: 0.04em, fill: luma(70), upper(words))

#let details(entry) = {
  if entry.text != "" { par(emph(entry.text)) }
  let rows = entry.facts.pairs().filter(((_, words)) => words != "").map(((label, words)) => {
    if label == "" { grid.cell(colspan: 2, words) } else { (pad(top: 0.12em, strong(small(label))), words) }
  })
  if rows != () {
    block(spacing: 0.55em, grid(columns: (auto, 1fr), column-gutter: 0.6em, row-gutter: 0.55em, ..rows.flatten()))
  }
  if entry.notes != "" {
    block(width: 100%, fill: luma(238), stroke: (left: 1.5pt), inset: (x: 0.5em, y: 0.35em), entry.notes)
  }
}

#let entry-of(entry) = {
  let words = par(display(1.3em, entry.title) + h(0.5em) + small(entry.about)) + details(entry)
  block(below: 1em, breakable: entry.text.len() + entry.notes.len() > 1500, if entry.picture == "" { words } else {
    let art = image(bytes(entry.picture), format: "svg", width: 3.2em, height: 3.2em, fit: "cover")
    grid(columns: (3.2em, 1fr), gutter: 0.6em, box(clip: true, radius: 2pt, art), words)
  })
}

#let column(lists) = for (heading, entries) in lists {
  if entries != () {
    block(width: 100%, sticky: true, above: 1.2em, below: 0.7em, stroke: (bottom: 1pt), inset: (bottom: 0.3em), display(1.6em, heading))
    entries.map(entry-of).join()
  }
}

#let sheet(size, share) = text(size: size, {
  par(small(data.top.about))
  par(display(3.2em, data.top.title))
  details(data.top)
  block(above: 1.3em, grid(columns: (share * 1fr, (1 - share) * 1fr), gutter: 1.6em, column(data.left), column(data.right)))
})

#context {
  let height(size, share) = measure(width: page.width - 2 * margin, sheet(size, share)).height
  let fits(size, share) = height(size, share) <= page.height - 2 * margin
  let share = (0.5, 0.42, 0.36, 0.58).sorted(key: share => height(8pt, share)).first()
  let size = if fits(6.5pt, share) { range(44, 25, step: -1).map(step => step * 0.25pt).find(size => fits(size, share)) } else { 9pt }
  sheet(size, share)
}
