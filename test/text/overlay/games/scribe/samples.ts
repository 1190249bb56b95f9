export const ASCII = [
  " !\"#$%&'()*+,-./012345",
  "6789:;<=>?@ABCDEFGHIJK",
  "LMNOPQRSTUVWXYZ[\\]^_`a",
  "bcdefghijklmnopqrstuvw",
  "xyz{|}~←→↑↓♥×‖…",
]

/** What is drawn, and the plain text that it must look like. */
export const FOLDED = [
  ["CAFÉ OPEN", "CAFE OPEN"],
  ["cafe\u0301 nin\u0303o", "cafe nino"],
  ["Łódź șí Việt Øl", "Lodz si Viet Ol"],
  ["“It’s”\u00a0—\t♥\ufe0f❤", '"It\'s" - ♥♥'],
]

export const MARQUEE = "Wide words wander west, while many more make it much longer than any panel. ".repeat(
  3,
)

export const SPEECH =
  "Mara: Good evening, traveller! The old lighthouse has been dark for a week, and the café’s boats dare not " +
  "put out.\n\nBring me 3 jugs of oil.\nQuickly, please!\n\nAaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaargh, WHAT WAS THAT?"

export enum Sample {
  SmallAscii,
  BigAscii,
  Folded,
  Boxes,
  Marquee,
  Speech,
  Numbers,
}
