/** From back to front. */
export enum Slot {
  Machine = 1,
  Truck,
  Door,
  Boss,
  Speech,
  Switch,
  RightWorker,
  LeftWorker,
  /** A package's slot is this plus its number, from 1 to `MAX_PACKAGES`. */
  BeforePackages = 8,
  Card = 25,
}
