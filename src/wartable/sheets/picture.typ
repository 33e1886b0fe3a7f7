// An SVG on a page of its own size. It is rendered at one pixel to the point.
#let job = json(bytes(sys.inputs.job))
#set page(width: calc.round(job.width) * 1pt, height: calc.round(job.height) * 1pt, margin: 0pt, fill: none)
#place(top + left, box(
  width: job.width * 1pt,
  height: job.height * 1pt,
  image(bytes(job.svg), format: "svg", width: 100%, height: 100%, fit: "stretch"),
))
