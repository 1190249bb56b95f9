export const ABOUT = {
  title: "Natural",
  levels: 6,
  scenes: [
    { name: "waves", mode: "classic" },
    { name: "boss", mode: "classic", level: 6 },
  ],
}
