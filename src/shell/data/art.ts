import { Sheet } from "../../pack/sheet"

/** With no game running there are only the sprites that every sheet has. */
export const SHELL_SPRITES = new Sheet().pack()
