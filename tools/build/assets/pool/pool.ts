// Rewrites all the sheets and scenes of an image, so that what they have in common is stored once, in the pool.
// Nothing is unpacked on the device: it paints from flash, so this takes no heap. See docs/image.md.
import { IS_POOLED, SceneOp } from "../../../../src/engine/formats"
import { MAX_BUFFER_BYTES } from "../literals"
import { asBytes, asText, overlap } from "./overlap"
import { mostBytes, OFFSET_BYTES, type Part, readParts, sum } from "./parts"
import { Pictures } from "./pictures"
import { shareRuns } from "./runs"
import { planesOf, pooledSheet } from "./sheets"

export interface Pooled {
  pool: Uint8Array
  /** What to store in place of each sheet and scene. */
  rewritten: Map<Uint8Array, Uint8Array>
  /** By game: the bytes of the pool that nothing else uses. */
  bytesByGame: Record<string, number>
}

/** Set by src/pack/pooled.ts. */
const kindOf = (buffer: Uint8Array): unknown => (buffer as { pooledAs?: string }).pooledAs

/** `games` has the game that each Buffer belongs to, or "". What the pool has no room for stays where it is. */
export function makePool(games: Map<Uint8Array, string>, pixelBits: number, room = MAX_BUFFER_BYTES): Pooled {
  const ofKind = (kind: string): Uint8Array[] => [...games.keys()].filter((buffer) => kindOf(buffer) === kind)
  const bodies = new Set<string>()
  const reserve = (wanted: string[]): boolean => {
    const added = [...new Set(wanted)].filter((body) => !bodies.has(body))
    const bytes = sum(added, ({ length }) => length)
    if (bytes > room) return false
    room -= bytes
    for (const body of added) bodies.add(body)
    return true
  }

  const sheets = ofKind("sheet")
    .map((sheet) => ({ sheet, planes: planesOf(sheet, pixelBits) }))
    .filter(({ planes }) => reserve([...planes.values()]))

  const scenes = readScenes(ofKind("scene"), pixelBits, bodies)
  const runs = shareRuns([...scenes.values()], room)
  room -= sum(runs.flat(), mostBytes)
  const uses = new Map<string, number>()
  for (const { body } of [...scenes.values(), ...runs].flat())
    if (body) uses.set(body, (uses.get(body) ?? 0) + 1)
  for (const [body, count] of uses)
    if (body.length + count * OFFSET_BYTES < count * body.length) reserve([body])

  const writer = new Writer(overlap(bodies))
  const rewritten = new Map<Uint8Array, Uint8Array>()
  for (const { sheet, planes } of sheets)
    rewritten.set(
      sheet,
      pooledSheet(sheet, planes, (plane) => writer.use(plane, games.get(sheet)!)),
    )
  for (const scene of ofKind("scene"))
    rewritten.set(scene, asBytes(writer.write(scenes.get(asText(scene))!, games.get(scene)!)))
  return { pool: asBytes(writer.pool), rewritten, bytesByGame: writer.bytesByGame() }
}

/** The parts of each different scene, by its bytes. Equal parts are one object. */
function readScenes(buffers: Uint8Array[], pixelBits: number, bodies: Set<string>): Map<string, Part[]> {
  const scenes = new Map(buffers.map((scene) => [asText(scene), readParts(scene)]))
  const pictures = new Pictures([...scenes.values()], pixelBits, new Set(bodies))
  const known = new Map<string, Part>()
  const intern = (part: Part): Part => {
    const key = `${part.head} ${part.body}`
    if (!known.has(key)) known.set(key, part)
    return known.get(key)!
  }
  return new Map([...scenes].map(([bytes, parts]) => [bytes, pictures.replaceIn(parts).map(intern)]))
}

/** Writes parts with their offsets, and notes who uses each byte of the pool. */
class Writer {
  /** By offset: a game, or "" for the console or several games. */
  private users: string[] = []
  /** The bodies, and then the runs. */
  pool: string

  constructor(private bodies: string) {
    this.pool = bodies
  }

  /** The offset of some bytes that are in the pool. */
  use(bytes: string, game: string): number {
    const offset = this.pool.indexOf(bytes)
    for (let at = offset; at < offset + bytes.length; at++)
      this.users[at] = (this.users[at] ?? game) === game ? game : ""
    return offset
  }

  write(parts: Part[], game: string): string {
    return parts.map((part) => this.writePart(part, game)).join("")
  }

  bytesByGame(): Record<string, number> {
    const bytes: Record<string, number> = {}
    for (const game of this.users) if (game) bytes[game] = (bytes[game] ?? 0) + 1
    return bytes
  }

  private writePart({ head, body = "", run }: Part, game: string): string {
    if (run) {
      const bytes = this.write(run, game)
      if (!this.pool.includes(bytes)) this.pool += bytes
      const offset = this.use(bytes, game)
      return asText([SceneOp.Run | (bytes.length >> 8), offset & 255, offset >> 8, bytes.length & 255])
    }
    if (body.length <= OFFSET_BYTES || !this.bodies.includes(body)) return asText(head) + body
    const offset = this.use(body, game)
    return asText([head[0] | IS_POOLED, ...head.slice(1), offset & 255, offset >> 8])
  }
}
