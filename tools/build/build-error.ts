import { UserError } from "../../sim/errors/user-error"

/** Something wrong in the source. Lines and columns count from 1. */
export interface Fault {
  file: string
  line?: number
  column?: number
  message: string
}

export class BuildError extends UserError {
  constructor(...faults: Fault[]) {
    const lines = faults.map(
      ({ file, line, column, message }) => `${[file, line, column].filter(Boolean).join(":")}: ${message}`,
    )
    super(`the program does not compile\n${lines.join("\n")}`)
  }
}
