// Packs the list of games for the shell.
import { WIDTH } from "../engine/graphics/display"
import { Font, hasGlyph, textWidth } from "./font"
import { packItems } from "./medals"
import { centred, scene } from "./scene"
import { MENU_FONT, TABLE_HEADING_Y, TITLE_Y } from "./theme"

export interface Listing {
  name: string
  title: string
  modes: string[]
  modeTitles?: Record<string, string>
}

/** What players see of each mode. */
export function titlesOfModes({ modes, modeTitles = {} }: Pick<Listing, "modes" | "modeTitles">): string[] {
  return modes.map((mode) => (Object.hasOwn(modeTitles, mode) ? modeTitles[mode] : mode))
}

/** A long title is cut, so that the mode still shows. */
function heading(title: string, mode: string): Buffer {
  const letters = `${title}: ${mode}`.toUpperCase().split("")
  let words = letters.filter((letter) => hasGlyph(letter, MENU_FONT)).join("")
  while (textWidth(words, MENU_FONT) >= WIDTH) {
    const cut = Math.max(words.indexOf(": "), 1)
    words = words.slice(0, cut - 1) + words.slice(cut)
  }
  return scene(centred(TABLE_HEADING_Y, words, "c", MENU_FONT))
}

function medalsHeading(title: string): Buffer {
  const letters = [...title.toUpperCase()].filter((letter) => hasGlyph(letter, Font.Big))
  const words = (): string => `← ${letters.join("")} MEDALS →`
  while (textWidth(words(), Font.Big) >= WIDTH) letters.pop()
  return scene(centred(TITLE_Y, words(), "w", Font.Big))
}

/** The arguments of the shell's `useCatalogue`. */
export function packCatalogue(games: Listing[]): [Buffer, Buffer, Buffer] {
  const firstTables = [0]
  for (const { modes } of games) firstTables.push(firstTables.at(-1) + modes.length)
  return [
    Buffer.from(firstTables),
    Buffer.from(
      packItems(games.flatMap((game) => titlesOfModes(game).map((mode) => heading(game.title, mode)))),
    ),
    Buffer.from(packItems(games.map(({ title }) => medalsHeading(title)))),
  ]
}
