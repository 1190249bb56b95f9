// `npm run pictures`: makes every picture in the docs anew, from the compiled console.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { GifRecorder } from "../../sim/pictures/gif"
import type { Launch } from "../../sim/program/launch"
import type { Program } from "../../sim/program/program"
import { formatReplay } from "../../sim/replay/format"
import { Recorder } from "../../sim/replay/recorder"
import { TICKS_PER_SECOND } from "../../src/engine/rules/outcome"
import { loadBoard } from "../boards/load"
import { wiringFiles } from "../boards/wiring-page"
import { boot } from "../boot"
import { readManifest } from "../manifest"
import { PACKAGE_ROOT } from "../paths"
import { writeUserFile } from "../user-files"
import { launchedProgram } from "../run/launch"
import { pngOf } from "../run/png"
import { writeGuideProject } from "./guide"
import { liveliestStretch, STRETCH_TICKS } from "./lively"
import { screenshot } from "./screenshot"

const PANELS = { colour: "pico-tft", mono: "pico-oled" }
const SCALE = 2
const MAX_GIF_BYTES = 400_000
/** The runs that show each game best. Any other game starts as it does by default. */
const SHOWN: Record<string, Partial<Launch>> = {
  brickfall: { level: 2 },
  haystack: { mode: "coop", level: 6 },
  conveyor: { mode: "extreme" },
}

function write(file: string, content: string | Uint8Array): void {
  writeUserFile(join(PACKAGE_ROOT, "docs", file), content)
  console.log(`Wrote docs/${file} (${Math.ceil(content.length / 1024)} KB)`)
}

function botPlaying(game: string, board = PANELS.colour): Promise<Program> {
  return launchedProgram(loadBoard(board), { game, bot: true, ...SHOWN[game] })
}

async function writeStills(game: string, tick: number): Promise<void> {
  for (const [panel, board] of Object.entries(PANELS)) {
    const handheld = await boot(await botPlaying(game, board))
    handheld.run(tick)
    write(`pictures/${game}-${panel}.png`, pngOf(handheld.panel, SCALE))
  }
}

/** Cut shorter if it would be too large. */
async function gifOf(program: Program, firstTick: number, ticks = STRETCH_TICKS): Promise<Uint8Array> {
  const handheld = await boot(program)
  handheld.run(firstTick)
  const gif = new GifRecorder(handheld.panel, SCALE)
  for (let tick = 0; tick < ticks; tick++) {
    handheld.step()
    gif.add()
  }
  const bytes = gif.finish()
  return bytes.length > MAX_GIF_BYTES ? gifOf(program, firstTick, ticks - TICKS_PER_SECOND) : bytes
}

async function replayOf(program: Program, ticks: number): Promise<string> {
  const handheld = await boot(program)
  const recorder = new Recorder(handheld)
  while (handheld.tick < ticks) {
    handheld.step()
    recorder.observe()
  }
  return formatReplay(recorder.replay()!)
}

/** A talk, a jump over a crawler, and a crowded wave. */
const EXAMPLE_STILL_TICKS = { lamplight: 60, moonhop: 215, sunspot: 2900 }

async function writeGuideStills(): Promise<void> {
  const project = mkdtempSync(join(tmpdir(), "pocket-arcade-guide-"))
  try {
    writeGuideProject(project)
    process.chdir(project)
    const [game] = readManifest().games
    await writeStills(game, (await liveliestStretch(await botPlaying(game))).stillTick)
  } finally {
    process.chdir(PACKAGE_ROOT)
    rmSync(project, { recursive: true })
  }
}

const { boards, games } = readManifest()
for (const [file, content] of boards.flatMap((board) => Object.entries(wiringFiles(loadBoard(board))))) {
  write(`boards/${file}`, content)
}
for (const game of games) {
  const program = await botPlaying(game)
  const { firstTick, stillTick } = await liveliestStretch(program)
  write(`pictures/${game}.gif`, await gifOf(program, firstTick))
  await writeStills(game, stillTick)
  if (game === games[0]) write("pictures/simulator.png", await screenshot(await replayOf(program, stillTick)))
}
await writeGuideStills()
for (const [example, tick] of Object.entries(EXAMPLE_STILL_TICKS)) {
  process.chdir(join(PACKAGE_ROOT, "examples", example))
  await writeStills(example, tick)
}
