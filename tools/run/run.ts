// The `run` command: the console on a virtual clock, with no window.
import { gameLogLine } from "../../sim/handheld/game-log"
import { GifRecorder } from "../../sim/pictures/gif"
import type { Handheld } from "../../sim/handheld/handheld"
import { consoleState } from "../../sim/program/inspect"
import type { Launch } from "../../sim/program/launch"
import { formatReplay, parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { Recorder } from "../../sim/replay/recorder"
import { UserError } from "../../sim/errors/user-error"
import { loadBoard } from "../boards/load"
import { boot } from "../boot"
import { readManifest } from "../manifest"
import { checkOutputs, GIF, PNG, REPLAY } from "../outputs"
import { readUserFile, writeUserFile } from "../user-files"
import { parseInput } from "./input"
import { Interruption } from "./interruption"
import { launchedProgram } from "./launch"
import { pngOf } from "./png"
import { SaveFile } from "./save-file"

/** How often a run looks for Ctrl+C and a closed pipe. */
const TICKS_PER_CHECK = 16

export interface RunOptions {
  board?: string
  launch?: Launch
  /** Without it, to the end of the replay. */
  ticks?: number
  input?: string
  replay?: string
  record?: string
  save?: string
  png?: string
  gif?: string
  scale?: number
  json?: boolean
  every?: number
  /** Nothing reads what is printed any more. A run with no files to write stops there. */
  outputLost?: AbortSignal
}

type Print = (line: string) => void

/** `print` takes the results, and `log` the game's own console output. */
export async function run(options: RunOptions, print: Print, log: Print = console.error): Promise<void> {
  const { input, record, save, png, gif, scale, json, every } = options
  const board = loadBoard(options.board ?? readManifest().defaultBoard)
  checkOutputs(
    { "--record": record, "--png": png, "--gif": gif, "--save": save },
    { "--board": options.board, "--input": input, "--replay": options.replay },
    { "--record": REPLAY, "--png": PNG, "--gif": GIF },
  )
  const buttons = input && parseInput(input, readUserFile("input file", input), board)
  const replay = options.replay && parseReplay(options.replay, readUserFile("replay", options.replay))
  const saveFile = save ? new SaveFile(save) : undefined
  const ticks = Math.min(options.ticks ?? Infinity, replay ? replay.actions.length : Infinity)

  const program = await launchedProgram(board, replay ? replay.run : options.launch)
  const handheld = await boot(program, {
    prepare(handheld) {
      if (buttons) handheld.buttons = buttons
      saveFile?.attach(handheld)
      handheld.onLog = (line) => {
        const shown = gameLogLine(handheld, line)
        if (shown) log(shown)
      }
    },
  })
  const player = replay ? new Player(handheld, replay) : undefined
  const recorder = record ? new Recorder(handheld) : undefined
  const film = gif ? new GifRecorder(handheld.panel, scale) : undefined

  const faults: unknown[] = []
  const attempt = async (work: () => void | Promise<void>): Promise<void> => {
    try {
      await work()
    } catch (error) {
      faults.push(error)
    }
  }
  const interruption = new Interruption()
  const writesFiles = Boolean(save ?? png ?? gif ?? record)
  await attempt(async () => {
    for (let tick = 1; tick <= ticks; tick++) {
      handheld.step()
      recorder?.observe()
      film?.add()
      player?.check()
      if (every && tick % every === 0 && tick < ticks) print(JSON.stringify(consoleState(handheld)))
      if (tick % TICKS_PER_CHECK === 0) await interruption.check(handheld.tick)
      if (options.outputLost?.aborted && !writesFiles) return
    }
    print(json ? JSON.stringify(consoleState(handheld)) : describeState(handheld))
  })
  // A run that crashed, diverged or was interrupted leaves its files too, since they show how it got there.
  if (saveFile) await attempt(() => saveFile.write())
  if (png) await attempt(() => writeUserFile(png, pngOf(handheld.panel, scale)))
  if (gif) await attempt(() => writeUserFile(gif, film!.finish()))
  if (record) await attempt(() => writeRecording(record, recorder!))
  interruption.end()
  if (faults.length) throw oneError(faults)
}

/** Joins every fault into one error, so that an interruption does not hide a file that could not be written. */
function oneError(faults: unknown[]): unknown {
  const bug = faults.find((fault) => !(fault instanceof UserError))
  if (bug) return bug
  const errors = faults as UserError[]
  return Object.assign(errors[0], { message: errors.map(({ message }) => message).join("\n") })
}

function writeRecording(file: string, recorder: Recorder): void {
  const replay = recorder.replay()
  if (!replay)
    throw new UserError(`no game was played, so ${file} was not written; start one with --game or --input`)
  writeUserFile(file, formatReplay(replay))
}

function describeState(handheld: Handheld): string {
  const { tick, screen, game, mode, level, score, lives, hash } = consoleState(handheld)
  const play = game ? `: ${game} ${mode}, level ${level}, score ${score}, lives ${lives}, hash ${hash}` : ""
  return `Tick ${tick}, screen ${screen}${play}`
}
