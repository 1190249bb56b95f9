// The games in this image, as src/pack/catalogue.ts packed them. A table is the best scores of one mode.
import { HAS_OWN_PALETTES } from "../engine/data/features"
import { MEDAL_COUNT_AT } from "../engine/formats"
import { Game } from "../engine/game"
import { usePalettes } from "../engine/graphics/palette"

export let games: Game[]
/** The index of the game that is open, or whose cover was last on screen. */
export let shownGame = 0

/** Each game's first table, and then the count of tables. */
export let firstTables: Buffer
/** For `itemAt`: the heading of each table, and of each game's medals. */
export let tableHeadings: Buffer
export let medalHeadings: Buffer

export function useCatalogue(first: Buffer, ofTables: Buffer, ofMedals: Buffer): void {
  firstTables = first
  tableHeadings = ofTables
  medalHeadings = ofMedals
}

export function useGames(all: Game[]): void {
  games = all
}

export function showGame(index: number): void {
  shownGame = index
  if (HAS_OWN_PALETTES) usePalettes(games[index].palettes)
}

export function medalCount(game: number): number {
  return games[game].medals?.[MEDAL_COUNT_AT] | 0
}
