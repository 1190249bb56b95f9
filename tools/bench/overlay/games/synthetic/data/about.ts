export const ABOUT = {
  title: "Synthetic",
  // In the order of `Mode` in game.ts.
  modes: ["draw-8", "draw-24", "scroll", "redraw"],
  state: "mode ticks",
  scenes: [
    { name: "8 sprites", mode: "draw-8", kind: "few-sprites" },
    { name: "24 sprites", mode: "draw-24", kind: "full-screen" },
    { name: "a scrolling background", mode: "scroll", kind: "full-screen" },
    { name: "a new screen in every frame", mode: "redraw", kind: "full-screen" },
  ],
}
