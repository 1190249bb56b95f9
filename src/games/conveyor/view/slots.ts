/** From back to front. */
export enum Slot {
  Machine = 1,
  Truck,
  Boss,
  Speech,
  Switch,
  RightArrow,
  LeftArrow,
  RightWorker,
  LeftWorker,
  /** A package's slot is this plus its number, from 1 to `MAX_PACKAGES`. */
  BeforePackages = 9,
  Card = 26,
}

/** Those that answer the buttons, and the card, which is too big to start on late in a frame. */
export const URGENT_SLOTS = (15 << Slot.RightArrow) | (1 << Slot.Card)
