// Guesses how often each statement runs in one call of its function.
import { type Routine, type Statement, successors } from "./code"
import { Op } from "./opcodes"

/** The odds on going round again, so a loop takes ten turns. Any other branch goes each way half of the time. */
const ODDS_TO_STAY = 9
const SWEEPS = 40

export interface Edge {
  from: Statement
  to: Statement
  /** Of being taken, each time that `from` runs. */
  chance: number
  isOnLoop: boolean
}

export class Frequencies {
  readonly edges: Edge[]
  private runs: Map<Statement, number>

  constructor({ body }: Routine) {
    const onward = new Map<Statement, Set<Statement>>()
    const leadsTo = (from: Statement, to: Statement): boolean => {
      if (!onward.has(from)) {
        const reached = new Set([from])
        for (const statement of reached) for (const next of successors(statement)) reached.add(next)
        onward.set(from, reached)
      }
      return onward.get(from)!.has(to)
    }
    const afterIndex = new Set(
      body
        .filter(({ node }) => node.op === Op.StoreLocal && node.args[0].op === Op.Index)
        .map(({ next }) => next),
    )
    this.edges = body.flatMap((from) => {
      const ways = successors(from).map((to) => ({ from, to, isOnLoop: leadsTo(to, from) }))
      // A loop over objects tests each for truth, and nearly always finds one.
      const testsItem =
        from.node.op === Op.Branch && from.node.args[0].op === Op.LoadLocal && afterIndex.has(from)
      const odds = ways.map(({ to, isOnLoop }): number =>
        (testsItem ? to === from.next : isOnLoop) ? ODDS_TO_STAY : 1,
      )
      return ways.map((way, at) => ({ ...way, chance: odds[at] / odds.reduce((a, b) => a + b) }))
    })

    const into = new Map(body.map((statement) => [statement, [] as Edge[]]))
    for (const edge of this.edges) into.get(edge.to)!.push(edge)
    this.runs = new Map([[body[0], 1]])
    for (let sweep = 0; sweep < SWEEPS; sweep++) {
      for (const statement of body.slice(1))
        this.runs.set(
          statement,
          into.get(statement)!.reduce((sum, edge) => sum + this.ofEdge(edge), 0),
        )
    }
  }

  of(statement: Statement): number {
    return this.runs.get(statement) ?? 0
  }

  ofEdge({ from, chance }: Edge): number {
    return this.of(from) * chance
  }
}

/** Whether any jump goes backwards, as one must in a loop. */
export function mayLoop({ body }: Routine): boolean {
  const passed = new Set<Statement>()
  return body.some((statement) => successors(statement).some((next) => passed.add(statement).has(next)))
}
