export * from "../../pack/pads"
export { BUTTON_A, BUTTON_B, hints, PAD, TWO_PADS } from "../../pack/pads"
