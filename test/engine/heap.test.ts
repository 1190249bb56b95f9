import { mkdirSync, writeFileSync } from "node:fs"
import { describe, expect, test } from "vitest"
import { withLaunch } from "../../sim/program/launch"
import { loadBoard } from "../../tools/boards/load"
import { boot } from "../../tools/boot"
import { buildProgram } from "../../tools/build/program"
import { enterUserFolder } from "../support/command-line"
import { sitDown } from "../support/player"

const GAME = `let world: Buffer
let score = 0
export const game = {
  start() {
    world = Buffer.alloc(8192)
    score = world.length
  },
  step: () => 0,
  draw() {},
}`

test.each(["pico-tft", "pico-oled"])(
  "the partitioned heap has room for a Buffer of 8 KB on %s",
  async (board) => {
    enterUserFolder()
    mkdirSync("src/games/big", { recursive: true })
    writeFileSync("devs.json", '{ "games": ["big"] }')
    writeFileSync("src/games/big/game.ts", GAME)
    const player = await sitDown(await buildProgram({ board: loadBoard(board) }))
    player.wait(300)
    player.tap("a")
    player.wait(300)
    expect(player.state()).toMatchObject({ screen: "play", score: 8192 })
  },
)

/** Each level fills the heap in its own way. */
const HOG = `import { Colour, drawRect, random } from "pocket-arcade"
class Bullet {
  dead = false
  constructor(public x: number, public y: number, public vx: number, public vy: number, public age: number) {}
}
type Link = { next?: Link; name: string }
let bullets: Bullet[] = []
const world = { trail: [] as string[], chain: undefined as Link | undefined, wind: 0 }
const swarm = new Array<Bullet>(188)
let level = 0
let ticks = 0
function hoard(): number {
  const rows: Buffer[] = []
  while (rows.length < 1000) rows.push(Buffer.alloc(200))
  return rows.length
}
export const game = {
  start(mode: number, first: number) {
    level = first
  },
  step() {
    ticks++
    if (level === 1) for (let i = 0; i < 20; i++) bullets.push(new Bullet(i, 0, 0, 0, 0))
    if (level === 2) {
      world.trail.push("step " + ticks + " of a long and winding walk")
      world.chain = { next: world.chain, name: "link" }
    }
    if (level === 3) world.wind = hoard()
    for (let i = 0; level >= 4 && i < 2; i++) {
      swarm[random(188)] = new Bullet(i, 0, 0, 0, 0)
      for (let j = 0; j < 50; j++) world.wind += Buffer.alloc(random(80)).length
    }
    if (level === 5 && ticks === 100) world.wind = Buffer.alloc(5000).length
    return 0
  },
  draw() {
    drawRect(ticks % 100, 0, 50, 100, Colour.Red)
  },
}`

describe("a game that fills the heap", () => {
  let program
  function build() {
    enterUserFolder()
    mkdirSync("src/games/hog/data", { recursive: true })
    writeFileSync("devs.json", '{ "games": ["hog"] }')
    writeFileSync("src/games/hog/data/about.ts", 'export const ABOUT = { title: "Hog", levels: 5 }')
    writeFileSync("src/games/hog/game.ts", HOG)
    return buildProgram({ board: loadBoard("pico-tft") })
  }
  const play = async (level) => {
    const handheld = await boot(withLaunch(await (program ??= build()), { game: "hog", level }))
    handheld.run(250)
    return handheld
  }

  test("is told which variable holds it, with the console's screen buffers as one line", async () => {
    const { message } = await play(1).catch((error) => error)
    expect(message).toMatch(/\d\d\.\d KB {2}bullets: \d{3} Bullet objects \(src\/games\/hog\/game\.ts:7\)/)
    expect(message).toContain("20.1 KB  the console's screen buffers")
  })

  test("is told of a large field by its path, and of a linked list as one", async () => {
    const { message } = await play(2).catch((error) => error)
    expect(message).toMatch(/world\.trail: \d{3} strings/)
    expect(message).toMatch(/world\.chain: \d{3} objects/)
  })

  test("is told of what only a call holds", async () => {
    const { message } = await play(3).catch((error) => error)
    expect(message).toMatch(/the local variables of \w+: \d{2,3} Buffers/)
  })

  test("can still have its frames sent when its objects lie all over the free space", async () => {
    const handheld = await play(4)
    const holders = handheld.heapHolders()
    expect(holders.find(({ name }) => name === "swarm").contents).toMatch(/^1\d\d Bullet objects$/)
    expect(holders.reduce((sum, { bytes }) => sum + bytes, 0)).toBe(handheld.measureHeap())
  })

  test("is told when there is room in all, but not in one piece", async () => {
    const { message } = await play(5).catch((error) => error)
    expect(message).toMatch(
      /needs 5,012 bytes in one piece, and though [\d,]{5,} of 65,536 are free, the largest piece has/,
    )
  })
})
