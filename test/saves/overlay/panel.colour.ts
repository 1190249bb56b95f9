export { panel } from "./hardware/st7735"
