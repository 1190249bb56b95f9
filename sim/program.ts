import type { Board } from "./board"

/** A compiled console: the bytes that a board runs, and what a host needs to look inside them. */
export interface Program {
  board: Board
  games: GameInfo[]
  image: Uint8Array
  /** The stock firmware's pin table for this board, in DeviceScript's DCFG format. */
  firmwareConfig: Uint8Array
  symbols: Symbols
}

/** What a game says about itself in its `data/about.ts`. */
export interface GameInfo {
  name: string
  title: string
  modes: string[]
  /** The highest level that a run can start from. */
  levels: number
  /** The modes in which two people or workers are steered at once. */
  twoHandedModes: string[]
  arrayPools: ArrayPool[]
  scenes: BenchScene[]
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
}

export interface Symbols {
  /** By slot. */
  globals: GlobalSymbol[]
  /** By the index that the VM's stack traces give. */
  functions: FunctionSymbol[]
}

export interface GlobalSymbol {
  name: string
  file: string
  exported: boolean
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
}
