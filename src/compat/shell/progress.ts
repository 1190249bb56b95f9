export * from "../../shell/progress"
export { highestLevel, reachLevel } from "../../shell/progress"
