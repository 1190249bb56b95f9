export * from "../../engine/fixed"
export { clamp, FIXED_BITS, max, min, ONE } from "../../engine/fixed"
