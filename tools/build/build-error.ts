import { UserError } from "../../sim/errors/user-error"

/** Lines and columns count from 1. */
export interface Place {
  file: string
  line?: number
  column?: number
}

/** Something wrong in the source. */
export interface Fault extends Place {
  message: string
}

export class BuildError extends UserError {
  readonly faults: Fault[]

  constructor(...faults: Fault[]) {
    const lines = faults
      .toSorted(
        (a, b) =>
          a.file.localeCompare(b.file) || (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0),
      )
      .map(
        ({ file, line, column, message }) => `${[file, line, column].filter(Boolean).join(":")}: ${message}`,
      )
    super(`the program does not compile\n${[...new Set(lines)].join("\n")}`)
    this.faults = faults
  }
}
