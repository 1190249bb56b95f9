export * from "../../shell/settings"
export { showSettings } from "../../shell/settings"
