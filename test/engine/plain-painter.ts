// The drawing calls, a pixel at a time. It keeps nothing between frames but the background.
import { isColour, layoutRect } from "../../sim/handheld/board"
import { rowsOf } from "../../src/pack/art"
import { LETTERS } from "../../src/pack/colours"
import { Font, lettering } from "../../src/pack/font"
import { OUTLINED, PICTURES } from "./overlay/games/shuffle/pictures"

const NEIGHBOURS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
]

const eachPixel = (rows, visit) =>
  rows.forEach((row, y) => [...row].forEach((letter, x) => letter !== "." && visit(x, y, letter)))

/** One pixel for each step along the longer axis, the nearest to the true line. */
function linePixels([x1, y1], [x2, y2], round) {
  const steps = Math.max(Math.abs(x2 - x1), Math.abs(y2 - y1))
  const offset = (travel, step) => round((travel * step) / (steps || 1))
  return Array.from({ length: steps + 1 }, (_, step) => [
    x1 + offset(x2 - x1, step),
    y1 + offset(y2 - y1, step),
  ])
}

const roundHalfToZero = (value) => Math.sign(value) * Math.ceil(Math.abs(value) - 0.5)

export function plainPainter(board) {
  const { width, height } = layoutRect(board)
  const mono = !isColour(board)
  const colours = mono ? 2 : 16
  const kinds = PICTURES.length
  const background = new Uint8Array(width * height)
  let frame
  let camera
  /** This frame's drawing, which is done once the view has finished painting. */
  let queued = []

  const isOnScreen = ([x, y]) => x >= 0 && x < width && y >= 0 && y < height
  function fill(image, left, top, across, down, colour) {
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y++)
      for (let x = Math.max(left, 0); x < Math.min(left + across, width); x++) image[y * width + x] = colour
  }
  const plot = (x, y, colour) => fill(frame, x, y, 1, 1, colour)

  function fillShape(left, top, across, down, isInside, colour, outlined) {
    for (let y = Math.max(top, 0); y < Math.min(top + down, height); y++)
      for (let x = Math.max(left, 0); x < Math.min(left + across, width); x++) {
        if (!isInside(x, y)) continue
        if (!outlined || NEIGHBOURS.some(([dx, dy]) => !isInside(x + dx, y + dy))) plot(x, y, colour)
      }
  }

  function flashOutlined(image, rows, left, top) {
    const around = (x, y) => [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [x + dx, y + dy]))
    const isCovered = ([x, y]) => around(x, y).some(([column, row]) => (rows[row]?.[column] ?? ".") !== ".")
    for (let y = -1; y <= rows.length; y++)
      for (let x = -1; x <= rows[0].length; x++) {
        if (!isCovered([x, y])) continue
        const ground = image[(top + y) * width + left + x]
        fill(image, left + x, top + y, 1, 1, around(x, y).every(isCovered) ? 1 : 1 - ground)
      }
  }

  function stamp(image, kind, left, top, flipX, flipY, flash) {
    const art = PICTURES[kind]
    const rows = rowsOf(art).map((row) => (flipX ? [...row].reverse().join("") : row))
    if (flipY) rows.reverse()
    const outlined = mono && kind >= kinds - OUTLINED
    const put = (x, y, colour, margin = 0) =>
      fill(image, left + x - margin, top + y - margin, 2 * margin + 1, 2 * margin + 1, colour)
    if (outlined && flash) return flashOutlined(image, rows, left, top)
    if (outlined) eachPixel(rows, (x, y) => put(x, y, 0, 1))
    // In mono, art with holes or an outline can only light pixels.
    const isSolid = !art.includes(".") && !outlined
    eachPixel(rows, (x, y, letter) => {
      if (!mono) put(x, y, flash ?? LETTERS.indexOf(letter))
      else if (isSolid) put(x, y, flash ?? Number(letter !== "k"), flash)
      else if (letter !== "k") {
        put(x, y, flash ?? 1)
        if (flash) for (const [dx, dy] of NEIGHBOURS) put(x + dx, y + dy, 1)
      }
    })
  }

  function line(start, end, colour) {
    const seen = linePixels(start, end, Math.round).filter(isOnScreen)
    if (seen.length === 0) return
    // It is drawn between the first and the last that are seen, down or to the right.
    const ends = [seen[0], seen.at(-1)]
    const axis = Math.abs(ends[1][1] - ends[0][1]) < Math.abs(ends[1][0] - ends[0][0]) ? 0 : 1
    ends.sort((a, b) => a[axis] - b[axis])
    for (const [x, y] of linePixels(...ends, roundHalfToZero)) plot(x, y, colour)
  }

  const write = (text, font, left, top, colour) =>
    eachPixel(rowsOf(lettering(text, font, "w")), (x, y) => plot(left + x, top + y, colour))
  const onScreen = (x, y) => [x - camera[0], y - camera[1]]
  function queue(x, y, draw) {
    const place = onScreen(x, y)
    queued.push(() => draw(...place))
  }

  const canvas = {
    width,
    height,
    colours,
    kinds,
    clear: (colour) => background.fill(colour),
    paintRect: (...rect) => fill(background, ...rect),
    paintSprite: (...place) => stamp(background, ...place),
    setCamera: (...place) => (camera = place),
    sprite: (kind, x, y, ...look) => queue(x, y, (x, y) => stamp(frame, kind, x, y, ...look)),
    pixel: (x, y, colour) => queue(x, y, (x, y) => plot(x, y, colour)),
    line: (x1, y1, x2, y2, colour) =>
      queue(x1, y1, (x, y) => line([x, y], [x + x2 - x1, y + y2 - y1], colour)),
    rect: (x, y, across, down, ...look) =>
      queue(x, y, (left, top) =>
        fillShape(
          left,
          top,
          across,
          down,
          (x, y) => x >= left && x < left + across && y >= top && y < top + down,
          ...look,
        ),
      ),
    circle: (x, y, radius, ...look) =>
      queue(x, y, (middleX, middleY) => {
        const limit = Math.max(radius * radius + radius, 1)
        fillShape(
          middleX - radius,
          middleY - radius,
          2 * radius + 1,
          2 * radius + 1,
          (x, y) => (x - middleX) ** 2 + (y - middleY) ** 2 < limit,
          ...look,
        )
      }),
    text: (text, x, y, isBig) =>
      queue(x, y, (x, y) => write(text, isBig ? Font.Big : Font.Small, x, y, colours - 1)),
    label: (text, x, y, plateColour) =>
      queue(x, y, (x, y) => {
        fill(frame, x, y, rowsOf(lettering(text, Font.Small, "w"))[0].length + 2, 7, plateColour)
        write(text, Font.Small, x + 1, y + 1, 1)
      }),
  }

  function redraw(view) {
    camera = [0, 0]
    queued = []
    view(canvas)
    frame = background.slice()
    for (const draw of queued) draw()
    return (x, y) => frame[y * width + x]
  }
  return { canvas, redraw }
}
