// The bosses. Each is drawn as its left half.
import { mirror, recolour, rowsOf } from "pocket-arcade/assets"

const whole = (half: string): string =>
  rowsOf(half)
    .map((row) => row + mirror(row))
    .join("\n")

// The Kiln: a brick oven with a temper. E is its eye and M its mouth.
const KILN = whole(`
  ....dddd........
  ....dlld........
  ....dlld..uuuuuu
  ..uuuuuuuurrrurr
  .urrrurrrurrrurr
  .uuuuuuuuuuuuuuu
  urrurrrurrrurrru
  urrukkkurrrurrru
  uuuukkkkkkuuuuuu
  urrrkEEEkkkkrurr
  urrrkEEEEEkkrurr
  uuuuukEEkkEkuuuu
  urrurrkEkkEkrrru
  urrurrrkkkkrrrru
  uuuuuuuuuuuuuuuu
  urrrurkkkkkkkkkk
  urrrukwwMwwMMwwM
  uuuuukMwMMwMMMwM
  urrurkMMMMMMMMMM
  urrurkMMwMMMwMMM
  .ddddddddddddddd
  .dlld.....dlld..`)
/** Calm, about to drop a bomb, and hurt. */
export const KILN_POSES = [
  recolour(KILN, "EM", "wu"),
  recolour(KILN, "EMr", "yyo"),
  recolour(KILN, "EMruk", "kkwlb"),
]

const WASP = whole(`
  ..........ll....
  .cc.........l...
  cwwcc.......l...
  cwwwwc.....yyyyy
  cwwcwwc...yyyyyy
  .cwwcwwc.ykkkyyy
  .cwwwcwwcykwrkyy
  ..cwwwcwcykrrkyy
  ...ccwwwcyykkyyy
  .....ccccc.yyykk
  ...ccwwwwckkkkkk
  ..cwwwwcckkkkkkk
  ..cwwcc.yyyyyyyy
  ...cc..oyyyyyyyy
  .......kkkkkkkkk
  .....l.kkkkkkkkk
  ....l...oyyyyyyy
  ....l....oyyyyyy
  ..........kkkkkk
  ...........kkkkk
  .............ooo
  ...............w`)

const SQUID = whole(`
  ..............pp
  ............pppp
  .........ppppwpp
  .......ppppppwpp
  ........vvpppppp
  ..........pppppp
  .........ppppppp
  ........pppppppp
  ........ppwwwwpp
  .pp.....pwwwkkpp
  p..p....pwwwkkpp
  p.......vpwwwwpp
  p.......vppppppp
  pp.....pvvpppppk
  .ppp.ppppvppvppk
  ..ppppp.pp.pp.pp
  ....v..pp..pp.pp
  ......pp..pp..pp
  ..p..pp...pp..pv
  ..pppp...pp...pv
  ...vv..p.pv...pv
  .......vvv....v.`)

const WARDEN = whole(`
  .............rrr
  ...........rrrrr
  ..........r..urr
  ..........llllll
  ........llwwllll
  .......llwllllll
  .......lllllllll
  ..sss..lkkkkkkkk
  .sssss.lkkyykkkk
  .ssssu.lkkyykkkl
  .sssu..llllllkkl
  ..rrrr.lllklllll
  ..rrrrrlllklklkl
  ..rrrrrrllllllll
  ..urrrrrrkkkkkkk
  wwwwwwwwwwwwwwww
  wlllllllllllllyy
  lklllklllklllyyr
  llllllllllllllyy
  kllllllllllllllo
  .kkkllkkkllkkkll
  ....ll...ll...ll`)

const SAUCER = whole(`
  .............ccc
  ...........ccnnn
  ..........cwnngg
  .........cwnnggg
  .........cnngkkg
  ........cnnngkwg
  ........cnnnnggg
  ........cnnnnngg
  ......llllllllll
  ...lllwwwwwwwwww
  .lllllllllllllll
  llyyllllyyllllyy
  llyyllllyyllllyy
  dlllllllllllllll
  .ddddddddddddddd
  ...ddvvvvvvvvvvv
  ......vvvvvvvvvv
  .......l..dddddd
  ......l.....drrr
  ......l.....drpp
  .....lll.....ddd
  ................`)

/** In the order of `Boss`. */
export const TOUR_BOSSES = [WASP, SQUID, WARDEN, SAUCER]
