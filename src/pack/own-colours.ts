// Colours beyond the console's 16. Each gets a letter of its own, so that all that works on typed art works on them.
import { LETTERS, PALETTE_RGB } from "./colours"

/** From here to the surrogates no character is a space, has a case, or pictures a button. */
const FIRST_OWN_LETTER = 0x3400
/** Past this many, colours are rounded to 4 bits a channel, so that the letters never run out. */
const MAX_EXACT_COLOURS = 32768
export const HEX_COLOUR = /#[0-9a-f]{6}/i

const letters = new Map<number, string>()
const colours: number[] = []

export const channelsOf = (rgb: number): number[] => [rgb >> 16, (rgb >> 8) & 255, rgb & 255]
export const joinChannels = ([red, green, blue]: number[]): number => (red << 16) | (green << 8) | blue

function rounded(rgb: number, levels: number[]): number {
  const round = (value: number, top: number): number =>
    Math.round((Math.round((value * top) / 255) * 255) / top)
  return joinChannels(channelsOf(rgb).map((value, at) => round(value, levels[at])))
}

/** The nearest that a panel's 5, 6 and 5 bits can show. The console's colours stay as they are. */
export const panelsNearest = (rgb: number): number =>
  PALETTE_RGB.includes(rgb) ? rgb : rounded(rgb, [31, 63, 31])

export function ownLetter(rgb: number): string {
  const shown = colours.length < MAX_EXACT_COLOURS ? panelsNearest(rgb) : rounded(rgb, [15, 15, 15])
  if (!letters.has(shown)) letters.set(shown, String.fromCharCode(FIRST_OWN_LETTER + colours.push(shown) - 1))
  return letters.get(shown)!
}

/** The colour of a letter that `ownLetter` gave, and nothing for any other. */
export function ownColour(letter: string): number | undefined {
  return letter.length === 1 ? colours[letter.charCodeAt(0) - FIRST_OWN_LETTER] : undefined
}

/** The letter for `#rrggbb`. Anything else is taken to be a letter already. */
export function letterOf(name: string): string {
  return name?.length === 7 && HEX_COLOUR.test(name) ? ownLetter(parseInt(name.slice(1), 16)) : name
}

/** A console's letter as its place in the palette, or -1. */
export function slotOf(letter: string): number {
  return letter?.length === 1 ? LETTERS.indexOf(letter === "#" ? "w" : letter) : -1
}

/** Each channel as its share of full light. */
export function linear(rgb: number): number[] {
  return channelsOf(rgb).map((value) =>
    value < 11 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4,
  )
}

const seen = new Map<number, number[]>()

/** In Oklab, where distance is close to how unlike two colours look. */
function asSeen(rgb: number): number[] {
  if (!seen.has(rgb)) {
    const [red, green, blue] = linear(rgb)
    const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0514 * blue)
    const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue)
    const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue)
    seen.set(rgb, [
      0.2105 * long + 0.7936 * medium - 0.0041 * short,
      1.978 * long - 2.4286 * medium + 0.4506 * short,
      0.0259 * long + 0.7828 * medium - 0.8087 * short,
    ])
  }
  return seen.get(rgb)!
}

/** From 0 for black to 1 for white. */
export const lightness = (rgb: number): number => asSeen(rgb)[0]

/** The square of how unlike two colours look. */
export function difference(first: number, second: number): number {
  const other = asSeen(second)
  return asSeen(first).reduce((sum, value, at) => sum + (value - other[at]) ** 2, 0)
}

/** The place in `palette` of the colour that looks most like `rgb`. */
export function nearestIn(palette: number[], rgb: number): number {
  const differences = palette.map((other) => difference(rgb, other))
  return differences.indexOf(Math.min(...differences))
}
