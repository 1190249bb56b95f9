import fc from "fast-check"
import { expect, test } from "vitest"
import { CLEAR_PIXEL, IS_POOLED, SCENE_OP_MASK, SceneOp } from "../../../src/engine/formats"
import { enlarge, plot } from "../../../src/pack/art"
import { endPage } from "../../../src/pack/pages"
import { page, picture, rect, scene, text } from "../../../src/pack/scene"
import { Sheet } from "../../../src/pack/sheet"
import { overlap } from "../../../tools/build/assets/pool/overlap"
import { makePool } from "../../../tools/build/assets/pool/pool"
import { planesOf } from "../../../tools/build/assets/pool/sheets"

const pooled = (buffers, room?) => makePool(new Map(buffers.map((buffer) => [buffer, "game"])), 4, room)
const storedBytes = ({ pool, rewritten }) =>
  [...rewritten.values()].reduce((sum, { length }) => sum + length, pool.length)

/** What the format says that some parts leave at each place, with a glyph as one pixel. */
function paint(parts, pool, pixels = new Map()) {
  for (let at = 0; at < parts.length;) {
    const [head, x, y, size] = parts.subarray(at, (at += 4))
    const [op, colour] = [head === SceneOp.Picture ? head : head & SCENE_OP_MASK, head & 15]
    if (op === SceneOp.Page) at += size
    if (op === SceneOp.Run) paint(pool.subarray(x + 256 * y).subarray(0, size + 256 * colour), pool, pixels)
    if (op === SceneOp.Page || op === SceneOp.Run) continue
    const height = op === SceneOp.Text ? 1 : parts[at++]
    const stride =
      { [SceneOp.Rect]: 0, [SceneOp.Picture]: height, [SceneOp.Ink]: (height + 1) >> 1 }[op] ??
      (height + 7) >> 3
    const isPooled = head & IS_POOLED && op !== SceneOp.Picture
    const body = isPooled ? pool.subarray(parts.readUInt16LE(at)) : parts.subarray(at)
    at += isPooled ? 2 : size * stride
    const scale = op === SceneOp.DoubledLayer ? 2 : 1
    for (let across = 0; across < size * scale; across++) {
      for (let down = 0; down < height * scale; down++) {
        const [place, i, j] = [
          256 * (x + across) + y + down,
          Math.floor(across / scale),
          Math.floor(down / scale),
        ]
        let value = (body[i * stride + (j >> 3)] >> (j & 7)) & 1 ? colour : CLEAR_PIXEL
        if (op === SceneOp.Rect) value = colour
        if (op === SceneOp.Text) value = `${body[i]} in ${colour}`
        if (op === SceneOp.Picture) value = body[j * size + i]
        if (op === SceneOp.Ink) {
          const ink = (body[i * stride + (j >> 1)] >> (4 * (j & 1))) & 15
          value = ink ? pixels.get(place) | ink : CLEAR_PIXEL
        }
        if (value !== CLEAR_PIXEL) pixels.set(place, value)
      }
    }
  }
  return pixels
}
const listed = (pixels) => [...pixels].sort(([a], [b]) => a - b).join(" ")

const art = fc
  .tuple(
    fc.integer({ min: 1, max: 9 }),
    fc.integer({ min: 1, max: 11 }),
    fc.string({ unit: fc.constantFrom(..."..krrrgb"), minLength: 1, maxLength: 30 }),
    fc.integer({ min: 1, max: 4 }),
  )
  .map(([width, height, letters, scale]) =>
    enlarge(
      plot(width, height, (x, y) => letters[(x * y + (x >> 1)) % letters.length]),
      scale,
    ),
  )

test("scenes and sheets keep their pixels, however much room the pool has", () => {
  const picks = fc.array(fc.array(fc.nat(11), { maxLength: 12 }), { minLength: 1, maxLength: 6 })
  const property = fc.property(
    fc.array(art, { minLength: 4, maxLength: 4 }),
    picks,
    fc.constantFrom(0, 40, 700, undefined),
    (arts, picks, room) => {
      const parts = arts.flatMap((one, at) => [
        picture(3 * at, at, one),
        picture(9, 7 * at + 1, one),
        at & 1 ? rect(at, 2, 9, 9, "y") : text(at, 90, "PLAY ON", "w"),
      ])
      const scenes = picks.map((chosen, at) =>
        (at & 1 ? scene : page.bind(null, "p", []))(...chosen.map((pick) => parts[pick])),
      )
      const sheet = new Sheet()
      sheet.add(arts[0], arts[1], arts[0])
      const plain = sheet.pack()
      const { pool, rewritten } = pooled([plain, ...scenes], room)

      expect(pool.length).toBeLessThanOrEqual(room ?? Infinity)
      for (const before of scenes)
        expect(listed(paint(rewritten.get(before), pool))).toBe(listed(paint(before, pool)))
      const entries = rewritten.get(plain)
      expect(!!entries || room !== undefined).toBe(true)
      for (const [at, plane] of entries ? planesOf(plain, 4) : []) {
        const start = entries.readUInt16LE(at)
        expect(pool.toString("latin1", start, start + plane.length)).toBe(plane)
      }
    },
  )
  fc.assert(property, { seed: 1, numRuns: 60 })
})

test("a second sheet, a like page and a picture of a sprite each take a few bytes", () => {
  const hero = plot(16, 16, (x, y) => ".rgbyw"[(x * x + 3 * y * y + x * y) % 6])
  const sheetOf = () => {
    const sheet = new Sheet()
    sheet.add(hero)
    return sheet.pack()
  }
  const first = [sheetOf(), endPage("game-over", "GAME OVER", "PLAY AGAIN")]
  const added = (buffer) => storedBytes(pooled([...first, buffer])) - storedBytes(pooled(first))
  expect(added(sheetOf())).toBe(6 * 7)
  expect(added(endPage("game-over", "GAME OVER", "PLAY AGAIN", rect(0, 50, 9, 9, "r")))).toBeLessThan(50)
  expect(added(scene(picture(5, 5, hero)))).toBe(14)
})

test("only a page, which is never painted in play, takes time to enlarge what it holds", () => {
  const large = picture(
    0,
    0,
    enlarge(
      plot(40, 16, (x, y) => ".r"[((x * x + y * y * y + x * y) % 5) & 1]),
      2,
    ),
  )
  expect(storedBytes(pooled([page("", [], large)]))).toBeLessThan(100)
  expect(storedBytes(pooled([scene(large)]))).toBeGreaterThan(300)
})

test("pieces that hold or overlap one another share their bytes", () => {
  expect(overlap(["cdef", "abcd", "bc", "efab", ""])).toHaveLength(8)
  const pieces = fc.array(fc.string({ unit: fc.constantFrom("a", "b"), maxLength: 9 }))
  fc.assert(
    fc.property(pieces, (all) => all.every((piece) => overlap(all).includes(piece))),
    { seed: 1 },
  )
})
