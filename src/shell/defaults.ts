// The functions that a game gets when it leaves them out. tools/build/link/complete-game.ts uses these by name.
import { newRun } from "../engine/game"
import { Outcome } from "../engine/rules/outcome"
import { clearScreen } from "../engine/graphics/screen"
import { showNumber } from "../engine/graphics/text"
import { BACK } from "./choices"
import { menu, openPage, showHelp } from "./menu"

export function ignore(): void {}

export function zero(): number {
  return 0
}

export function clearToBlack(): void {
  clearScreen(0)
}

/** The game's help if it wrote any, and then its modes if it has several. */
export async function chooseRun(help: Buffer[] | undefined, modePage: Buffer): Promise<number> {
  while (!help || (await showHelp(help))) {
    const mode = modePage.length ? await menu(modePage, 0) : 0
    if (mode !== BACK) return newRun(mode, 1, 0)
    if (!help) break
  }
  return BACK
}

export function showEndPage(outcome: Outcome, score: number, pages: Buffer[], scoreField: number): void {
  openPage(pages[outcome === Outcome.Victory ? 1 : 0])
  showNumber(scoreField, score)
}
