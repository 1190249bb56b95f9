export * from "../../engine/screen"
export { clearScreen, setPlayerSlots } from "../../engine/screen"
