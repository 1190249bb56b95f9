import { MAX_PACKAGES } from "../rules/constants"

const MODES = ["easy", "medium", "extreme", "crazy"]

export const ABOUT = {
  title: "Conveyor",
  modes: MODES,
  twoHandedModes: MODES,
  arrayPools: [{ name: "packages", countedIn: "inPlay", capacity: MAX_PACKAGES }],
  scenes: [
    ...MODES.map((mode) => ({ name: "play", mode })),
    { name: "full load of packages", mode: "extreme", stage: 1 },
    { name: "trucks leaving", mode: "extreme", stage: 2 },
    { name: "packages breaking", mode: "extreme", stage: 3 },
  ],
}
