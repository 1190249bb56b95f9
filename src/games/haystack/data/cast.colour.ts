// The farmers, in the order of characters.ts, each drawn as a left half with the hands up under the board.
import { mirror, overlay, recolour } from "pocket-arcade/assets"
import { whole } from "./shapes"

// H is a hand, A a sleeve and O the overalls.
const BODY = `
  HH......
  HH......
  HH......
  AA......
  AA......
  AA......
  AA......
  AA......
  AA......
  AA......
  AA......
  AA......
  AAA.....
  .AAA....
  .AAAAOAA
  ..AAAOAA
  ....OyOO
  ....OOOO
  ....OOOO
  ....OOOO`

// An eye is T over E, and squeezes shut into Q and E. M is the part of the mouth that opens.
const HEADS = [
  `.....yyy
   ....yyyy
   ....rrrr
   .yyyyyyy
   ..oooooo
   ...ssTss
   ..ssQEQs
   ..sssssp
   ...wswww
   ...wwwwM
   ....wwwM
   .....www`,
  `........
   .....ooo
   ..o.oooo
   .ooroooo
   oooooosa
   oo.ossss
   o..ssTss
   ...sQEQs
   ...pssss
   ...sssus
   ....sssM
   ......ss`,
  `..w.....
   ..w.....
   ..ww..kk
   ...wuuuk
   .uuuuuuu
   ..uuuTuu
   ...uQwQu
   ...uuuuu
   ...upppp
   ...ppkpp
   ...ppppM
   ....pppy`,
  `.......w
   ......ww
   ....wwww
   ...wwwww
   ...wwTww
   ...wQEQw
   ...wwwww
   ...pwooo
   ...woooo
   ...wwMMM
   ....wwoo
   .....www`,
]
/** For each: the hand's, sleeve's and overalls' colours; then T, Q and M as they are at rest. */
const COLOURS = ["srbksw", "spvksu", "ulrwup", "wybkwo"]

const figure = (character: number, squints: boolean): string => {
  const [hand, sleeve, overalls, eye, skin, mouth] = COLOURS[character].split("")
  const art = whole(overlay(BODY, HEADS[character], 0, 2))
  const face = squints ? skin + eye + "r" : eye + skin + mouth
  return recolour(art, "HAOaETQM", `${hand}${sleeve}${overalls}o${eye}${face}`)
}
export const FIGURES = HEADS.map((_, character) => figure(character, false))
/** Each farmer with eyes shut, shown on a catch, a cheer or a knock. */
export const SQUINTS = HEADS.map((_, character) => figure(character, true))

const STRIDE = `
  ....nnn..nnn....
  ...unnn..nnn....
  ..uuuu...nnn....
  .........uuuu...
  .........uuuuu..`
/** Standing, then the two steps of a walk. */
export const LEGS = [
  whole(`....nnn.
         ....nnn.
         ....nnn.
         ...uuuu.
         ..uuuuu.`),
  STRIDE,
  mirror(STRIDE),
]
