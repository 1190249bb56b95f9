import { gzipSync } from "node:zlib"
import { describe, expect, test } from "vitest"
import { mapColumns, mapRows, setTile, tileAt } from "../../src/engine/rules/tile-map"
import { tileMap } from "../../src/pack/tiles"
import level from "./fixtures/csv.tmx"
import { fixture, fixtures, made, png } from "./support"

const CSV = fixture("csv.tmx").toString()
const USING = `export const MAP = assets.tileMap(level), TILES = assets.tileset(level), LEVEL = level`
const load = (file, files = {}, code = USING, options = {}) =>
  made(`import level from "./${file}"\n${code}`, { ...fixtures(), ...files }, options)
const edited = (from, to, code = USING) => {
  expect(CSV).toMatch(from)
  return load("csv.tmx", { "csv.tmx": CSV.replace(from, to) }, code)
}
const row = (map, y, from, count) => Array.from({ length: count }, (_, x) => tileAt(map, from + x, y))

describe("a map in a test of rules", () => {
  test("keeps Tiled's numbers, however a tile is flipped", () => {
    const map = tileMap(level)
    expect([mapColumns(map), mapRows(map), level.columns, level.rows, level.tileSize]).toEqual([
      24, 18, 24, 18, 8,
    ])
    expect(row(map, 2, 0, 11)).toEqual([3, 1, 6, 6, 6, 6, 6, 6, 6, 6, 1])
    expect(row(map, 6, 6, 5)).toEqual([308, 265, 9, 1, 314])
    expect([tileAt(map, 1, 7), tileAt(map, 24, 0), tileAt(map, 0, 18), tileAt(map, -1, 0)]).toEqual([
      0, 0, 0, 0,
    ])
    expect(tileAt(map, 23.9, 17.9)).toBe(3)
  })

  test("gives one layer or group by name, hidden or not", () => {
    const tops = ["Ground", "Things", "Scenery", "Walls"].map((name) => tileMap(level, name))
    expect(tops.map((map) => tileAt(map, 10, 5))).toEqual([2, 5, 314, 0])
    expect(tileAt(tops[3], 0, 0)).toBe(10)
    expect(() => tileMap(level, "walls")).toThrow(
      /csv.tmx has no tile layer or group "walls"; it has "Ground"/,
    )
  })

  test("reads back whatever setTile puts in it, for as long as it goes on", () => {
    const map = Buffer.from(tileMap(level))
    const expected = new Map()
    for (let turn = 0; turn < 3000; turn++) {
      const [column, y, tile] = [(turn * 7) % 12, 2 + (turn % 5), (turn * 131) % 700]
      setTile(map, column, y, tile)
      expected.set(`${column},${y}`, tile)
      for (const [place, other] of turn % 50 ? [] : expected)
        expect(tileAt(map, ...place.split(",").map(Number))).toBe(other)
    }
    expect(() => setTile(map, 0, 0, 65536)).toThrow("a tile")
    expect(() => {
      for (let at = 0; at < 100; at++) setTile(map, at % 24, 10 + Math.floor(at / 24), 1000 + at)
    }).toThrow("has no room for tile")
  })

  test("has its objects, with what their templates and tiles give them", () => {
    expect(level.properties).toEqual({ title: "Café & green" })
    expect(level.tiles[3]).toMatchObject({ class: "wall", properties: { solid: true } })
    expect(level.objects).toMatchObject([
      { id: 1, name: "start", class: "hero", layer: "People", shape: "point", x: 32, y: 32, visible: false },
      {
        ...{ name: "elder", shape: "tile", tile: 309, flipX: true, flipY: false, x: 62, y: 29, width: 12 },
        properties: { says: "Hello,\ntraveller", speed: 0.5, coat: "#306230", friend: 1 },
      },
      { name: "treasure", class: "chest", tile: 7, x: 18, y: 17, properties: { coins: 5, locked: false } },
      { shape: "polyline", x: 10.5, points: [{ x: 0 }, { x: 16, y: 0 }, { x: 16, y: -4.5 }] },
      { shape: "ellipse", width: 48, height: 32, rotation: 10 },
      { shape: "text", text: "North" },
    ])
  })
})

describe("a map in the build", () => {
  const reference = load("csv.tmx")

  test.each([
    "xml.tmx",
    "base64.tmx",
    "zlib.tmx",
    "gzip.tmx",
    "zstd.tmx",
    "zstd.tmj",
    "embedded.tmj",
    "external.tmj",
  ])("is the same from %s", async (file) => {
    const [{ MAP, TILES, LEVEL }, other] = [await reference, await load(file)]
    expect([other.MAP, other.TILES, other.LEVEL.tiles]).toEqual([MAP, TILES, LEVEL.tiles])
    // That one has no template.
    expect(other.LEVEL.objects).toEqual(LEVEL.objects.filter(({ id }) => file !== "external.tmj" || id !== 3))
  })

  test("is the same with a byte-order mark and Windows line ends", async () => {
    const { MAP, LEVEL } = await load("csv.tmx", { "csv.tmx": `\ufeff${CSV.replaceAll("\n", "\r\n")}` })
    expect([MAP, LEVEL.objects]).toEqual([(await reference).MAP, (await reference).LEVEL.objects])
  })

  test("has the same bytes in mono", async () => {
    expect((await load("csv.tmx", {}, USING, { board: "pico-oled" })).MAP).toEqual((await reference).MAP)
  })

  test("reads the classes of later versions of Tiled", async () => {
    const stats = `<property name="stats" type="class" propertytype="Stats"><properties>
      <property name="life" type="int" value="3"/></properties></property>`
    const { LEVEL } = await edited(/type="hero"([^>]*>)/, `class="hero"$1<properties>${stats}</properties>`)
    expect(LEVEL.objects[0]).toMatchObject({ class: "hero", properties: { stats: { life: 3 } } })
  })

  test("takes sprites only for what it shows, and shares them between tilesets, in any order", async () => {
    const { before, after, OWN, LISTED } = await load(
      "csv.tmx",
      {},
      `export const before = assets.sprite("w"), OWN = assets.tileset(level)
      export const LISTED = assets.tileset(level.tiles.slice(1).map(({ art }) => assets.slice(art, 4, 4)[0]).map((art, at) => at === 308 ? assets.enlarge(art, 2) : level.tiles[at + 1].art), "#306230")
      export const after = assets.sprite("w")
      assets.tileMap(level)`,
    )
    // Four of ground, eight arrows, three trees, a chest, two signs and three marks.
    expect(after - before - 1).toBe(21)
    expect(LISTED).toEqual(OWN)
  })

  test("may hide what is not supported", async () => {
    const { MAP } = await edited(
      "</map>",
      '<imagelayer name="Sketch" visible="0"><image source="a.jpg"/></imagelayer></map>',
    )
    expect(MAP).toEqual((await reference).MAP)
  })

  const bomb = gzipSync(Buffer.alloc(1 << 24)).toString("base64")
  const FIRST_DATA = /<data .*?<\/data>/s
  test.each([
    ['"orthogonal" render', '"isometric" render', "isometric maps are not supported"],
    ['"orthogonal" render', '"hexagonal" render', "hexagonal maps are not supported"],
    ['infinite="0"', 'infinite="1"', "infinite maps are not supported"],
    ['tileheight="8"', 'tileheight="16"', "tiles that are not square"],
    ['width="24"', 'width="90000"', "a map has 1 to 56,000 tiles"],
    ["</map>", '<imagelayer name="Sky"/></map>', '"Sky" is an image layer'],
    ['name="Scenery"', '$& opacity="0.5"', 'the layer "Things" has an opacity below 1'],
    ['name="Ground"', '$& offsetx="3"', 'the layer "Ground" has an offset'],
    ['name="Ground"', '$& parallaxx="0.5"', "a parallax factor"],
    ['name="Ground"', '$& tintcolor="#ff0000"', "a tint colour"],
    ["\n3,3,", "\n3,309,", "tile 309 at column 1, row 0, which is 12×12 on a grid of 8×8"],
    ["\n3,3,", "\n3,310,", "tile 310 at column 1, row 0, which no tileset has"],
    ["\n3,3,", "\n3,", "it has 431 tiles, and the map has 432"],
    ["\n3,3,", "\n3,x,", "this is not a map as Tiled saves one"],
    [
      'source="sign.png"/>',
      '$&<animation><frame tileid="5" duration="9"/></animation>',
      "is an animated tile",
    ],
    ['<image source="many', '<tileoffset x="1" y="0"/>$&', "has the drawing offset"],
    ["many.png", "many.gif", "the image many.gif is not supported"],
    ["many.png", "lost.png", "there is no file src/games/x/data/lost.png"],
    ["ground.tsx", "../../../../art/ground.tsx", "art/ground.tsx is outside src"],
    ['width="183"', 'width="99"', "was 99 when the tileset was saved"],
    [
      FIRST_DATA,
      `<data encoding="base64" compression="gzip">${bomb}</data>`,
      'the layer "Ground" is damaged',
    ],
    [FIRST_DATA, '<data encoding="base64" compression="zstd">AAAA</data>', 'the layer "Ground" is damaged'],
    [FIRST_DATA, '<data encoding="base64" compression="lzma">AAAA</data>', "saved as base64 lzma"],
    ["</map>", "", "Missing end tag"],
  ])("is refused by name: %#", async (from, to, cause) => {
    const { message } = await edited(from, to).catch((error) => error)
    expect(message).toContain(cause)
    expect(message).toContain("src/games/x/data/csv.tmx")
  })

  test("is refused if it has more different cells than a byte can tell apart", async () => {
    const cells = Array.from({ length: 432 }, (_, at) => 9 + (at % 300))
    await expect(edited(FIRST_DATA, `<data encoding="csv">${cells}</data>`)).rejects.toThrow(
      /csv.tmx has 3\d\d different cells, and a map can have 247/,
    )
  })

  test("names the image that is damaged", async () => {
    await expect(
      load("csv.tmx", { "ground.png": png(1, 1, () => "000000").subarray(0, 40) }),
    ).rejects.toThrow(/csv.tmx: \S+ground.tsx: \S+ground.png: this is not a PNG file/)
  })

  test("is imported in place of its tileset", async () => {
    await expect(load("ground.tsx")).rejects.toThrow("import a .tmx or .tmj map that uses it")
  })
})
