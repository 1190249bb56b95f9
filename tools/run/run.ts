// The `run` command: the console on a virtual clock, with no window.
import { GifRecorder } from "../../sim/gif"
import type { Handheld } from "../../sim/handheld"
import { consoleState } from "../../sim/inspect"
import type { Launch } from "../../sim/launch"
import { formatReplay, parseReplay } from "../../sim/replay/format"
import { Player } from "../../sim/replay/player"
import { Recorder } from "../../sim/replay/recorder"
import { UserError } from "../../sim/user-error"
import { loadBoard } from "../boards/load"
import { boot } from "../boot"
import { readManifest } from "../manifest"
import { checkOutputs, readUserFile, writeUserFile } from "../user-files"
import { parseInput } from "./input"
import { launchedProgram } from "./launch"
import { pngOf } from "./png"
import { SaveFile } from "./save-file"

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
}

export async function run(options: RunOptions, print: (line: string) => void): Promise<void> {
  const { input, record, save, png, gif, scale, json, every } = options
  const board = loadBoard(options.board ?? readManifest().defaultBoard)
  checkOutputs(
    { "--record": record, "--png": png, "--gif": gif, "--save": save },
    { "--board": options.board, "--input": input, "--replay": options.replay },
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
    },
  })
  const player = replay ? new Player(handheld, replay) : undefined
  const recorder = record ? new Recorder(handheld) : undefined
  const film = gif ? new GifRecorder(handheld.panel, scale) : undefined

  const faults: unknown[] = []
  const attempt = (work: () => void): void => {
    try {
      work()
    } catch (error) {
      faults.push(error)
    }
  }
  attempt(() => {
    for (let tick = 1; tick <= ticks; tick++) {
      handheld.step()
      recorder?.observe()
      film?.add()
      player?.check()
      if (every && tick % every === 0 && tick < ticks) print(JSON.stringify(consoleState(handheld)))
    }
    print(json ? JSON.stringify(consoleState(handheld)) : describeState(handheld))
  })
  // A run that crashed or diverged leaves its files too, since they show how it got there.
  if (saveFile) attempt(() => saveFile.write())
  if (png) attempt(() => writeUserFile(png, pngOf(handheld.panel, scale)))
  if (gif) attempt(() => writeUserFile(gif, film!.finish()))
  if (record) attempt(() => writeRecording(record, recorder!))
  if (faults.length) throw faults[0]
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
