export { panel } from "./hardware/oled"
