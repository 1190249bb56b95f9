export const ABOUT = {
  title: "Pooled",
  levels: 6,
  scenes: [
    { name: "waves", mode: "classic" },
    { name: "boss", mode: "classic", level: 6 },
  ],
}
