// Turns a game's own colours to lit and dark. A fixed threshold would lose a dark sprite or a pale tileset whole, so the
// threshold is chosen for the pictures at hand. The console's letters keep their meaning.
import { PIXEL_BITS } from "../engine/graphics/display"
import { plot, rowsOf } from "./art"
import { DARK_LETTERS, TRANSPARENT } from "./colours"
import { lightness, ownColour } from "./own-colours"
import { colour } from "./palette"

const [DARK, LIT] = ["k", "w"]
/** A sprite of one colour is lit unless it is about this dark. */
const DARKEST_LIT_SPRITE = 0.35
const MIDDLE_LIGHTNESS = 0.5
const AROUND = [-1, 0, 1]

const isOwn = (letter: string): boolean => ownColour(letter) !== undefined
const shadeOf = (letter: string): number => lightness(ownColour(letter))
const shadesOf = (art: string): number[] => [...new Set(art)].filter(isOwn).map(shadeOf)

/** The lightness that best parts some shades in two (Otsu's method). Pixels are not counted, so frames agree. */
function thresholdOf(shades: number[]): number | undefined {
  const sorted = shades.toSorted((a, b) => a - b)
  const total = sorted.reduce((sum, shade) => sum + shade, 0)
  let best = { spread: 0, threshold: undefined as number }
  for (let count = 1, sum = sorted[0]; count < sorted.length; sum += sorted[count++]) {
    const rest = sorted.length - count
    const spread = count * rest * ((total - sum) / rest - sum / count) ** 2
    if (spread > best.spread) best = { spread, threshold: sorted[count] }
  }
  return best.threshold
}

function convert(art: string, isLit: (shade: number) => boolean): string {
  return art.replace(/[^\s.]/g, (letter) => {
    if (isOwn(letter)) return isLit(shadeOf(letter)) ? LIT : DARK
    return letter === "#" ? LIT : letter
  })
}

const countDark = (art: string): number => [...art].filter((letter) => DARK_LETTERS.includes(letter)).length
const countLit = (art: string): number => art.replace(/[\s.]/g, "").length - countDark(art)
const isBlank = (art: string): boolean => !countDark(art) || !countLit(art)

/** Lights the edge of a sprite's thick dark parts, which would not show on a dark screen. A thin outline stays dark. */
function withLitEdges(art: string, beyond = TRANSPARENT): string {
  const rows = rowsOf(art)
  const at = (x: number, y: number): string => rows[y]?.[x] ?? beyond
  const isLit = (letter: string): boolean => letter !== TRANSPARENT && !DARK_LETTERS.includes(letter)
  return plot(rows[0].length, rows.length, (x, y) => {
    const isEdge = [at(x - 1, y), at(x + 1, y), at(x, y - 1), at(x, y + 1)].includes(TRANSPARENT)
    const isNearLight = AROUND.some((dy) => AROUND.some((dx) => isLit(at(x + dx, y + dy))))
    return at(x, y) !== TRANSPARENT && isEdge && !isNearLight ? LIT : at(x, y)
  })
}

export const hasOwnColours = (art: string): boolean => shadesOf(art).length > 0

/** Whether most of a picture in the game's own colours would be lost on black. In mono it is lit instead. */
export function isTooDarkForBlack(art: string): boolean {
  const shown = convert(art, (shade) => shade >= DARKEST_LIT_SPRITE)
  return PIXEL_BITS > 1 && hasOwnColours(art) && countDark(shown) > 2 * countLit(shown)
}

/** Pictures that are made together share a threshold. One that this leaves blank takes its own. */
export function spritesInMono(pictures: string[]): string[] {
  const shared = thresholdOf(shadesOf(pictures.join(""))) ?? DARKEST_LIT_SPRITE
  return pictures.map((art) => {
    if (!hasOwnColours(art)) return art
    const isSolid = !art.includes(TRANSPARENT)
    const first = convert(art, (shade) => shade >= shared)
    const own = thresholdOf(shadesOf(art)) ?? (isSolid || countLit(first) ? shared : 0)
    const result = isBlank(first) ? convert(art, (shade) => shade >= own) : first
    return isSolid ? result : withLitEdges(result)
  })
}

/** A tile that the shared threshold leaves blank keeps its tone, and shows its rarer shades as marks on it. */
function marked(art: string, blank: string): string {
  const isLit = countLit(blank) > 0
  // A backdrop in one of the console's colours stays, so then the tile's own pixels are the marks.
  if (/[\w#]/.test(art)) return convert(art, () => !isLit)
  const own = thresholdOf(shadesOf(art))
  if (own === undefined) return blank
  const upright = convert(art, (shade) => shade >= own)
  return countLit(upright) >= countDark(upright) === isLit ? upright : convert(art, (shade) => shade < own)
}

/** Dots, closer with each `rank` from 1. */
function dotted(blank: string, rank: number): string {
  const rows = rowsOf(blank)
  const isDot = (x: number, y: number): boolean =>
    [y % 4 === 1 && x % 4 === 1, y % 2 === 1 && (x + y) % 4 === 2, y % 2 === 1 && x % 2 === 1][
      Math.min(rank, 3) - 1
    ]
  const dot = colour(rows[0][0]) ? DARK : LIT
  return plot(rows[0].length, rows.length, (x, y) => (isDot(x, y) ? dot : rows[y][x]))
}

/** Returns them laid on the backdrop. Plain tiles of different colours that would look alike are told apart by dots. */
export function tilesInMono(pictures: string[], backdrop: string): string[] {
  const onBackdrop = (art: string): string => art.replaceAll(TRANSPARENT, backdrop)
  const solids = pictures.map(onBackdrop)
  const shared = thresholdOf(shadesOf(solids.join(""))) ?? MIDDLE_LIGHTNESS
  const split = (art: string): string => convert(art, (shade) => shade >= shared)
  const plainShades = shadesOf(solids.filter((art) => new Set(art.replace(/\s/g, "")).size === 1).join(""))
  return pictures.map((art, index) => {
    const solid = solids[index]
    const first = split(solid)
    if (!hasOwnColours(solid)) return first
    if (!isBlank(first)) {
      const isOnDark = !countLit(split(backdrop)) && hasOwnColours(art)
      return isOnDark ? split(onBackdrop(withLitEdges(split(art), DARK))) : first
    }
    const result = marked(solid, first)
    if (!isBlank(result)) return result
    const [shade] = shadesOf(solid)
    return dotted(
      result,
      plainShades.filter((other) => (shade >= shared ? other > shade : other < shade)).length,
    )
  })
}
