// A random scene. It runs on the device against the engine, and in Node against a plain painter.
export interface Canvas {
  width: number
  height: number
  colours: number
  kinds: number
  clear: (colour: number) => void
  paintRect: (x: number, y: number, width: number, height: number, colour: number) => void
  paintSprite: (kind: number, x: number, y: number) => void
  setCamera: (x: number, y: number) => void
  sprite: (kind: number, x: number, y: number, flipX?: boolean, flipY?: boolean, colour?: number) => void
  pixel: (x: number, y: number, colour: number) => void
  line: (x1: number, y1: number, x2: number, y2: number, colour: number) => void
  rect: (x: number, y: number, width: number, height: number, colour: number, outlined: boolean) => void
  circle: (x: number, y: number, radius: number, colour: number, outlined: boolean) => void
  text: (text: string, x: number, y: number, isBig: boolean) => void
  label: (text: string, x: number, y: number, plateColour: number) => void
}

/** The kinds past the sprites'. */
enum Shape {
  Rect,
  Text,
  Label,
  Pixel,
  Line,
  Circle,
  Flipped,
  Flashed,
  Count,
}

/** When the view paints a mark, after it has drawn. */
enum Marking {
  Never,
  OnChange,
  Always,
  /** Always, and it starts each frame with a new screen. */
  OnNewScreen,
}

const SHAPE_KINDS = Shape.Count
const MAX_THINGS = 26

let state = 1
let things: number[][] = []
/** How restless the things are, out of 16. */
let unrest = 0
let cameraX = 0
let cameraY = 0
let sparks = 0
let ticks = 0
let marking = Marking.Never
let mark = 0
let shownMark = -1

function roll(count: number): number {
  state = Math.imul(state, 1103515245) + 12345
  state |= 0
  return (state >>> 16) % count
}

export function startScene(seed: number): void {
  state = seed
  things = []
  unrest = 4
  cameraX = cameraY = sparks = ticks = mark = 0
  marking = seed % 4
}

/** Mostly on the screen or at its edges, and now and then far beyond. */
function anywhere(size: number): number {
  return roll(12) ? roll(size + 40) - 30 : roll(5000) - 2500
}

function newThing(canvas: Canvas): number[] {
  const kind = roll(canvas.kinds + SHAPE_KINDS)
  const x = anywhere(canvas.width)
  return [kind, x, anywhere(canvas.height), roll(1000)]
}

export function stepScene(canvas: Canvas): void {
  ticks++
  if (!roll(30)) mark++
  if (!roll(sparks ? 20 : 120)) sparks = sparks ? 0 : roll(2) ? 30 : 300
  if (!roll(40)) {
    cameraX = roll(21) - 10
    cameraY = roll(21) - 10
  }
  if (!roll(25)) unrest = [0, 1, 4, 16][roll(4)]
  for (let edits = roll(4) ? 0 : roll(4); edits; edits--) {
    const at = roll(things.length + 1)
    const before = things.slice(0, at)
    if (roll(MAX_THINGS + 8) > things.length && things.length < MAX_THINGS) before.push(newThing(canvas))
    else if (at < things.length && roll(2)) things = things.slice(1)
    for (const thing of things.slice(at)) if (before.length < MAX_THINGS) before.push(thing)
    things = before
  }
  for (let at = 0; at < things.length; at++) {
    if (roll(16) >= unrest) continue
    const change = roll(24)
    const thing = things[at]
    if (change === 0) things[at] = newThing(canvas)
    else if (change === 1) thing[0] = roll(canvas.kinds + SHAPE_KINDS)
    else if (change === 2) thing[3] = roll(1000)
    else if (change === 3) {
      const other = roll(things.length)
      things[at] = things[other]
      things[other] = thing
    } else {
      const reach = change === 4 ? 30 : 3
      thing[1] += roll(2 * reach + 1) - reach
      thing[2] += roll(2 * reach + 1) - reach
    }
  }
  changeBackground(canvas)
}

function changeBackground(canvas: Canvas): void {
  if (!roll(150)) canvas.clear(roll(canvas.colours))
  for (let paints = roll(5) ? 0 : roll(30) ? 1 : 40; paints; paints--) {
    const x = anywhere(canvas.width)
    const y = anywhere(canvas.height)
    const size = roll(10) ? 20 : 200
    const width = roll(size)
    const height = roll(size)
    if (roll(2)) canvas.paintRect(x, y, width, height, roll(canvas.colours))
    else canvas.paintSprite(roll(canvas.kinds), x, y)
  }
}

export function drawScene(canvas: Canvas): void {
  if (!ticks) {
    shownMark = -1
    return
  }
  if (marking === Marking.OnNewScreen) canvas.clear(0)
  for (let at = 0; at < things.length; at++) {
    // The first things and the last are drawn as a HUD is.
    if (at === 2) canvas.setCamera(cameraX, cameraY)
    if (at === 14) canvas.setCamera(0, 0)
    const thing = things[at]
    if (thing[0] < canvas.kinds) canvas.sprite(thing[0], thing[1], thing[2])
    else drawShape(canvas, thing[0] - canvas.kinds, thing[1], thing[2], thing[3])
  }
  for (let spark = 0; spark < sparks; spark++)
    canvas.pixel(((spark * 37) & 255) - 40, (spark * 11 + ticks) & 127, spark & (canvas.colours - 1))
  if (marking >= Marking.Always || (marking === Marking.OnChange && mark !== shownMark)) {
    shownMark = mark
    canvas.paintRect(20 + (mark & 15), 10, 50, 30, mark % canvas.colours)
  }
}

function drawShape(canvas: Canvas, shape: Shape, x: number, y: number, variety: number): void {
  const colour = (variety >> 2) % canvas.colours
  const [first, second] = [!!(variety & 1), !!(variety & 2)]
  const isLarge = variety % 7 === 0
  if (shape === Shape.Rect) {
    if (isLarge) canvas.rect(x - 2 * variety, y, 3 * variety, variety % 17, colour, first)
    else canvas.rect(x, y, (variety % 30) - 2, (variety % 17) - 1, colour, first)
  } else if (shape === Shape.Text) canvas.text("N" + variety, x, y, first)
  else if (shape === Shape.Label) canvas.label("" + variety, x, y, first ? 0 : canvas.colours - 2)
  else if (shape === Shape.Pixel) canvas.pixel(x, y, colour)
  else if (shape === Shape.Line) {
    const reach = isLarge ? 40 : first ? 4 : 1
    canvas.line(x, y, x + reach * ((variety % 41) - 20), y + reach * ((variety % 37) - 18), colour)
  } else if (shape === Shape.Circle)
    canvas.circle(x, y, isLarge ? variety >> 3 : (variety % 13) - 1, colour, first)
  else {
    const flash = shape === Shape.Flashed ? colour : undefined
    canvas.sprite((variety >> 3) % canvas.kinds, x, y, first, second, flash)
  }
}
