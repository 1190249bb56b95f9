/** What the plug-in can call for a test. */
export enum Call {
  WriteSaved = 1,
  ReadSaved,
  ReachLevel,
  AwardMedal,
  ShowNumber,
}
