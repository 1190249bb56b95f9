export * from "../../engine/rules/fixed"
export { clamp, FIXED_BITS, max, min, ONE } from "../../engine/rules/fixed"
