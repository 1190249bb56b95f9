export type { Fault } from "../json-file"
