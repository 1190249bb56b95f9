export const BURST_EVENTS = 100

export enum View {
  Nothing,
  Burst,
  Backwards,
  FullOfShapes,
  TooManyShapes,
  SpriteAfterLast,
  NegativeSprite,
  MissingSprite,
  PaintedSprite,
  RowSprite,
  RectColour,
  PlateColour,
  ScreenColour,
  Level,
  Mode,
  Option,
  ReadOnlyMap,
  PaletteNumbers,
  Wholes,
  Fractions,
}
