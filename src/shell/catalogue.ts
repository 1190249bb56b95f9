// The games in this image, as src/pack/catalogue.ts packed them. A table is the best scores of one mode.
import { MEDAL_COUNT_AT } from "../engine/formats"
import { Game } from "../engine/game"

export let games: Game[]
/** The index of the game that is open, or whose cover was last on screen. */
export let shownGame = 0

/** Indexed by game. */
export let progressKeys: Buffer[]
export let firstTables: Buffer
/** For `itemAt`: each game's key for its medals, and then their pages' heading. */
export let medalItems: Buffer
/** Indexed by table. */
export let tableKeys: Buffer[]
export let tableHeadings: Buffer[]

export function useCatalogue(
  progress: Buffer[],
  first: Buffer,
  keys: Buffer[],
  headings: Buffer[],
  medals: Buffer,
): void {
  progressKeys = progress
  firstTables = first
  tableKeys = keys
  tableHeadings = headings
  medalItems = medals
}

export function useGames(all: Game[]): void {
  games = all
}

export function showGame(index: number): void {
  shownGame = index
}

export function medalCount(game: number): number {
  return games[game].medals?.[MEDAL_COUNT_AT] | 0
}
