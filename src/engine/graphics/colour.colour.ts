/** The palette, for drawing calls. On a mono panel `Black` and `Navy` are dark, and the others lit. */
export enum Colour {
  Black,
  White,
  Navy,
  Blue,
  Cyan,
  Tree,
  Green,
  Yellow,
  Orange,
  Red,
  Pink,
  Violet,
  Umber,
  Sand,
  LightGrey,
  DarkGrey,
}
