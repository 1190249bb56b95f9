// One of each kind of sprite. The last two are outlined.
export const PICTURES = [
  "rrrr\nrkkr\nrrrr",
  ".y.\nyyy\n.y.",
  "..gg..b\n.gkwg.b\ngwwkggb\n.gggg.b\n..g....",
  "c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.c.w\n.o.o.o.o.o.o.o.o.o.o.o.o.o.o.o.o.o.o.o.ok",
  "pv\nvp\np.\n.v\npv\nvp\np.\n.v\npv\nvp\np.\n.v\npv\nvp\np.\n.v\npv\nvp\np.\n.v\npv\nvp\np.\n.v\npv\nvp\nkw",
  "w....\n.w...\n..k..\n...w.\n.s..w",
  "ww\nwk",
]
export const OUTLINED = 2
