import { HEIGHT, Medals, WIDTH } from "pocket-arcade/assets"

export const CLEAN_TRUCKS = 5
export const JAMS = 10
export const CRAZY_TRUCKS = 12
export const EXTREME_TRUCKS = 10
export const SHIFT_POINTS = 3000
export const FLAWLESS_TRUCKS = 32

// They are all earned while a truck is away, so the notice hides nothing that moves.
const medals = new Medals(WIDTH / 2, HEIGHT - 7)
export const FIRST_LOAD = medals.add("FIRST LOAD", "FILL A TRUCK")
export const STEADY_HANDS = medals.add("STEADY HANDS", `FILL ${CLEAN_TRUCKS} TRUCKS, NO BREAKAGE`)
export const COMEBACK = medals.add("COMEBACK", "ON YOUR LAST LIFE, WIN ONE")
export const MECHANIC = medals.add("MECHANIC", `FREE ${JAMS} JAMS, FILL A TRUCK`)
export const TOPSY_TURVY = medals.add("TOPSY-TURVY", `FILL ${CRAZY_TRUCKS} TRUCKS ON CRAZY`)
export const EXPRESS = medals.add("EXPRESS", `FILL ${EXTREME_TRUCKS} TRUCKS ON EXTREME`)
export const OVERTIME = medals.add("OVERTIME", `FILL A TRUCK AT ${SHIFT_POINTS} POINTS`)
export const KID_GLOVES = medals.add("KID GLOVES", `FILL ${FLAWLESS_TRUCKS} TRUCKS, NO BREAKAGE`)
export const MEDALS = medals.pack()
