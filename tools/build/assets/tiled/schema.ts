// The parts of Tiled's JSON format that we read. xml.ts gives its XML format the same shape, with every value as text.
import { z } from "zod"

const number = z.coerce.number()
const count = number.int().min(0)
const side = count.min(1)
const flag = z.union([z.boolean(), z.stringbool()])
const text = z.string()

const properties = z
  .array(z.object({ name: text, type: text.default("string"), value: z.unknown() }))
  .default([])

/** Tiled 1.9 writes `class`, and the others `type`. */
const classed = { type: text.optional(), class: text.optional(), properties }
const points = z.array(z.object({ x: number, y: number })).optional()

/** What an object leaves out comes from its template, so nothing here has a default. */
export const OBJECT = z.object({
  ...classed,
  id: count.optional(),
  name: text.optional(),
  template: text.optional(),
  x: number.optional(),
  y: number.optional(),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  visible: flag.optional(),
  gid: count.optional(),
  point: flag.optional(),
  ellipse: flag.optional(),
  capsule: flag.optional(),
  polygon: points,
  polyline: points,
  text: z.object({ text: text.default("") }).optional(),
})

export const LAYER = z.object({
  type: text,
  name: text.default(""),
  visible: flag.default(true),
  opacity: number.default(1),
  tintcolor: text.optional(),
  mode: text.default("normal"),
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  encoding: text.optional(),
  compression: text.default(""),
  data: z.union([text, z.array(count.max(0xffffffff))]).optional(),
  objects: z.array(OBJECT).default([]),
  get layers() {
    return z.array(LAYER).optional()
  },
})

const image = {
  image: text.optional(),
  imagewidth: count.optional(),
  transparentcolor: text.optional(),
}

export const TILESET = z.object({
  ...image,
  name: text.default(""),
  tilewidth: count,
  tileheight: count,
  margin: count.default(0),
  spacing: count.default(0),
  objectalignment: text.default("unspecified"),
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).optional(),
  tiles: z
    .array(
      z.object({
        ...classed,
        ...image,
        id: count,
        x: count.default(0),
        y: count.default(0),
        width: count.optional(),
        height: count.optional(),
        animation: z.array(z.unknown()).default([]),
      }),
    )
    .default([]),
})

/** An embedded tileset has the fields of `TILESET` in place of a `source`. */
const tilesetUse = z.looseObject({ firstgid: side, source: text.optional() })

export const TEMPLATE = z.object({ object: OBJECT, tileset: tilesetUse.optional() })

export const MAP = z.object({
  orientation: text,
  infinite: flag.default(false),
  width: count,
  height: count,
  tilewidth: side,
  tileheight: side,
  backgroundcolor: text.optional(),
  properties,
  tilesets: z.array(tilesetUse).default([]),
  layers: z.array(LAYER).default([]),
})

export type SavedMap = z.infer<typeof MAP>
export type SavedLayer = z.infer<typeof LAYER>
export type SavedObject = z.infer<typeof OBJECT>
export type SavedTileset = z.infer<typeof TILESET>
export type SavedProperties = z.infer<typeof properties>

export function checked<T>(schema: z.ZodType<T>, kind: string, value: unknown): T {
  const { data, error } = schema.safeParse(value)
  if (!error) return data
  const [{ path, message }] = error.issues
  throw new Error(
    `this is not a ${kind} as Tiled saves one (${[path.join("."), message].filter(Boolean).join(": ")})`,
  )
}
