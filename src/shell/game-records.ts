// The records of the game that is open, which its own code reads and changes.
import { shownGame } from "./catalogue"
import { DEMO_PAGE } from "./data/pages"
import { PROGRESS } from "./data/record-kinds"
import { page } from "./menu"
import { heldRecord, loadRecord, records, releaseRecords } from "./records"

/** A bit for each kind that is loaded as a game opens. */
let gameKinds = 1 << PROGRESS

/** For a kind that few games use. */
export function loadWithGame(kind: number): void {
  gameKinds |= 1 << kind
}

export async function loadGameRecords(): Promise<void> {
  for (let kind = 0; gameKinds >> kind; kind++) {
    if (!((gameKinds >> kind) & 1)) continue
    releaseRecords(kind)
    await loadRecord(kind, shownGame)
  }
}

/** Absent in the demo, which plays games that are not open. */
export function gameRecord(kind: number): Buffer | undefined {
  if (!records) throw new Error("saves are not loaded yet at a file's top level")
  return page === DEMO_PAGE ? undefined : heldRecord(kind, shownGame)
}
