// What it takes to follow a game that a person plays, who may type anything and plays on after a mistake.

import type { Reply } from '../judge/referee';
import type { Cells } from '../report/report';

/** What one reply shows, whether or not it is right. */
export interface Printed {
  /** Undefined if it lists no cards, and empty if it lists some that cannot be read. */
  readonly cards: Cells | undefined;
  /** The line with its refusal or its outcome. */
  readonly said: string | undefined;
  /** The card that it reveals. */
  readonly named?: string | undefined;
}

export interface Onlooker<State> {
  /** `before` and `after` are the referee's states on either side of the reply, where it has them. */
  read(reply: Reply, before: State | undefined, after: State | undefined): Printed;
  /** The move that a typed line makes. Undefined if the rules say nothing certain about it. */
  moveIn(line: string, state: State): string | undefined;
  /** What to type for each choice on the table, in the program's own way. */
  choices(state: State | undefined): readonly string[];
  /** Takes a game up again from the cards of this reply, if that is possible. */
  resume(reply: Reply): State | undefined;
  /** Tells the player how to make a move on the table. */
  readonly invitation: string;
}
