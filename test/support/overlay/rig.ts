/** The first two are those of `Outcome`. */
export enum Rig {
  GameOver = 1,
  Victory,
  RulesThrow,
  ViewThrows,
  ThrowsText,
}
