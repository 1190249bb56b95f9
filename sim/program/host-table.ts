// Every variable of the engine and the shell that a host may read or write. Hosts reach them from outside the
// VM, so the device needs no code for it. The build checks this table against each image.
import type { GlobalSymbol } from "./program"
import { UserError } from "../errors/user-error"

interface Kinds {
  number: number
  boolean: boolean
  /** A Buffer or a string, copied. Undefined until the program sets it. */
  bytes: Uint8Array | undefined
  numbers: number[] | undefined
  /** An array of Buffers, copied. */
  buffers: (Uint8Array | undefined)[]
  /** The part of each `Game` that hosts use. */
  games: { controls: Uint8Array[] }[] | undefined
}

export type Kind = keyof Kinds

export interface HostVariable {
  /** Under `src`, without its ending. */
  file: string
  /** The variable's name there, if it is not its key in the table. */
  name?: string
  kind: Kind
  writable?: true
}

export const HOST_TABLE = {
  phase: { file: "engine/loop/phase", kind: "number" },
  landmark: { file: "engine/loop/start", kind: "number" },
  tick: { file: "engine/loop/clock", kind: "number", writable: true },
  dueAt: { file: "engine/loop/clock", kind: "number" },
  late: { file: "engine/loop/clock", kind: "boolean", writable: true },
  startedAt: { file: "engine/loop/clock", kind: "number" },
  overruns: { file: "engine/loop/clock", kind: "number" },
  keepingUp: { file: "engine/loop/clock", kind: "boolean", writable: true },
  eventBytes: { file: "engine/rules/events", kind: "number" },
  skippedFrames: { file: "engine/loop/play-tick", kind: "number", writable: true },
  actions: { file: "engine/loop/play-tick", kind: "number", writable: true },

  changingScreen: { file: "engine/graphics/screen", kind: "boolean" },
  allDirty: { file: "engine/graphics/dirty", kind: "boolean", writable: true },
  frameBytes: { file: "engine/graphics/buffers", kind: "bytes" },
  shownCount: { file: "engine/graphics/list", kind: "number" },
  shownSprites: { file: "engine/graphics/list", name: "entries", kind: "numbers" },
  shownXs: { file: "engine/graphics/list", name: "xs", kind: "numbers" },
  shownYs: { file: "engine/graphics/list", name: "ys", kind: "numbers" },
  listedFrames: { file: "engine/graphics/crowd", kind: "number", writable: true },
  sheet: { file: "engine/graphics/sheet", kind: "bytes" },
  spriteWidths: { file: "engine/graphics/sheet", name: "widths", kind: "bytes" },
  spriteHeights: { file: "engine/graphics/sheet", name: "heights", kind: "bytes" },
  clippedNumbers: { file: "engine/graphics/text", kind: "number" },
  shownNumbers: { file: "engine/graphics/text", kind: "numbers" },

  pressed: { file: "engine/platform/input", kind: "number" },
  latched: { file: "engine/platform/input", kind: "number", writable: true },
  volume: { file: "engine/audio/sound", kind: "number" },

  games: { file: "shell/catalogue", kind: "games" },
  shownGame: { file: "shell/catalogue", kind: "number" },
  runningGame: { file: "shell/console", kind: "number" },
  runSetUp: { file: "shell/play", kind: "number" },
  runSeed: { file: "shell/play", kind: "number" },
  runTicks: { file: "shell/play", kind: "number" },
  runIsOpen: { file: "shell/play", kind: "boolean" },
  pausedScore: { file: "shell/pause", kind: "number" },
  controls: { file: "shell/play", kind: "bytes" },
  eligibleForHighScore: { file: "shell/play", kind: "boolean", writable: true },

  page: { file: "shell/menu", kind: "bytes" },
  cursor: { file: "shell/menu", kind: "number" },
  badgeWords: { file: "shell/overlay", kind: "bytes" },
  settings: { file: "shell/preferences", kind: "bytes" },
  light: { file: "shell/preferences", kind: "number" },
  typedLetter: { file: "shell/initials", kind: "number", writable: true },
  records: { file: "shell/records", kind: "buffers" },
  savedAtStart: { file: "shell/saved-copy", kind: "bytes" },
  savedInRun: { file: "shell/saved-copy", kind: "bytes" },
  storeChanged: { file: "shell/console", kind: "boolean", writable: true },
} as const satisfies Record<string, HostVariable>

type Table = typeof HOST_TABLE
type Key = keyof Table
type WritableKey = { [K in Key]: Table[K] extends { writable: true } ? K : never }[Key]

/** The table's variables as properties, live: `device.tick`, `device.actions = 0`. */
export type Device = { [K in WritableKey]: Kinds[Table[K]["kind"]] } & {
  readonly [K in Exclude<Key, WritableKey>]: Kinds[Table[K]["kind"]]
}

/** The slot of a variable in an image, or -1. */
export function findSlot(globals: GlobalSymbol[], file: string, name: string): number {
  return globals.findIndex((symbol) => symbol.name === name && symbol.file === `src/${file}.ts`)
}

/** Where an image keeps the table's variables. Throws if it lacks any. */
export function hostSlots(globals: GlobalSymbol[]): Record<Key, number> {
  const missing: string[] = []
  const slots = Object.entries<HostVariable>(HOST_TABLE).map(([key, { file, name = key }]) => {
    const slot = findSlot(globals, file, name)
    if (slot < 0) missing.push(`src/${file}.ts has no variable ${name}`)
    return [key, slot]
  })
  if (missing.length > 0)
    throw new UserError(`the program lacks what sim/program/host-table.ts lists\n${missing.join("\n")}`)
  return Object.fromEntries(slots)
}

/** A running program's variables, by slot. */
export interface Slots {
  read(slot: number): unknown
  write(slot: number, value: number | boolean): void
}

/** A variable that the program has not set yet reads as 0 or false. */
const READ_AS: { [K in Kind]: (value: unknown) => Kinds[K] } = {
  number: (value) => Number(value ?? 0),
  boolean: Boolean,
  bytes: (value) => value as Kinds["bytes"],
  numbers: (value) => value as Kinds["numbers"],
  buffers: (value) => (value ?? []) as Kinds["buffers"],
  games: (value) => value as Kinds["games"],
}

export function deviceOf(globals: GlobalSymbol[], memory: Slots): Device {
  const device = {}
  for (const [key, slot] of Object.entries(hostSlots(globals))) {
    const { kind, writable }: HostVariable = HOST_TABLE[key as Key]
    Object.defineProperty(device, key, {
      get: () => READ_AS[kind](memory.read(slot)),
      set: writable && ((value) => memory.write(slot, value)),
    })
  }
  return device as Device
}
