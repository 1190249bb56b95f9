// A scene's parts, as the build handles them. src/engine/formats.ts has their layout.
import { PART_BYTES, SCENE_OP_MASK, SceneOp } from "../../../../src/engine/formats"
import { asText } from "./overlap"

export const OFFSET_BYTES = 2

export interface Part {
  head: number[]
  /** Its glyphs or pixels, which may move to the pool. */
  body?: string
  /** What a `SceneOp.Run` stands for. */
  run?: Part[]
}

/** As src/pack wrote them. */
export function readParts(scene: Uint8Array): Part[] {
  const parts: Part[] = []
  for (let at = 0; at < scene.length;) {
    const op = scene[at] === SceneOp.Picture ? SceneOp.Picture : scene[at] & SCENE_OP_MASK
    const size = scene[at + 3]
    const take = (length: number): number[] => [...scene.subarray(at, (at += length))]
    if (op === SceneOp.Page) parts.push({ head: take(PART_BYTES + size) })
    else if (op === SceneOp.Sprite) parts.push({ head: take(PART_BYTES) })
    else if (op === SceneOp.Text) parts.push({ head: take(PART_BYTES), body: asText(take(size)) })
    else if (op === SceneOp.Rect) parts.push({ head: take(PART_BYTES + 1) })
    else {
      const head = take(PART_BYTES + 1)
      parts.push({ head, body: asText(take(size * head[PART_BYTES])) })
    }
  }
  return parts
}

export const isPage = ({ head }: Part): boolean => head[0] === SceneOp.Page

/** With its body in the pool, if that is shorter. */
export const leastBytes = ({ head, body = "" }: Part): number =>
  head.length + Math.min(body.length, OFFSET_BYTES)

/** With its body in it. */
export const mostBytes = ({ head, body = "" }: Part): number => head.length + body.length

export const sum = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((total, item) => total + measure(item), 0)
