import { Fields } from "../pack/scene"

export const FIELD = new Fields().add(100, 10, 3, "w", "k")
