// Packs the list of games for the shell. Saves are keyed by the names of a game and its modes, so that they
// outlast a change to the games in an image.
import { WIDTH } from "../engine/graphics/display"
import { Font, hasGlyph, textWidth } from "./font"
import { packItems } from "./medals"
import { centred, scene } from "./scene"
import { MENU_FONT, TABLE_HEADING_Y, TITLE_Y } from "./theme"

export interface Listing {
  name: string
  title: string
  modes: string[]
}

const KEY_CHARACTERS = 13
const HASH_DIGITS = 4

/** A name that cannot be a key as it is ends in a hash of all of it. */
export function recordKey(name: string): string {
  const letters = name.split("")
  const plain = letters.filter((letter) => letter >= " " && letter <= "~").join("")
  if (plain === name && name.length <= KEY_CHARACTERS) return name
  const hash = letters.reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) & 0xffff, 0)
  return plain.slice(0, KEY_CHARACTERS - HASH_DIGITS) + Buffer.from([hash >> 8, hash & 255]).toString("hex")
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
export function packCatalogue(games: Listing[]): [Buffer[], Buffer, Buffer[], Buffer[], Buffer] {
  const gameNames = games.map(({ name }) => name)
  const tableNames = games.flatMap(({ name, modes }) => modes.map((mode) => `${name}/${mode}`))
  const medalNames = gameNames.map((name) => `+${name}`)
  const names = gameNames.concat(tableNames, medalNames)
  const keys = names.map(recordKey)
  keys.forEach((key, index) => {
    const first = keys.indexOf(key)
    if (first < index) throw new Error(`${names[first]} and ${names[index]} would share a save; rename one`)
  })
  const keyOf = (name: string): Buffer => Buffer.from(recordKey(name))
  return [
    gameNames.map(keyOf),
    Buffer.from(games.map(({ name, modes }) => tableNames.indexOf(`${name}/${modes[0]}`))),
    tableNames.map(keyOf),
    games.flatMap(({ title, modes }) => modes.map((mode) => heading(title, mode))),
    Buffer.from(packItems(games.flatMap(({ title }, at) => [keyOf(medalNames[at]), medalsHeading(title)]))),
  ]
}
