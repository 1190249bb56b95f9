// What falls, and what catches it.
import { block, centreOn, Font, lettering, overlay, plot, recolour, widthOf } from "pocket-arcade/assets"
import { WIDE_WIDTH } from "../rules/constants"
import { whole } from "./shapes"

const BALE = `
  .uuuuuuuuuuuu.
  uyyoyyyywyoyyu
  uywoyysyyyoysu
  usyoyyyyssoyyu
  uyyossyyyyosyu
  uysoyyysyyoyou
  uoouoooooouoou
  .uuuuuuuuuuuu.`
const GOLD = `
  .wwwwwwwwwwww.
  wyyryywwyyryyw
  wyyrywwyyyrwyw
  wywrwwyyywryyw
  wwwrwyyywwryyw
  wwyryyywwyryyw
  wyyryywwyyryyw
  .wwwwwwwwwwww.`
const WIDE = plot(WIDE_WIDTH, 8, (x, y) => {
  if (x === 0 || x === WIDE_WIDTH - 1 || y === 0 || y === 7) return "u"
  if (x % 11 === 5) return "b"
  return y === 6 ? "o" : (x + 3 * y * y) % 7 < 2 ? "s" : "y"
})

const HEART = `
  .www...www.
  wrrrw.wrrrw
  wrpprwrrrrw
  wrprrrrrrrw
  wrrrrrrrrrw
  .wrrrrrrrw.
  ..wrrrrrw..
  ...wrrrw...
  ....wrw....
  .....w.....`
const TIMER = `
  ....ooo....
  .o..dod..o.
  ..ddwwwdd..
  .dwwwkwwwd.
  .dwwwkwwwd.
  dwwwwkwwwwd
  dwwwwkrrwwd
  dwwwwwwwwwd
  .dwwwwwwld.
  ..dwwwlld..
  ...ddddd...`
const BOOTS = `
  w..ttttt...
  ww.twwwt...
  wwwtgggt...
  .wwtgggt...
  ..wtgggt...
  ...tgggttt.
  ...tggggggt
  ..tggggggwt
  ..tgggggggt
  ..kkk.kkkkk`
const REVIVAL = `
  ...wwwww...
  ...wgggw...
  ...wgggw...
  wwwwgggwwww
  wgggggggggw
  wgggggggggw
  wtttgggtttw
  wwwwgggwwww
  ...wgggw...
  ...wtttw...
  ...wwwww...`
const SLOW = `
  .....w.....
  ...wpwpw...
  .wppwwwppw.
  wpppwwwpppw
  wpppwwwpppw
  w.w..y..w.w
  .....y.....
  .....y.....
  .....y.....
  ..y..y.....
  ...yy......`
const MUD = `
  .kk.....kk.
  kuuk.k.kuuk
  .kuukukuuk.
  ..kuuuuuk..
  kkuussuuukk
  uuusuuuuuuu
  kkuuuuuuukk
  .kuuukuuuk.
  kuuuk.kuuuk
  .kkk...kkk.`
const BUCKET = `
  ...kkkkk...
  ..k.....k..
  .k.......k.
  kkkkkkkkkkk
  kwwllllllld
  kkkkkkkkkkk
  .kwllllldk.
  .kwllllldk.
  .kdddddddk.
  ..kwllldk..
  ..kkkkkkk..`
const BOMB = `
  ........y.r
  ......ssoy.
  .....s..r.y
  ...dddd....
  ..dkkkkd...
  .dkwlkkkd..
  .dklkkkkd..
  .dkkkkkkd..
  .dkkkkkkd..
  ..dkkkkd...
  ...dddd....`

/** In the order of `Kind`. */
export const THINGS = [BALE, GOLD, WIDE, HEART, TIMER, BOOTS, REVIVAL, SLOW, MUD, BUCKET, BOMB]
/** The three bales, for Versus and for NEXT. */
export const SMALL_BALES = [
  `uuuuuuuu
   uyoyyoyu
   uwoysoyu
   uyoyyosu
   usosyoyu
   uyoyyoyu
   uouoouou
   uuuuuuuu`,
  `wwwwwwww
   wyryyryw
   wyrywryw
   wyrwwryw
   wyrwyryw
   wwryyryw
   wyryyryw
   wwwwwwww`,
  `uuuuuuuuuuu
   uybyybysbyu
   usbysbyybyu
   uobooboobou
   uuuuuuuuuuu`,
]

// The ends are painted, a colour for each player.
const BOARD = whole(`
  .uuuuuuuuuuuuuu
  uPPwsssswwsssss
  uPPssoossssssoo
  uPPoooooooooooo
  .uuuuuuuuuuuuuu`)
const SMALL_BOARD = whole(`
  PPssssss
  PPoooooo
  .uuuuuuu`)

/** The board, with its player's number on a tag at one end. */
function numbered(digit: string, tag: string, ink: string, x: number): string {
  const plate = centreOn(block(5, 7, tag), lettering(digit, Font.Small, ink))
  const board = overlay(block(widthOf(BOARD), 12, "."), recolour(BOARD, "P", tag), 0, 0)
  return overlay(board, plate, x, 5)
}

/** For one player, for each in Co-op, and for each in Versus. */
export const BOARDS = [
  recolour(BOARD, "P", "r"),
  numbered("1", "r", "w", 1),
  numbered("2", "w", "n", 24),
  recolour(SMALL_BOARD, "P", "r"),
  recolour(SMALL_BOARD, "P", "w"),
]

const wicker = (width: number): string => {
  const weave = plot(width, 16, (x, y) => {
    const inset = Math.max(0, (y - 5) >> 2)
    if (y < 3 || x < inset || x >= width - inset) return "."
    if (y === 3 || y === 6 || y === 15 || x === inset || x === width - 1 - inset) return "u"
    return y < 6 ? "s" : ((x >> 1) + (y >> 1)) & 1 ? "o" : "u"
  })
  const straw = plot(width - 4, 3, (x, y) => (y >= [2, 0, 1, 1, 0, 2, 1][x % 7] ? "y" : "."))
  return overlay(weave, straw, 2, 0)
}
/** The second is for Versus. */
export const BASKETS = [wicker(22), wicker(10)]

export const PUFFS = [
  `.............
   ......w......
   ...y..w..y...
   ....ywwwy....
   ....wwwww....
   .wwwwwywwwww.
   ....wwwww....
   ....ywwwy....
   ...y..w..y...
   ......w......
   .............`,
  `......y......
   .o....y....o.
   ..y.......y..
   .............
   .............
   yy.........yy
   .............
   .............
   ..y.......y..
   .o....y....o.
   ......y......`,
]

const LIFE = `
  .rr.rr.
  rprrrrr
  rrrrrrr
  .rrrrr.
  ..rrr..
  ...r...`
/** Lost, and held. Each covers the other. */
export const LIVES_ART = [recolour(LIFE, ".rp", "ndd"), recolour(LIFE, ".", "n")]
