import { check } from "./check"

let one = 1

class Shape {
  static count = 0
  static readonly names: string[] = []
  static last: string
  static {
    Shape.names.push("block " + this.count)
  }
  static make(size: number) {
    return new this(size)
  }
  static describe(): string {
    return "shapes"
  }
  static get twice(): number {
    return this.count * 2
  }
  #secret = 7
  protected doubled: number
  onHit = () => this.size + this.#secret
  constructor(
    public size: number,
    readonly label = "shape",
  ) {
    Shape.count++
    this.doubled = size * 2
  }
  area(): number {
    return 0
  }
  describe(): string {
    return `${this.label} ${this.area()}`
  }
  get half(): number {
    return this.size / 2
  }
  set half(value: number) {
    this.size = value * 2
  }
  #bump(): number {
    return ++this.#secret
  }
  reveal(): number {
    return this.#bump()
  }
  static isOne(value: object): boolean {
    return #secret in value
  }
  toString(): string {
    return `<${this.size}>`
  }
}
class Square extends Shape {
  #secret = 100
  sides = this.size + 4
  override area(): number {
    return super.area() + this.size ** 2
  }
  override describe(): string {
    return [0].map(() => super.describe() + "!")[0]
  }
  override get half(): number {
    return super.half + this.#secret
  }
  override set half(value: number) {
    super.half = value + 1
  }
  static override describe(): string {
    return super.describe() + " with corners"
  }
}
class Cube extends Square {
  constructor(size: number) {
    super(size, "cube")
  }
  override area(): number {
    return 6 * super.area()
  }
}
class Plain extends Cube {}

check("fields", () => {
  const s = new Square(3)
  return [s.size, s.label, s.sides, s.onHit(), Object.keys(s)]
})
check("super", () => [new Square(3).describe(), new Cube(2).describe(), new Plain(1).describe()])
check("instanceof", () => [new Plain(1) instanceof Shape, new Shape(1) instanceof Square])
check("accessors", () => {
  const s = new Shape(3)
  const before = s.half
  s.half = 4
  s.half += 1
  s.half++
  return [before, s.size, (s.half = 2), --s.half]
})
check("accessors and super", () => {
  const s = new Cube(4)
  s.half = 2
  return [s.size, s.half]
})
check("accessors through an interface", () => {
  const things: { half: number }[] = [new Shape(6), { half: 1 }]
  for (const thing of things) thing.half += 1
  return things.map(({ half }) => half)
})
check("accessors by key", () => {
  const s = new Shape(6)
  const key = ("ha" + "lf".repeat(one)) as "half"
  s[key] += 1
  return [s[key], s.size, key in s]
})
check("private members", () => {
  const s = new Square(1)
  return [
    s.reveal(),
    s.reveal(),
    s.half,
    Shape.isOne(s),
    Shape.isOne({}),
    JSON.stringify(s),
    Object.keys({ ...s }).length,
  ]
})
check("statics", () => [Shape.count, Shape.names, Shape.twice, Shape.last, Shape.make(2).size])
check("inherited statics", () => {
  Shape.last = "base"
  return [
    Cube.count === Shape.count,
    Plain.last,
    Cube.describe(),
    Square.make(3).area(),
    Cube.twice === Shape.twice,
  ]
})
check("a static of its own", () => {
  Square.count = -1
  return [Square.count, Cube.count, Shape.count > 0, Cube.twice]
})
check("toString", () => [
  `${new Shape(2)}`,
  "" + new Cube(3),
  [new Shape(1)].join(),
  String(new Shape(4)),
  new Shape(5).toString(),
])
check("bind", () => {
  const s = new Square(2)
  const area = s.area.bind(s)
  return area()
})

const KEY = "computed"
class Named {
  [KEY]() {
    return 1
  }
  ["with space"]() {
    return 2
  }
  getUp() {
    return "up"
  }
  getDown() {
    return "down"
  }
  spec = { spec: 3 }
}
check("computed method names", () => {
  const n = new Named()
  return [
    n.computed(),
    n["with space"](),
    ["Up", "Down"].map((way) => n[("get" + way) as "getUp"]()),
    n.spec.spec,
  ]
})

abstract class Animal<T> implements Iterable2 {
  abstract sound(): T
  twice(): T[] {
    return [this.sound(), this.sound()]
  }
  constructor(...tags: string[]) {
    this.tags = tags
  }
  tags: string[]
}
interface Iterable2 {
  twice(): unknown[]
}
class Dog extends Animal<string> {
  legs = 4
  sound(): string {
    return "woof"
  }
}
check("abstract classes and rest arguments", () => {
  const dog = new Dog("a", "b")
  return [dog.twice(), dog.tags, dog.legs]
})
check("classes in a table", () => {
  const kinds = { dog: Dog }
  return [new kinds.dog().legs, Object.values(kinds).map((Kind) => new Kind().legs), Object.keys(kinds)]
})

class Lost extends Error {
  constructor(readonly code: number) {
    super("lost " + code)
  }
}
class Bare extends RangeError {}
check("errors", () => {
  try {
    throw new Lost(3)
  } catch (error) {
    const lost = error as Lost
    return [lost instanceof Lost, lost instanceof Error, lost.name, lost.message, lost.code, `${lost}`]
  }
})
check("more errors", () => [
  new Bare("b").message,
  new Bare("b").name,
  new Error().message,
  Error("called").message,
  new TypeError("t").name,
])

check("this in object literals", () => {
  const o = {
    n: 2,
    add(by: number) {
      return [1, 2].map((x) => x * this.n + by)
    },
    other: function (this: { n: number }) {
      return this.n
    },
    [KEY]() {
      return this.n
    },
  }
  return [o.add(1), o.other(), o.computed(), { ...o, n: 5 }.other()]
})
check("accessors in object literals", () => {
  const o = {
    n: 1,
    get next() {
      return this.n + 1
    },
    set next(value) {
      this.n = value - 1
    },
  }
  o.next = 9
  return [o.n, o.next, Object.keys(o), { ...o }, JSON.stringify(o), Object.entries(o)]
})
function idle(): string {
  return "idle"
}
function walk(): string {
  return "walk"
}
check("functions in fields keep their identity", () => {
  const hero = { state: idle },
    other = { state: idle }
  const was = hero.state === idle
  hero.state = walk
  return [
    was,
    hero.state === walk,
    hero.state === other.state,
    [idle, walk].indexOf(hero.state),
    hero.state(),
  ]
})
class Machine {
  state: () => number = this.rest
  n = 0
  rest(): number {
    this.state = this.run
    return this.n
  }
  run(): number {
    return ++this.n
  }
  isResting(): boolean {
    return this.state === this.rest
  }
}
check("a method as a state", () => {
  const m = new Machine()
  return [m.isResting(), m.state(), m.isResting(), m.state()]
})
class Stack {
  items = [1]
  map(): string {
    return "own map"
  }
  pop(): string {
    return "own pop"
  }
}
check("methods with the names of built-ins", () =>
  [new Stack(), [5, 6]].map((holder) => holder.pop()).concat(new Stack().map()),
)
