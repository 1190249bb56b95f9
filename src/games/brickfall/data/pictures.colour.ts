import {
  block,
  COVER_HEIGHT,
  COVER_LEFT,
  COVER_TOP,
  COVER_WIDTH,
  mirror,
  overlay,
  picture,
  plot,
  recolour,
  rect,
  times,
} from "pocket-arcade/assets"
import { ICONS } from "./icons"

// H is a brick's highlight, F its face and S its shade. The navy edge is the gap to the next.
const BRICK = `
  HHHHHHHHHHHHHHFn
  HFFFFFFFFFFFFFSn
  HFFFFFFFFFFFFFSn
  HFFFFFFFFFFFFFSn
  HFFFFFFFFFFFFFSn
  HFFFFFFFFFFFFFSn
  FSSSSSSSSSSSSSSn
  nnnnnnnnnnnnnnnn`
const brick = (shades: string): string => recolour(BRICK, "HFS", shades)

/** A dot for each hit that it can take, so that strength does not rest on colour alone. */
function dotted(art: string, dots: number, letter: string): string {
  const marks = times(dots, () => letter + letter).join("..")
  return overlay(art, `${marks}\n${marks}`, 8 - 2 * dots + 1, 3)
}

export const PLAIN_BRICKS = [brick("wgt"), dotted(brick("wcb"), 2, "b"), dotted(brick("pvd"), 3, "p")]
export const RAINBOWS = [0, 1, 2].map((phase) => {
  const stripes = plot(13, 5, (x, y) => "roygcv"[(((x + y) >> 1) + 2 * phase) % 6])
  return dotted(overlay(brick("wwl"), stripes, 1, 1), phase + 1, "k")
})
export const STEEL = overlay(
  brick("wld"),
  `d...w.......d
   ...w..w......
   ..w..w.......
   ....w........
   d...........d`,
  1,
  1,
)
export const EXPLODING = overlay(
  brick("oru"),
  `..y.y.y..
   ...yyy...
   yyyywyyyy
   ...yyy...
   ..y.y.y..`,
  3,
  1,
)
export const SHIELD = brick("you")
/** One-hit and two-hit bricks in green, yellow, orange, pink and white. */
export const TINTED_BRICKS = ["wgt", "wyo", "sou", "wpv", "wwl"].flatMap((shades) => [
  brick(shades),
  dotted(brick(shades), 2, shades === "wwl" ? "d" : shades[2]),
])
export const STEM = `
  ......suuk......
  .ggg..suuk..ggg.
  ggggg.suuk.ggggg
  .gggggsuukggggg.
  ...gggsuukggg...
  ......suuk......
  .....ssuuuk.....
  ....ssuuuuuk....`
/** Soft on top, with a spiked plate beneath. */
export const ARMOUR = `
  pppppppppppppprn
  prrrrrrrrrrrrrun
  prrrrrrrrrrrrrun
  wwwwwwwwwwwwwwwn
  llllllllllllllln
  lllnlllnlllnllln
  nlnnnlnnnlnnnlnn
  nwnnnwnnnwnnnwnn`
export const PORTAL = `
  ....cccccccc....
  ..ccvvvvvvvvcc..
  .cvvkkkppkkkvvc.
  cvvkkpkkkkpkkvvc
  cvvkkpkkkkpkkvvc
  .cvvkkkppkkkvvc.
  ..ccvvvvvvvvcc..
  ....cccccccc....`
/** It starts two pixels above and to the left of its brick. */
export const SIGHT = plot(19, 11, (x, y) => {
  const [across, down] = [Math.min(x, 18 - x), Math.min(y, 10 - y)]
  if (across >= 6 || down >= 4) return "."
  // White inside black shows on any brick, backdrop or boss.
  return "kwk."[Math.min(across, down)]
})

// The black edge keeps it apart from a capsule or a brick of its own colour.
const BALL = `
  ..kk..
  .kHFk.
  kHHFFk
  kFFFSk
  .kFSk.
  ..kk..`
/** Plain, Thru and Fireball. */
export const BALLS = ["wwl", "wcb", "yor"].map((shades) => recolour(BALL, "HFS", shades))

export function paddle(width: number): string {
  const body = plot(width, 5, (x, y) => (x > 0 && x < width - 1 ? ".wlld"[y] : "."))
  const tip = "....\n.ppp\nprrr\nrrrr\n.uuu"
  return overlay(overlay(body, tip, 0, 0), mirror(tip), width - 4, 0)
}

// Drawn over the paddle, for Grab and for Shooter.
export const glue = (width: number): string => plot(width - 4, 2, (x) => (x < 4 ? "." : "g"))
export const guns = (width: number): string =>
  plot(width, 1, (x) => ([1, 2].includes(Math.min(x, width - 1 - x)) ? "y" : "."))

// The black edge keeps it apart from a brick or a backdrop of its own colour.
const CAPSULE = `
  ..kkkkkkkkk..
  .kFFFFFFFFFk.
  kFFFFFFFFFFFk
  kFFFFFFFFFFFk
  kFFFFFFFFFFFk
  kFFFFFFFFFFFk
  kFFFFFFFFFFFk
  .kFFFFFFFFFk.
  ..kkkkkkkkk..`
/** For each `Power`: its colour and its icon's. The two that hinder are red. */
export const CAPSULES = ["gk", "rw", "ck", "rw", "vw", "sk", "yk", "ok"].map((shades, kind) =>
  overlay(recolour(CAPSULE, "F", shades[0]), recolour(ICONS[kind], "#", shades[1]), 4, 2),
)

export const BULLET = block(1, 4, "y")
export const BOMB = `
  .....syr
  ..wwsyry
  .wkkkkw.
  wklkkkkw
  wkkkkkkw
  wkkkkkkw
  .wkkkkw.
  ..wwww..`

export const BURSTS = [
  `................
   ...w..yyyy..w...
   ..yyywwwwwwyyy..
   .yywwwwwwwwwwyy.
   ..yyywwwwwwyyy..
   ...w..yyyy..w...
   ................
   ................`,
  `..y....oo....y..
   .oyy........yyo.
   ......y..y......
   yy..o......o..yy
   ......y..y......
   .oyy........yyo.
   ..y....oo....y..
   ................`,
  `o......u.......o
   ................
   ................
   ................
   u..............u
   ................
   ................
   .o......u.....o.`,
]

const at = (x: number, y: number, art: string): number[] => picture(COVER_LEFT + x, COVER_TOP + y, art)
const COVER_ROWS = ["pv", "wc", "wg", "yo"]
export const COVER_PARTS = [
  rect(COVER_LEFT, COVER_TOP, COVER_WIDTH, COVER_HEIGHT, "k"),
  ...COVER_ROWS.flatMap((shades, row) =>
    times(8, (column) => column)
      .filter((column) => row < 2 || Math.abs(column - 5) > row - 2)
      .flatMap((column) => [
        rect(COVER_LEFT + 16 * column, COVER_TOP + 8 * row, 15, 7, shades[1]),
        rect(COVER_LEFT + 16 * column, COVER_TOP + 8 * row, 15, 1, shades[0]),
      ]),
  ),
  at(80, 17, BURSTS[1]),
  at(79, 28, BALLS[0]),
  ...times(5, (step) =>
    rect(COVER_LEFT + 76 - 5 * step, COVER_TOP + 36 + 5 * step, 2, 2, step < 2 ? "c" : "b"),
  ),
  at(102, 42, CAPSULES[2]),
  at(30, 63, paddle(40)),
]
