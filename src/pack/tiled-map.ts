// A map from Tiled, as a game imports it and as `tileMap` packs it. engine/rules/tile-stacks.ts has the format.
import { MAP_ID_BYTES, SPARE_STACKS, STACK_BYTES, stackKey } from "../engine/rules/tile-stacks"
import { block, rowsOf, times } from "./art"
import { type DecodedLayer, type DecodedMap, TILE_NUMBER_MASK, type TiledMap } from "./decoded"
import { importedArt } from "./imported"
import { TRANSPARENT } from "./palette"
import { plan, survey } from "./plan"

const MAX_STACKS = 255
/** What is kept for `setTile`, however many the build needs. */
const FEWEST_SPARE_STACKS = 8
/** `setTile` gets whole tilesets up to this many tiles in all. */
const WHOLE_TILESET_TILES = 64

/** A symbol, so that it stays with a copy of the map, and out of the image. */
const DECODED = Symbol("decoded")

/** The module that stands for a `.tmx` or `.tmj` file calls this. */
export function importedMap(decoded: DecodedMap): TiledMap {
  survey.importsTiled = true
  const { columns, rows, tileSize, properties, objects } = decoded
  const pictures = decoded.pictures.map((picture) => rowsOf(importedArt(picture)))
  const blank = block(tileSize, tileSize, TRANSPARENT)
  const tiles = decoded.tiles.map((tile) => {
    if (!tile) return { art: blank, class: "", properties: {} }
    const [picture, x, y, width, height] = tile.box
    const art = pictures[picture].slice(y, y + height).map((row) => row.slice(x, x + width))
    return { art: art.join("\n"), class: tile.class, properties: tile.properties }
  })
  return { columns, rows, tileSize, properties, tiles, objects, [DECODED]: decoded } as TiledMap
}

export function decodedOf(map: TiledMap, caller: string): DecodedMap {
  const decoded = (map as { [DECODED]?: DecodedMap })?.[DECODED]
  if (!decoded) throw new Error(`${caller}, or a map that is imported from a .tmx or .tmj file`)
  return decoded
}

const withChildren = (layers: DecodedLayer[]): DecodedLayer[] =>
  layers.flatMap((layer) => [layer, ...withChildren(layer.layers ?? [])])

const shownIn = (layers: DecodedLayer[]): DecodedLayer[] =>
  layers.filter(({ visible }) => visible).flatMap((layer) => (layer.layers ? shownIn(layer.layers) : layer))

function chosenLayers({ file, layers }: DecodedMap, name?: string): DecodedLayer[] {
  const all = withChildren(layers)
  const named = all.filter((layer) => layer.name === name)
  if (name !== undefined && named.length !== 1) {
    const names = all.map((layer) => `"${layer.name}"`).join(", ") || "none"
    throw new Error(
      named.length
        ? `${file} has ${named.length} layers called "${name}"; give each its own name`
        : `${file} has no tile layer or group "${name}"; it has ${names}`,
    )
  }
  const chosen = shownIn(name === undefined ? layers : [{ ...named[0], visible: true }])
  for (const layer of chosen) {
    const refusal = layer.refusal ?? (name === undefined ? layer.drawingRefusal : undefined)
    if (refusal) throw new Error(`${file}: ${refusal}`)
  }
  return chosen
}

/** FNV-1a. */
function hashOf(text: string): number {
  return [...text].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x01000193),
    0x811c9dc5 | 0,
  )
}

const bytesOf = (value: number, count: number): number[] => times(count, (at) => (value >> (8 * at)) & 255)
export const idBytes = (id: number): number[] => bytesOf(id, MAP_ID_BYTES)

const numbersIn = (cells: number[]): number[] =>
  [...new Set(cells.map((cell) => cell & TILE_NUMBER_MASK))].filter((tile) => tile > 0).sort((a, b) => a - b)

/** The tiles that the game may want for `setTile`. All of a large tileset would not fit on the board. */
function looseTiles({ tiles, layers, objects }: DecodedMap): number[] {
  const numbersBy = (field: "tileset" | "class"): number[][] => {
    const groups = new Map<string, number[]>()
    tiles.forEach((tile, number) => {
      if (!tile?.[field]) return
      if (!groups.has(tile[field])) groups.set(tile[field], [])
      groups.get(tile[field]).push(number)
    })
    return [...groups.values()]
  }
  const whole = numbersBy("tileset").reduce(
    (taken, numbers) => (taken.length + numbers.length > WHOLE_TILESET_TILES ? taken : taken.concat(numbers)),
    [],
  )
  return numbersIn([
    ...whole,
    ...numbersBy("class").flatMap((numbers) => (numbers.length === 1 ? numbers : [])),
    ...withChildren(layers).flatMap(({ cells }) => cells ?? []),
    ...objects.map(({ tile }) => tile),
    ...plan.namedTiles,
  ]).filter((number) => tiles[number])
}

/** All of a map's bytes after its size. They depend on no picture, so they are the same on every board. */
export function packStacks(decoded: DecodedMap, layerName?: string): number[] {
  const { file, columns, rows, tileSize } = decoded
  const layers = chosenLayers(decoded, layerName)
  const stacks: number[][] = [[]]
  const table = times(STACK_BYTES, () => 0)
  const places = new Map<string, number>()
  const stackOn = (under: number, cell: number): number => {
    if (!cell) return under
    const key = `${under} ${cell}`
    if (!places.has(key)) {
      places.set(key, stacks.push([...stacks[under], cell]) - 1)
      const tile = cell & TILE_NUMBER_MASK
      table.push(...bytesOf(tile, 2), under, tile === cell ? stackKey(tile, under) : 0)
    }
    return places.get(key)
  }
  const cells = times(columns * rows, (at) =>
    layers.reduce(
      (under, { cells }) => stackOn(under, cells[(at % rows) * columns + Math.floor(at / rows)]),
      0,
    ),
  )

  const count = stacks.length - 1
  const limit = MAX_STACKS - FEWEST_SPARE_STACKS
  if (count > limit) {
    throw new Error(
      `${file} has ${count} different cells, and a map can have ${limit}. ` +
        "Each tile counts once for each way that it is flipped, and for each thing that it lies on",
    )
  }
  const spare = plan.changesTiles ? Math.min(SPARE_STACKS, MAX_STACKS - count) : 0
  const id = hashOf(JSON.stringify(stacks))
  survey.maps.push({
    id,
    tileSize,
    tilesets: [...new Set(numbersIn(stacks.flat()).map((tile) => decoded.tiles[tile].tileset))],
    stacks: stacks.slice(1),
    hasGaps: cells.includes(0),
    loose: plan.changesTiles ? looseTiles(decoded) : [],
  })
  table[STACK_BYTES - 1] = count
  return [...cells, ...table, ...times(spare * STACK_BYTES, () => 0), ...idBytes(id)]
}
