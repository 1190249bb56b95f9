// The code that the build makes quicker, at the edges of what it may assume.
import { check } from "./check"

class Body {
  dead = false
  constructor(
    public x: number,
    readonly radius: number,
  ) {}
  hits(other: Body): boolean {
    return Math.abs(this.x - other.x) < this.radius + other.radius
  }
  move(by = 1): this {
    this.x += by
    return this
  }
  static far(): number {
    return 99
  }
}
class Shot extends Body {
  constructor(x: number) {
    super(x, 1)
  }
}
class Rock extends Body {
  constructor(x: number) {
    super(x, 5)
  }
  override move(): this {
    return super.move(-2)
  }
}
const shots = (): Shot[] => [0, 4, 7, 20].map((x) => new Shot(x))
const xs = (bodies: Body[]): string => bodies.map(({ x }) => x).join()

check("a method with constant fields", () => {
  const [shot, other, rock] = [new Shot(3), new Shot(6), new Rock(8)]
  return [shot.hits(rock), shot.hits(other), rock.hits(new Rock(17)), new Body(0, 2.5).hits(shot), Body.far()]
})
check("one target, and two", () => {
  const bodies: Body[] = [new Shot(1), new Rock(1)]
  for (const body of bodies) body.move().move()
  return [xs(bodies), new Rock(0).move().x, new Shot(0).move(3).x]
})
class Bell {
  ring(): string {
    return `class ${typeof this}`
  }
}
check("a method that one object replaces", () => {
  const [a, b] = [new Bell(), new Bell()]
  b.ring = () => "own"
  return [a.ring(), b.ring()]
})
check("a call on nothing stops before its arguments", () => {
  let calls = 0
  try {
    shots()[9].move(++calls)
  } catch (error) {
    return [error instanceof TypeError, calls]
  }
})
check("the receiver is read before the arguments", () => {
  let body: Body | undefined = new Shot(1)
  const first = body
  body.move((body = new Shot(50)).x)
  return [first.x, body.x]
})

abstract class Early {
  seen: string
  constructor() {
    this.seen = `${this.size()}`
  }
  abstract size(): number
}
class Late extends Early {
  width = 4
  size(): number {
    return this.width
  }
}
class Hasty {
  width?: number
  constructor(stops: boolean) {
    if (stops) return
    this.width = 4
  }
}
check("a constant field that is not set yet", () => {
  const [late, hasty] = [new Late(), new Hasty(true)]
  return [late.seen, late.size(), hasty.width, new Hasty(false).width]
})
const SETTINGS = { speed: 3, lives: 2, spare: 7 as number | undefined }
check("settings", () => {
  const before = SETTINGS.lives
  SETTINGS.lives++
  return [SETTINGS.speed * 2, before, SETTINGS.lives, SETTINGS.spare]
})

check("callbacks that use and change outer variables", () => {
  let [total, last] = [0, -1]
  const found: number[] = []
  for (const rock of [new Rock(0), new Rock(22), new Rock(50)]) {
    const list = [new Shot(0), new Shot(20)]
    list.forEach((shot, index) => {
      if (!shot.hits(rock)) return
      total += list.filter((other) => other !== shot && other.x + total > rock.x).length + 1
      last = index
    })
    found.push(list.findIndex((shot) => shot.hits(rock)))
  }
  return [total, last, found]
})
check("each scan, on objects", () => {
  const list = [new Shot(0), new Shot(4), new Shot(7), new Shot(20)]
  return [
    xs(list.filter(({ x }) => x % 2 === 0)),
    xs(list.filter((_, index) => index > 8)),
    list.filter(() => true) === list,
    list.find(({ x }) => x > 4)?.x,
    list.find(({ x }) => x > 40),
    list.some(({ x }) => x === 20),
    list.every(({ x }) => x < 20),
    list.every(({ dead }) => !dead),
  ]
})
check("each scan, on items that are false", () => {
  const list = [0, 0.5, null, "", false, 3]
  let visits = 0
  list.forEach(() => visits++)
  for (const item of list) if (!item) visits += 10
  return [
    visits,
    list.filter((item) => item !== 0.5),
    list.findIndex((item) => item === 3),
    list.filter((item) => item),
  ]
})
check("gaps among objects", () => {
  const list = [new Body(1, 1)]
  list[3] = new Body(4, 1)
  const copies = list.map(({ x }) => ({ x }))
  const pushed: { x: number }[] = []
  for (const copy of copies) pushed.push(copy)
  let turns = 0
  for (const body of list) turns += body ? 1 : 2
  for (const copy of pushed) turns += copy ? 10 : 20
  return [
    turns,
    xs(list.filter(() => true)),
    copies.some(({ x }) => x === 4),
    list.findIndex((body) => !body),
  ]
})
check("a callback that changes its array", () => {
  const list = [new Shot(1), new Shot(2)]
  const grow = (shot: Shot): boolean => list.push(new Shot(shot.x + 10)) > 0
  const kept = list.filter((shot) => grow(shot))
  const seen: number[] = []
  list.forEach((shot) => seen.push(shot.x + list.splice(-1).length))
  return [xs(kept), xs(list), seen]
})
check("a loop that changes its array", () => {
  let list = [new Shot(1), new Shot(2)]
  const seen: number[] = []
  for (const shot of list) {
    if (shot.x < 3) list.push(new Shot(shot.x + 2))
    if (shot.x === 3) list = []
    if (shot.x === 2) continue
    seen.push(shot.x)
  }
  return seen
})

class Queue {
  items = [1, 2, 3]
  count = 3
  drop(): void {
    this.items.pop()
  }
  sum(each: (queue: Queue) => void): number {
    let total = 0
    for (let at = 0; at < this.items.length; at++) {
      total += this.items[at]
      each(this)
    }
    return total
  }
}
check("a length that changes out of sight", () => [
  new Queue().sum(() => {}),
  new Queue().sum((queue) => queue.drop()),
  new Queue().sum((queue) => (queue.items = [5, 6])),
])
check("bounds that move, and one that does not", () => {
  const [grown, doubled, queue] = [[1], [1, 2, 3], new Queue()]
  for (let at = 0; at < grown.length; at++) if (at < 3) grown[at + 1] = at
  for (let at = 0; at < doubled.length; at++) doubled[at] *= 2
  const skipping = [1, 2]
  for (let at = 0; at < skipping.length; at++) if (++at < 4) skipping[at] = skipping[at + 1] = 7
  let turns = 0
  for (let at = 0; at < queue.count; at++)
    (queue as unknown as Record<string, number>)[["count"][0]] = (++turns % 3) + 1
  return [grown, doubled, skipping, turns]
})
check("a field that is read again after a store through another name", () => {
  const a = { x: 1, y: 2 }
  const change = (b: typeof a, key: "x" | "y"): number[] => {
    a.x = a.x + 1
    const first = a.x
    b.x = b.x * 5
    const second = a.x
    b[key] = 0
    return [first, second, a.x, a.y]
  }
  return [change(a, "x"), change({ x: 1, y: 1 }, "y"), change(a, "y")]
})
check("a method of the program's own that keeps its callback", () => {
  const later: (() => number)[] = []
  const clock = { every: (task: () => number) => later.push(task) }
  for (let at = 0; at < 3; at++) clock.every(() => at)
  return later.map((task) => task())
})
check("counters at the edge of their range", () => {
  const seen: number[] = []
  for (let at = 2147483646; at <= 2147483649; at++) seen.push(at % 7, at ? 1 : 0)
  for (let at = 5; at > -4.5; at -= 4) seen.push(at % 3)
  for (let at = 0.5; at < 2; at++) seen.push(at % 1)
  for (let at = 0; at < 9; at++) seen.push((at *= 1.5) % 2)
  return seen
})
check("a pool's items, when the loop replaces them", () => {
  const pool = { count: 3, items: [1, 2, 3] }
  const other = { count: 3, items: [1, 2, 3] }
  const seen: number[] = []
  for (let at = 0; at < pool.count; at++) {
    seen.push(pool.items[at])
    pool.items = [7, 8, 9]
  }
  for (let at = 0; at < other.count; at++) seen.push((other.items[at] += at))
  return seen
})
