/** Something wrong in a board file. */
export interface Fault {
  /** The keys that lead to the field, such as `["display", "pins", "sck"]`. */
  path: string[]
  cause: string
  fix: string
}
