import { Action, MAX_LEVEL, REVISION } from "../rules/constants"

export const ABOUT = {
  title: "Haystack",
  modes: ["solo", "rush", "coop", "versus"],
  modeTitles: { coop: "Co-op" },
  levels: MAX_LEVEL,
  twoHandedModes: ["coop", "versus"],
  twoHandedPages: ["help", "two-players"],
  sideNames: ["P1", "P2"],
  revision: REVISION,
  scratch: "tallyChanged nearField farField firstFarmer secondFarmer",
  state: {
    // The three numbers are constants that revision 1 hashes.
    1: "breakTicks farmers fields level lives mode roundTicks score stoppedFor target 24 22 90",
    2: "revision .card .timerAt .crownBonus",
  },
  actionNames: [
    [Action.Push2, "Move, and push the basket to unload"],
    [Action.Unload | Action.Unload2, "Unload"],
  ],
  scenes: [
    { name: "play", mode: "solo", level: 4 },
    { name: "play", mode: "rush" },
    { name: "play", mode: "coop", level: 4, kind: "two-players" },
    { name: "play", mode: "versus", kind: "two-players" },
    { name: "full sky", mode: "solo", level: 15, stage: 1 },
    { name: "full sky and two leaning stacks", mode: "coop", level: 15, stage: 2 },
    { name: "two full skies and two leaning stacks", mode: "versus", stage: 2 },
  ],
}
