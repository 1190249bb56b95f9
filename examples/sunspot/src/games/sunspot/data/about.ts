import { Button } from "pocket-arcade/rules"

// Level 6 is the boss. The scenes' kind tells `bench` that things move all over the screen.
export const ABOUT = {
  levels: 6,
  actionNames: [[Button.A, "Fire"]],
  scenes: [
    { name: "waves", mode: "classic", kind: "full-screen" },
    { name: "boss", mode: "classic", level: 6, kind: "full-screen" },
  ],
}
