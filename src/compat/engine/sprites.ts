export * from "../../engine/sprites"
export { hide, painters, place, placeBox, refresh, waitingSlots } from "../../engine/sprites"
