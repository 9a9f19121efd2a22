// The pages come ready broken. A block is its first row, its indent and width in characters, its style, its tone
// and its text.
#let data = json(bytes(sys.inputs.data))
#set document(title: data.title)
#set page(paper: data.paper, margin: (left: 1.5in, top: 1in, right: 0pt, bottom: 0pt))
#set text(
  font: ("Courier Prime", "Courier New", "Liberation Mono", "DejaVu Sans Mono"),
  size: 12pt, top-edge: 9pt, bottom-edge: -3pt, ligatures: false, kerning: false, overhang: false,
)
#set par(leading: 0pt, linebreaks: "simple")

// A typewriter font that lacks a Vietnamese letter builds it from parts, and the marks land on the next letter. So the
// letters that DejaVu Sans Mono lacks come from Courier New if it is there, or else from a font that typst carries.
#show regex("\\p{Latin}\\p{Mn}+|[ẢảẤ-ẫẮắẲ-ẵẺẻẾ-ễỈỉỎ-ỗỦủỬửỶỷỞở]"): letter => context {
  let typed = text(font: "Courier New", fallback: false, letter)
  if calc.abs(measure(typed).width - 0.1in) < 0.1pt { typed }
  else { text(font: "Libertinus Serif", size: 14pt, letter) } // its letters are smaller
}

#for (number, blocks) in data.pages.enumerate() {
  if number > 0 { pagebreak() }
  if number > 1 { place(dy: -0.5in, box(width: 6in, align(right)[#number.])) }
  for (row, indent, width, style, tone, words) in blocks {
    if tone not in ("", "banter") { // a secret, with its label in the margin
      let height = words.split("\n").len() * 12pt + 4pt
      place(dx: -6pt, dy: row * 12pt - 2pt, rect(width: 6in + 12pt, height: height, fill: rgb("fbedc8"), stroke: (left: 2pt)))
      if tone != "shaded" {
        place(dx: -1in, dy: row * 12pt, box(width: 1in - 12pt, align(right, text(size: 9pt, weight: "bold", tone))))
      }
    }
    place(dx: indent * 0.1in, dy: row * 12pt, {
      set text(fill: luma(40%), style: "italic") if tone == "banter"
      if style == "" { words }
      else if style == "bold" { text(weight: "bold", words) }
      else if style == "rtl" { block(width: width * 0.1in + 6pt, align(right, text(dir: rtl, words))) }
      else { block(width: width * 0.1in + 6pt, align(if style == "right" { right } else { center }, words)) }
    })
  }
}
