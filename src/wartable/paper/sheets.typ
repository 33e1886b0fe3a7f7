// Sets the blocks that blocks.py describes.
#let job = json(bytes(sys.inputs.job))
#let pictures = json(bytes(sys.inputs.pictures)).map(bytes)
#let accent = if job.grey { black } else { rgb("#7a2a1d") }
#let faint = luma(90)
#let hairline = 0.4pt + luma(170)
#let cut-line = (paint: luma(120), thickness: 0.4pt, dash: "dashed")

#let footer(words) = context text(8pt, faint, grid(
  columns: (1fr, auto),
  gutter: 2em,
  words, [#smallcaps(job.whose) #h(1em) #counter(page).display()],
))

#set document(title: job.title)
#set text(font: "Libertinus Serif", size: 10.5pt)
#set par(leading: 0.55em, spacing: 0.95em)
#set page(
  width: job.inches.at(0) * 1in,
  height: job.inches.at(1) * 1in,
  margin: (x: 15mm, top: 15mm, bottom: 19mm),
  footer: footer(job.title),
)
#show heading: it => block(above: 1.5em, below: 0.7em, sticky: true, width: 100%, inset: (bottom: 4pt),
  stroke: (bottom: 0.7pt + accent), text(13pt, accent, smallcaps(it.body)))
// A word too long for any column may break anywhere.
#show regex("[^\s\u{200b}]{28,}"): it => it.text.clusters().join("\u{200b}")

#let svg(source, ..size) = image(bytes(source), format: "svg", ..size)

// A map, with the GM's own picture under it if there is one.
#let drawing(it, unit) = {
  let (width, height, under) = (it.width * unit, it.height * unit, it.under)
  box(width: width, height: height, clip: under != none, {
    if under != none {
      let across = under.width * width
      // Typst would crop a picture to the height of the box that it is in.
      let whole = box(width: across, height: 20 * across, place(top + left, svg(pictures.at(under.data), width: across)))
      place(top + left, dx: under.x * width, dy: under.y * height, whole)
    }
    place(top + left, svg(it.svg, width: width, height: height, fit: "stretch"))
  })
}

// About how many letters' room a block takes.
#let bulk(it) = {
  if type(it) == str { it.len() + 50 * it.matches("\n").len() }
  else if type(it) == array { it.map(bulk).sum(default: 0) }
  else if type(it) == dictionary { bulk(it.at("body", default: none)) + bulk(it.at("parts", default: none)) + 25 * it.at("tracks", default: ()).len() }
  else { 0 }
}

#let is-house-rule(rule) = rule.starts-with("◆")

#let kinds = (
  title: (it, put) => block(below: 1.1em, {
    block(below: 0.9em, par(leading: 0.35em, text(25pt, accent, weight: "bold", it.body)))
    text(11pt, faint, style: "italic", it.subtitle)
  }),
  heading: (it, put) => {
    if it.new_page { pagebreak(weak: true) }
    heading(it.body, outlined: false, bookmarked: true)
  },
  part: (it, put) => {
    set page(footer: footer(job.title + " · " + it.name))
    place(hide(heading(it.name, level: 1)))
    set heading(offset: 1)
    put(it.body)
  },
  contents: (it, put) => outline(title: none),
  together: (it, put) => block(breakable: false, above: 1.5em, width: 100%, put(it.body)),
  lead_in: (it, put) => block(sticky: true, spacing: 0.95em, width: 100%, put(it.body)),
  strong: (it, put) => strong(it.body),
  paragraph: (it, put) => block(spacing: 0.95em, put(it.body)),
  aloud: (it, put) => block(spacing: 0.7em, inset: (left: 6pt, y: 1pt), stroke: (left: 1.2pt + accent), text(0.95em, emph(put(it.body)))),
  lines: (it, put) => text(0.9em, [#it.body.map(put).join(linebreak())]),
  aside: (it, put) => block(spacing: 0.65em, text(0.88em, luma(60), put(it.body))),
  picture: (it, put) => svg(it.svg, width: it.width * 1mm),
  map: (it, put) => if it.own_page {
    page(flipped: it.width > it.height, margin: (x: 10mm, top: 10mm), align(center + horizon, drawing(it, 1in)))
  } else {
    align(center, block(drawing(it, 1in)))
  },
  // For a PNG, at one pixel to the point.
  bare: (it, put) => page(width: calc.round(it.width) * 1pt, height: calc.round(it.height) * 1pt,
    margin: 0pt, fill: none, footer: none, place(top + left, drawing(it, 1pt))),
  poster: (it, put) => page(width: 560pt, height: auto, margin: 19pt, fill: rgb("#fbf6e9"), footer: none, put(it.body)),
  tile: (it, put) => page(flipped: it.flipped, margin: 0pt, footer: none, {
    place(center + horizon, drawing(it, 1in))
    place(center + horizon, rect(stroke: cut-line, width: it.width * 1in, height: it.height * 1in))
    place(center + horizon, dy: it.height * 0.5in + 3mm, text(7.5pt, faint, it.body))
  }),
  boxes: (it, put) => block(spacing: 0.7em, par(leading: 0.6mm, it.labels.map(label => box(
    width: it.size * 1mm, height: it.size * 1mm, radius: 1pt,
    stroke: if label == it.marked { 2pt + accent } else { 0.5pt + luma(90) },
    align(center + horizon, text(calc.min(it.size * 1.6, 11) * 1pt, label)),
  )).join(h(0.6mm, weak: true) + "\u{200b}"))),
  stat_line: (it, put) => block(above: 0.75em, below: 0pt, {
    set text(8.3pt)
    set par(leading: 0.45em)
    put(it.body)
    let cell(label) = box(stroke: 0.4pt + luma(90), height: 3.6mm, inset: (x: 0.6mm),
      grid(rows: 100%, align: center + horizon, box(width: calc.max(3, 1.2 * label.len()) * 1mm, text(6.3pt, faint, label))))
    if it.tracks != () {
      block(above: 0.45em, par(leading: 0.8mm, it.tracks.map(track => box(track.map(cell).join())).join(h(2mm, weak: true) + "\u{200b}")))
    }
  }),
  bar: (it, put) => grid(columns: (2.6em, 1fr), gutter: 5pt, align: (right + horizon, horizon), it.body,
    box(width: 100%, height: 6pt, fill: luma(232), box(width: it.share * 100%, height: 100%, fill: accent))),
  chart: (it, put) => block(breakable: false, {
    let tallest = calc.max(..it.bars.map(bar => bar.at(1)))
    grid(columns: (1fr,) * it.bars.len(), column-gutter: 1.5pt, row-gutter: 3pt, align: center + bottom,
      ..it.bars.map(((_, chance, filled)) => rect(width: 100%, height: chance / tallest * 20mm,
        fill: if filled { accent }, stroke: 0.5pt + accent)),
      ..it.bars.map(bar => text(6.5pt, bar.at(0))))
  }),
  table: (it, put) => {
    set text(9.5pt)
    // A row stays whole unless it might not fit on a page.
    let cells(row) = row.map(part => table.cell(breakable: row.any(each => bulk(each) > 1500), put(part)))
    let whole = table(
      columns: it.widths.map(share => if share == 0 { auto } else { share * 1fr }),
      align: if it.headings.first() == "" and it.rows.all(row => bulk(row) < 400) { horizon } else { top },
      inset: (x, y) => (x: 4pt, y: if it.form and y > 0 { 8pt } else { 4pt }),
      stroke: (x, y) => (bottom: if y == 0 { 0.6pt } else { hairline }, left: if it.form and x > 0 and y > 0 { hairline }),
      table.header(..it.headings.map(words => table.cell(align: bottom, text(8.5pt, faint, words)))),
      ..it.rows.map(cells).flatten(),
    )
    // So does a short table.
    block(breakable: it.rows.len() > 12 or bulk(it.rows) > 1000, whole)
  },
  side_by_side: (it, put) => grid(columns: (1fr,) * it.across, column-gutter: 6mm, row-gutter: 3.5mm, ..it.parts.map(put)),
  beside: (it, put) => grid(columns: (auto, 1fr), gutter: 2mm, align: horizon, put(it.left), text(9pt, put(it.body))),
  cards: (it, put) => grid(
    columns: (1fr,) * it.across,
    stroke: cut-line,
    inset: 3.5mm,
    ..it.parts.map(face => grid.cell(breakable: false,
      grid(columns: (0pt, 1fr), box(height: (it.height - 7) * 1mm), text(9.5pt, put(face))))),
  ),
  card_head: (it, put) => block(below: 0.8em, inset: (bottom: 4pt), stroke: (bottom: 0.7pt + accent), grid(
    columns: (1fr, auto), gutter: 2mm, align: horizon,
    par(leading: 0.4em, text(13pt, weight: "bold", it.body)), put(it.corner),
  )),
  badge: (it, put) => box(stroke: 1pt + accent, radius: 2mm, inset: (x: 2.2mm, y: 1.8mm), align(center,
    stack(spacing: 3pt, box(height: 11pt, text(17pt, weight: "bold", it.body)), text(6.5pt, it.unit)))),
  counters: (it, put) => grid(
    columns: (22mm,) * 8,
    rows: 22mm,
    stroke: cut-line,
    ..it.parts.map(((drawn, name)) => box(width: 100%, height: 100%, clip: true, inset: 0.6mm, {
      place(center + top, svg(drawn, width: 16mm))
      place(center + bottom, box(height: 4.6mm, align(center + horizon, par(leading: 0.25em, text(6.5pt, name)))))
    })),
  ),
  rules_card: (it, put) => v(2em, weak: true) + layout(size => {
    let card(type-size) = block(width: size.width, breakable: false, {
      set text(type-size)
      block(below: 1.2em, {
        text(20pt, accent, weight: "bold", it.body)
        h(1fr)
        if it.sections.any(section => section.last().any(is-house-rule)) { text(9pt, faint)[◆ This battle’s own rules] }
      })
      grid(
        columns: (9.2em, 1fr),
        inset: (y: 0.7em),
        stroke: (top: hairline),
        ..it.sections.map(((head, rules)) => (
          text(1.1em, accent, weight: "bold", smallcaps(head)),
          rules.map(rule => block(spacing: 0.9em, if is-house-rule(rule) { strong(rule) } else { rule })).join(),
        )).flatten(),
      )
    })
    let sizes = (10pt, 9pt, 8pt)
    card(sizes.find(each => measure(card(each)).height <= size.height or each == sizes.last()))
  }),
)

#let put(it) = {
  if type(it) == str {
    it.split(regex("\n\s*\n")).map(words => [#words]).join(parbreak())
  } else if type(it) == array {
    it.map(put).join()
  } else if it != none {
    (kinds.at(it.kind))(it, put)
  }
}

#put(job.body)
