import type { Board } from "../handheld/board"
import type { FirmwareInfo } from "../firmware/firmware"

/** A compiled console: the bytes that a board runs, and what a host needs to look inside them. */
export interface Program {
  board: Board
  games: GameInfo[]
  image: Uint8Array
  firmware: FirmwareInfo
  /** The stock firmware's pin table for this board, in DeviceScript's DCFG format. */
  firmwareConfig: Uint8Array
  symbols: Symbols
  /** Indexed by game. */
  states: Record<string, GameState>
  /** By game: the bytes that it alone uses of the pool, where sheets and scenes keep their pixels. */
  poolBytes: Record<string, number>
}

/** What a game says about itself in its `data/about.ts`. */
export interface GameInfo {
  name: string
  title: string
  modes: string[]
  /** What the console shows for each mode whose name will not do. */
  modeTitles?: Record<string, string>
  /** The highest level that a run can start from. */
  levels: number
  /** The same, for each mode that has more or fewer. */
  levelsByMode?: Record<string, number>
  /** The modes in which two people or workers are steered at once. */
  twoHandedModes: string[]
  /** The names of its pages that picture those modes' buttons. The web page lists the keys for them there. */
  twoHandedPages?: string[]
  /** What those pages call the left and the right one. */
  sideNames?: [left: string, right: string]
  /** The latest revision of its rules, from 1. A replay names the one that it was played under. */
  revision: number
  /** The names of its rules' variables in hash order, or by revision those that each added. See docs/state.md. */
  state?: string | Record<number, string>
  /** The names of its rules' variables that are not state. */
  scratch?: string
  /** What the page's legend calls the actions. A key gets the first name that has one of its actions. */
  actionNames: [actions: number, name: string][]
  arrayPools: ArrayPool[]
  scenes: BenchScene[]
}

/** A game's state, as the build found it in the image. */
export interface GameState {
  /** In hash order. */
  variables: StateVariable[]
  /** The revision that added a field to the objects in the state, by the field's name. */
  fieldsSince: Record<string, number>
  /** Those of `variables` that the simulator checks no bot or view has changed. */
  watched: StateVariable[]
  /** Whether saved bytes can still affect it after `start`. */
  dependsOnSaves: boolean
  /** The slots of the variables that hosts report, where the game has them. */
  reported: Partial<Record<"score" | "lives" | "level", number>>
}

export interface StateVariable {
  name: string
  file: string
  /** The revision that added it. */
  since: number
  /** It has either a slot in the VM or a constant value. */
  slot?: number
  constant?: number
}

/** Entities kept as an array for each field, which the profiler cannot find by itself as it does a `Pool`. */
export interface ArrayPool {
  name: string
  /** The variable of the rules that holds how many are in use. */
  countedIn: string
  capacity: number
}

export interface BenchScene {
  name: string
  mode: string
  level?: number
  /** What the game's `stage.ts` is asked to hold it in. A scene without one is ordinary play. */
  stage?: number
  /** By default `worst-case` with a stage, and `play` without. */
  kind?: SceneKind
}

export const SCENE_KINDS = ["play", "two-players", "worst-case", "few-sprites", "full-screen"] as const
/** Decides which budgets a scene is held to. */
export type SceneKind = (typeof SCENE_KINDS)[number]

export interface Symbols {
  /** Indexed by slot. */
  globals: GlobalSymbol[]
  /** By the index that the VM's stack traces give. */
  functions: FunctionSymbol[]
}

export interface GlobalSymbol {
  name: string
  file: string
  line: number
  /** A `const object` is set to a literal, a `new` or a Buffer, and a `const call` to what a function gave. */
  binding: "let" | "const" | "const object" | "const call"
}

export interface FunctionSymbol {
  name: string
  file: string
  /** Bytes of code, without the function's header. */
  size: number
  /** Ascending by `offset`, which counts from the function's first byte. */
  lines: SourceLine[]
}

export interface SourceLine {
  offset: number
  file: string
  line: number
  /** The function that the line was written in, when the optimiser has moved it into a caller. */
  inlinedFrom?: string
  /** The call that such a line has replaced. */
  calledFrom?: SourceLine
}
