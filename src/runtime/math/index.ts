// Math's functions. None depends on a board's own library, whose last digits differ from Node's.
export * from "./arithmetic"
export * from "./inverse-trigonometry"
export { exp, log, log10, log2 } from "./logarithms"
export * from "./power"
export * from "./roots"
export * from "./trigonometry"
