// See colour.colour.ts.

export enum Colour {
  Black,
  White,
  Navy = Black,
  Blue = White,
  Cyan = White,
  Tree = White,
  Green = White,
  Yellow = White,
  Orange = White,
  Red = White,
  Pink = White,
  Violet = White,
  Umber = White,
  Sand = White,
  LightGrey = White,
  DarkGrey = White,
}
