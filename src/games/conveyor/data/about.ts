import { MAX_PACKAGES, REVISION } from "../rules/constants"

const MODES = ["easy", "medium", "extreme", "crazy"]

export const ABOUT = {
  title: "Conveyor",
  modes: MODES,
  twoHandedModes: MODES,
  twoHandedPages: ["help", "difficulty"],
  sideNames: ["Dot", "Gus"],
  revision: REVISION,
  state: {
    1: `beltOf boardedAt clock countAhead dueAt firsts inPlay jammedAt jammedBelt lasts nextBehind soonest
      speeds topBelt jamTicks nextJamAt troubledBelt
      breakTicks fallen fallenDistance nextPackAt packedAt stoppedFor ticks
      level lives load mode quota score workers`,
    2: "tuning .rides .dizzyUntil",
    3: "takesBack heldFloors chordTicks",
  },
  arrayPools: [{ name: "packages", countedIn: "inPlay", capacity: MAX_PACKAGES }],
  scenes: [
    ...MODES.map((mode) => ({ name: "play", mode })),
    { name: "full load of packages", mode: "extreme", stage: 1 },
    { name: "trucks leaving", mode: "extreme", stage: 2 },
    { name: "packages breaking", mode: "extreme", stage: 3 },
  ],
}
