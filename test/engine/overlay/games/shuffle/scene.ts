// A random scene. It runs on the device against the engine, and in Node against a plain painter.
export interface Canvas {
  width: number
  height: number
  colours: number
  kinds: number
  clear: (colour: number) => void
  paintRect: (x: number, y: number, width: number, height: number, colour: number) => void
  paintSprite: (kind: number, x: number, y: number) => void
  /** Kinds past the sprites' are a rectangle, a text and a label. */
  draw: (kind: number, x: number, y: number, variety: number) => void
}

export const SHAPE_KINDS = 3
const MAX_THINGS = 26

let state = 1
let things: number[][] = []
/** How restless the things are, out of 16. */
let unrest = 0

function roll(count: number): number {
  state = Math.imul(state, 1103515245) + 12345
  state |= 0
  return (state >>> 16) % count
}

export function startScene(seed: number): void {
  state = seed
  things = []
  unrest = 4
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
  for (let at = 0; at < things.length; at++) {
    const thing = things[at]
    canvas.draw(thing[0], thing[1], thing[2], thing[3])
  }
}
