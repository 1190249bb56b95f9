// The Tour's walls: six to a world, of which the last is its boss's and leaves the top of the field to it.
// Besides the letters of levels.ts: g, y, o, p and w are one-hit bricks in green, yellow, orange, pink and white,
// and their capitals take two hits. V is a stem, A is armour and @ is a portal, of which a wall has two or none.

export const WORLD_NAMES = ["THE ORCHARD", "THE REEF", "THE CASTLE", "OUTER SPACE"]

/** `tip` is shown at each serve, in place of the name. */
export const TOUR: { name: string; tip?: string; wall: string }[] = [
  {
    name: "CHERRIES",
    tip: "CUT A STEM TO DROP ITS FRUIT",
    wall: `
      .gggggggg.
      ggGggggGgg
      ..V....V..
      .ppp..ppp.
      .PwP..PwP.
      .PPP..PPP.
      ..p....p..`,
  },
  {
    name: "THE BIG APPLE",
    wall: `
      ...gV.....
      ..ooo.oo..
      .owoOOOOO.
      .owoOOOOO.
      .oooOOOOO.
      ..OOOOOO..
      ...o..o...`,
  },
  {
    name: "BUTTERFLY",
    wall: `
      PP.V..V.PP
      Ppp.22.ppP
      PyPp33pPyP
      .ppp22ppp.
      ..oo22oo..
      .oYo..oYo.
      .oo....oo.`,
  },
  {
    name: "THE VINEYARD",
    wall: `
      gggggggggg
      .V..gg..V.
      .3..gg..3.
      222.VV.222
      222.33.222
      .2.2222.2.
      ....22....`,
  },
  {
    name: "BEEHIVE",
    wall: `
      ggggVVgggg
      g..yyyy..g
      ..OOOOOO..
      .yyyRRyyy.
      .OOOXXOOO.
      .yyy..yyy.
      ..SO..OS..`,
  },
  {
    name: "THE WASP",
    tip: "THE WASP: AIM AHEAD OF IT",
    wall: `
      ..........
      ..........
      ..........
      ..........
      gVg....gVg
      .yy.VV.yy.
      ....oo....`,
  },
  {
    name: "GOLDFISH",
    tip: "THE CURRENT BENDS YOUR SHOT",
    wall: `
      ....oo....
      O..ooooo.w
      OOoYoYoWo.
      .OoYoYoooo
      OOoYoYooo.
      O..ooooo.w
      ....oo....`,
  },
  {
    name: "JELLYFISH",
    wall: `
      ..PPPPPP..
      .PppppppP.
      Ppp3pp3ppP
      PPPPPPPPPP
      .w.w..w.w.
      w..w..w..w
      .w..ww..w.`,
  },
  {
    name: "THE CRAB",
    wall: `
      o.o....o.o
      OOO.WW.OOO
      .o..33..o.
      .oOOOOOOo.
      ..OOXXOO..
      oooOOOOooo
      o.o....o.o`,
  },
  {
    name: "SUBMARINE",
    wall: `
      ....SS....
      ....YY...w
      O.yyyyyyy.
      OYy3y3y3yY
      OYyyyyyyyY
      O.YYXYYYY.
      ..S....S..`,
  },
  {
    name: "THE PEARL",
    wall: `
      .p.pppp.p.
      ppPPPPPPpp
      pP......Pp
      p3..RR..3p
      p3..WW..3p
      ppPPPPPPpp
      .SppppppS.`,
  },
  {
    name: "THE SQUID",
    tip: "THE SQUID: IT DIVES WHEN HIT",
    wall: `
      ..........
      ..........
      ..........
      ..........
      p..g..g..p
      pp.g..g.pp
      ..........`,
  },
  {
    name: "THE GATE",
    tip: "HIT ARMOUR FROM SIDE OR TOP",
    wall: `
      ..........
      W.W.WW.W.W
      wwwwwwwwww
      w2w2RR2w2w
      wwww..wwww
      .ww....ww.
      .AA....AA.`,
  },
  {
    name: "THE CROWN",
    wall: `
      Y...YY...Y
      yy..yy..yy
      yyy.PP.yyy
      yyyyyyyyyy
      y3yyRRyy3y
      .AAA..AAA.
      ..........`,
  },
  {
    name: "THE SWORD",
    wall: `
      ..Y.......
      ..ywwwwww.
      33yRWWWWWW
      33ywwwwwwA
      .AyAAA.AA.
      ..A.......
      ..........`,
  },
  {
    name: "THE DRAGON",
    wall: `
      ..p.p...gg
      .pp3pp.gYg
      ..ppp..ggg
      g.GGGGGg.X
      gggggggg.o
      .AyyyyyA.o
      ..A...A...`,
  },
  {
    name: "THE KEEP",
    wall: `
      W.W....W.W
      www.pp.www
      w3w.PP.w3w
      www2222www
      wXw2AA2wXw
      AAA....AAA
      ..........`,
  },
  {
    name: "THE WARDEN",
    tip: "THE WARDEN: HIT ITS SIDES",
    wall: `
      ..........
      ..........
      ..........
      ..........
      ....ww....
      ....AA....
      ..........`,
  },
  {
    name: "LIFT-OFF",
    tip: "IN ONE PORTAL, OUT THE OTHER",
    wall: `
      .@.PP.....
      ...ppp....
      oYwwwwwwP.
      YOw2ww2wPP
      oYwwwwwwP.
      ...ppp....
      ...PP...@.`,
  },
  {
    name: "RINGED PLANET",
    wall: `
      @..oooo..w
      ..oYYYYo..
      ..oooooo22
      2223333222
      22oooooo..
      ..oYYYYo..
      w..oooo..@`,
  },
  {
    name: "THE VAULT",
    wall: `
      333y@.y333
      yRyy..yyRy
      yyXyyyyXyy
      2222222222
      AAAAAAAAAA
      .....@....
      ..........`,
  },
  {
    name: "COMET",
    wall: `
      @.....www.
      .ooo.wwYww
      ..pppwYXYw
      2222.wYYYw
      .ppp.wwYww
      ooo..AwwwA
      ...@......`,
  },
  {
    name: "THE VISITOR",
    wall: `
      .G..@...G.
      ..gggggg..
      .g33gg33g.
      .g3WggW3g.
      .GggggggG.
      ..AGPPGA.@
      ...AAAA...`,
  },
  {
    name: "THE SAUCER",
    tip: "THE SAUCER: ITS BOMBS AIM",
    wall: `
      ..........
      ..........
      ..........
      @.........
      .2.2AA2.2.
      ........@.
      ..........`,
  },
]
