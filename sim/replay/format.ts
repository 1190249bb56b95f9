// A replay as text. docs/command-line.md describes it.
import { SAVED_BYTES } from "../../src/engine/rules/saved-store"
import { MAX_SEED } from "../program/launch"
import { UserError } from "../errors/user-error"
import type { Replay } from "./replay"
import { type Line, quoted, TypedText } from "../text/typed-text"

const TITLE = "pocket-arcade replay"
const VERSION = 3
const RUN_FIELDS = ["game", "mode", "level", "seed", "option", "revision", "saved"] as const
/** Each version added a field. Without them a run is of the first revision, and has nothing saved. */
const FIELD_COUNTS: Record<number, number> = { 1: 5, 2: 6, 3: 7 }
const MAX_BYTE = 255

export function formatReplay({ run, actions, marks, checkpoints }: Replay): string {
  // A replay with no saved bytes needs only version 2, which more releases can play.
  const version = run.saved ? VERSION : 2
  const fields = RUN_FIELDS.slice(0, FIELD_COUNTS[version])
  const lines = [`${TITLE} ${version}`, ...fields.map((field) => `${field} ${run[field]}`)]
  let from = 0
  for (const [tick, hash] of checkpoints) {
    lines.push(
      `play ${runLengths(actions.slice(from, tick))}`,
      `check ${tick} ${hash} ${marks.slice(from, tick)}`,
    )
    from = tick
  }
  return [...lines, "end", ""].join("\n")
}

function runLengths(actions: number[]): string {
  const starts = [...actions.keys()].filter((at) => actions[at] !== actions[at - 1])
  const words = starts.map((start, index) => {
    const ticks = (starts[index + 1] ?? actions.length) - start
    return ticks > 1 ? `${actions[start]}*${ticks}` : actions[start]
  })
  return words.join(" ")
}

/** Throws a `UserError` that gives `file`, the line and the cause. */
export function parseReplay(file: string, bytes: Uint8Array): Replay {
  const text = new TypedText(file, bytes)
  const { fieldCount, lines } = readFrame(text)
  const replay: Replay = {
    run: parseRun(text, lines, fieldCount),
    actions: [],
    marks: "",
    checkpoints: new Map(),
  }
  for (let at = fieldCount; at < lines.length - 1; at += 2) {
    addStretch(text, replay, expect(text, lines[at], "play"), expect(text, lines[at + 1], "check"))
  }
  return replay
}

/** Checks the title and the end. `lines` follow the title; their end line stands in for any that is missing. */
function readFrame(text: TypedText): { fieldCount: number; lines: Line[] } {
  const [title, ...lines] = text.lines
  if (!title) throw new UserError(`${text.file} is empty`)
  const cutOff = text.fault(lines.at(-1) ?? title, 'the file is cut off here: it has no "end" line')
  if (!lines.length && TITLE.startsWith(title.words.join(" "))) throw cutOff
  if (title.words.slice(0, 2).join(" ") !== TITLE) {
    throw text.fault(title, `this is not a replay, which starts with "${TITLE} ${VERSION}"`)
  }
  const version = text.wholeNumber(title, "the version", title.words[2])
  const fieldCount = FIELD_COUNTS[version]
  if (!fieldCount) {
    throw text.fault(
      title,
      `this replay is of version ${version}, and this Pocket Arcade reads versions 1 to ${VERSION}`,
    )
  }
  const end = lines.findIndex(({ words }) => words[0] === "end")
  if (end < 0) throw cutOff
  if (lines[end + 1]) throw text.fault(lines[end + 1], 'there is more after the "end" line')
  return { fieldCount, lines }
}

function expect(text: TypedText, line: Line, keyword: string): Line {
  if (line.words[0] === keyword) return line
  throw text.fault(line, `expected a "${keyword}" line, not ${quoted(line.words[0])}`)
}

function parseRun(text: TypedText, lines: Line[], fieldCount: number): Replay["run"] {
  const [game, mode, level, seed, option, revision, saved] = RUN_FIELDS.slice(0, fieldCount).map(
    (field, at) => {
      const line = expect(text, lines[at], field)
      if (line.words.length !== 2) throw text.fault(line, `"${field}" takes one value`)
      return line
    },
  )
  const number = (line: Line, max: number): number =>
    text.wholeNumber(line, `the ${line.words[0]}`, line.words[1], max)
  return {
    game: game.words[1],
    mode: mode.words[1],
    level: number(level, MAX_BYTE),
    seed: number(seed, MAX_SEED),
    option: number(option, MAX_BYTE),
    revision: revision ? number(revision, MAX_BYTE) : 1,
    saved: saved ? parseSaved(text, saved) : "",
  }
}

function parseSaved(text: TypedText, line: Line): string {
  const digits = line.words[1]
  if (digits.length <= 2 * SAVED_BYTES && /^([0-9a-f]{2})+$/.test(digits)) return digits
  throw text.fault(
    line,
    `"saved" takes up to ${SAVED_BYTES} bytes, as pairs of hex digits, not ${quoted(digits)}`,
  )
}

function addStretch(text: TypedText, replay: Replay, play: Line, check: Line): void {
  const [, tickWord, hash, marks] = check.words
  const tick = text.wholeNumber(check, "the tick", tickWord)
  if (!/^[0-9a-f]{8} [0-9a-z]+$/.test(check.words.slice(2).join(" "))) {
    throw text.fault(
      check,
      "a check has a tick, a hash of eight hex digits, and a letter or digit for each tick",
    )
  }
  const from = replay.actions.length
  if (tick <= from) throw text.fault(check, `ticks are out of order: ${tick} comes after ${from}`)

  const held = play.words.slice(1).map((word) => {
    const [, actions, ticks = "1"] = /^(\d+)(?:\*(\d+))?$/.exec(word) ?? []
    if (!actions) throw text.fault(play, `${quoted(word)} is not a number for the actions, such as 2 or 2*30`)
    return { actions: text.wholeNumber(play, "the actions", actions, MAX_BYTE), ticks: Number(ticks) }
  })
  const played = held.reduce((sum, { ticks }) => sum + ticks, from)
  if (played !== tick) {
    const cause = `the actions so far reach tick ${played}, but this check is for tick ${tick}`
    throw text.fault(check, `${cause}; a line is missing, changed or out of order`)
  }
  if (marks.length !== tick - from) {
    throw text.fault(check, `this check covers ${tick - from} ticks, but has marks for ${marks.length}`)
  }
  for (const { actions, ticks } of held) for (let i = 0; i < ticks; i++) replay.actions.push(actions)
  replay.marks += marks
  replay.checkpoints.set(tick, hash)
}
