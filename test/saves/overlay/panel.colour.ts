export { panel } from "./hardware/tft"
