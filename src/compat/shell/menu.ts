export * from "../../shell/menu"
export { choose, menu, nextPress, openPage, showHelp, stepIndex, wait } from "../../shell/menu"
