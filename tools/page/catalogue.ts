import type { Catalogue } from "../../sim/page/delivery"
import { UserError } from "../../sim/errors/user-error"
import { isBoardFile, loadBoard } from "../boards/load"
import { readManifest } from "../manifest"

/** The id of a board that was given as a file. No board in a manifest has a dot in its name. */
const OWN_BOARD_ID = "own.board"

/** The boards that the page offers: the manifest's, and a maker's own file if `chosen` is one. */
export class BoardChoice {
  constructor(readonly chosen?: string) {}

  get ownFile(): string | undefined {
    return this.chosen && isBoardFile(this.chosen) ? this.chosen : undefined
  }

  catalogue(): Catalogue {
    const { boards, defaultBoard } = readManifest()
    const ids = this.ownFile ? [OWN_BOARD_ID, ...boards] : boards
    return {
      boards: ids.map((id) => ({ id, title: this.titleOf(id) })),
      defaultBoard: this.ownFile ? OWN_BOARD_ID : (this.chosen ?? defaultBoard),
    }
  }

  /** What `loadBoard` takes for one of the catalogue's ids. */
  source(id: string): string {
    return id === OWN_BOARD_ID ? this.ownFile! : id
  }

  /** A faulty file must not hide the other boards. Choosing it shows the fault. */
  private titleOf(id: string): string {
    try {
      const { title } = loadBoard(this.source(id))
      return id === OWN_BOARD_ID ? `${title} (your file)` : title
    } catch (error) {
      if (error instanceof UserError) return this.source(id)
      throw error
    }
  }
}
