// Chooses the parts that paint a picture in the fewest bytes, within the time that its scene can spare.
import { CLEAR_PIXEL, SceneOp } from "../../../../src/engine/formats"
import { type Box, boxAround, coloursIn, coverWithRects, packBits, type Picture } from "./bitmap"
import { asBytes } from "./overlap"
import { isPage, leastBytes, OFFSET_BYTES, type Part, sum } from "./parts"

// Microseconds on a Pico, roughly.
const RECT_MICROS = 200
const LAYER_MICROS = 450
const FILLED_PIXEL_MICROS = 0.08
const LAYER_PIXEL_MICROS = 0.2
const DOUBLED_PIXEL_MICROS = 2.2
/** What a page may take beyond a plain layer for each colour. Other scenes can be painted in play, and get nothing. */
const PAGE_SPARE_MICROS = 8000
const RECT_BYTES = 5

/** One way to paint some pixels, with the picture's corner at (0, 0). */
interface Way {
  parts: Part[]
  /** Beyond a plain layer for each colour. */
  extraMicros: number
}

const rectOf = (colour: number, box: Box): Part => ({ head: [SceneOp.Rect | colour, ...box] })
const rectMicros = ([, , width, height]: Box): number => RECT_MICROS + width * height * FILLED_PIXEL_MICROS
const layerMicros = ([, , width, height]: Box): number => LAYER_MICROS + width * height * LAYER_PIXEL_MICROS

export class Pictures {
  private ways = new Map<string, Way>()
  /** The different places that each picture is painted at. Parts that are alike in place too become runs. */
  private places = new Map<string, Set<string>>()

  /** `stored` has the bodies that are in the image anyway, and gains those that are chosen here. */
  constructor(
    scenes: Part[][],
    private pixelBits: number,
    private stored: Set<string>,
  ) {
    for (const part of scenes.flat().filter(isPicture))
      this.places.set(keyOf(part), (this.places.get(keyOf(part)) ?? new Set()).add(String(part.head)))
  }

  /** The scene, with other parts in place of its pictures. */
  replaceIn(scene: Part[]): Part[] {
    let spareMicros = scene.some(isPage) ? PAGE_SPARE_MICROS : 0
    return scene.flatMap((part): Part | Part[] => {
      if (!isPicture(part)) return part
      const [, left, top, width, height] = part.head
      const key = keyOf(part)
      let way = this.ways.get(key)
      if (!way || way.extraMicros > spareMicros) {
        way = this.choose(
          { width, height, pixels: new Uint8Array(asBytes(part.body!)) },
          this.places.get(key)!.size,
          spareMicros,
        )
        this.ways.set(key, way)
        for (const { body } of way.parts) if (body) this.stored.add(body)
      }
      spareMicros -= way.extraMicros
      return way.parts.map(({ head: [op, x, y, ...size], body }) => ({
        head: [op, left + x, top + y, ...size],
        body,
      }))
    })
  }

  private choose(picture: Picture, uses: number, spareMicros: number): Way {
    const bytesOf = ({ parts }: Way): number =>
      sum(parts, (part) => {
        const { length } = part.body ?? ""
        if (length <= OFFSET_BYTES || this.stored.has(part.body!)) return uses * leastBytes(part)
        return uses * part.head.length + Math.min(uses * length, length + uses * OFFSET_BYTES)
      })
    const smallest = (ways: Way[], micros: number): Way =>
      ways
        .filter(({ extraMicros }) => extraMicros <= micros)
        .reduce((a, b) => (bytesOf(b) < bytesOf(a) ? b : a))

    // A colour that is painted early may spill over those to come, so the one that gains most by that goes first.
    const layered: Way = { parts: [], extraMicros: 0 }
    const alone = new Map(
      coloursIn(picture).map((colour) => [colour, waysOfColour(picture, colour, spareMicros)]),
    )
    while (alone.size) {
      const micros = spareMicros - layered.extraMicros
      const [first] = [...alone]
        .map(([colour, ways]) => {
          const way = smallest([...ways, ...asRects(picture, colour, [...alone.keys()], micros)], micros)
          return { colour, way, gain: bytesOf(smallest(ways, micros)) - bytesOf(way) }
        })
        .sort((a, b) => b.gain - a.gain)
      alone.delete(first.colour)
      layered.parts.push(...first.way.parts)
      layered.extraMicros += first.way.extraMicros
    }
    return smallest([layered, asSprite(picture, this.pixelBits)], spareMicros)
  }
}

const isPicture = ({ head }: Part): boolean => head[0] === SceneOp.Picture
const keyOf = ({ head, body }: Part): string => `${head[3]} ${body}`

function waysOfColour(picture: Picture, colour: number, spareMicros: number): Way[] {
  const [left, top, width, height] = boxAround(picture, colour)
  const bitAt = (x: number, y: number): number =>
    +(picture.pixels[(top + y) * picture.width + left + x] === colour)
  const body = packBits(width, height, 1, bitAt)
  const ways = [
    { parts: [{ head: [SceneOp.Layer | colour, left, top, width, height], body }], extraMicros: 0 },
  ]
  // The VM enlarges exactly only by a power of two.
  if (!((width | height) & 1) && body === packBits(width, height, 1, (x, y) => bitAt(x & ~1, y & ~1))) {
    const head = [SceneOp.DoubledLayer | colour, left, top, width / 2, height / 2]
    const half = packBits(width / 2, height / 2, 1, (x, y) => bitAt(2 * x, 2 * y))
    ways.push({
      parts: [{ head, body: half }],
      extraMicros: RECT_MICROS + width * height * DOUBLED_PIXEL_MICROS,
    })
  }
  return [...ways, ...asRects(picture, colour, [], spareMicros)]
}

function asRects(picture: Picture, colour: number, later: number[], spareMicros: number): Way[] {
  const box = boxAround(picture, colour)
  const layerBytes = RECT_BYTES + box[2] * Math.ceil(box[3] / 8)
  const limit = Math.min(layerBytes / RECT_BYTES, (layerMicros(box) + spareMicros) / RECT_MICROS)
  const rects = coverWithRects(picture, colour, later, limit)
  if (!rects) return []
  return [
    {
      parts: rects.map((rect) => rectOf(colour, rect)),
      extraMicros: sum(rects, rectMicros) - layerMicros(box),
    },
  ]
}

/** In the very bytes that src/pack/sheet.ts makes of the same art, which then serve both. */
function asSprite(picture: Picture, pixelBits: number): Way {
  const { width, height, pixels } = picture
  const box: Box = [0, 0, width, height]
  const colours = coloursIn(picture)
  const valueAt = (x: number, y: number): number => pixels[y * width + x]
  const maskOf = (colour: number): Part => ({
    head: [SceneOp.Layer | colour, ...box],
    body: packBits(width, height, 1, (x, y) => +(valueAt(x, y) !== CLEAR_PIXEL)),
  })
  const plainMicros = sum(colours, (colour) => layerMicros(boxAround(picture, colour)))
  if (colours.length < 2)
    return { parts: colours.map(maskOf), extraMicros: colours.length * layerMicros(box) - plainMicros }
  const body = packBits(width, height, pixelBits, (x, y) => valueAt(x, y) % CLEAR_PIXEL)
  return {
    parts: [pixels.includes(CLEAR_PIXEL) ? maskOf(0) : rectOf(0, box), { head: [SceneOp.Ink, ...box], body }],
    extraMicros: 2 * layerMicros(box) - plainMicros,
  }
}
