// All that it takes to check one game. It is passed down, so nothing below knows which games exist.

import type { Constants } from './explain/cause/constants';
import type { CardTable } from './explain/trace/tables';
import type { Referee, Search } from './judge/referee';
import type { Rubric, Stage } from './judge/rubric';
import { Scorecard } from './judge/scorecard';
import type { Onlooker } from './live/onlooker';
import type { Frame } from './read/crash';
import type { Stretch } from './read/javaClass';

export interface Assignment<State = unknown> extends Rubric {
  readonly title: string;
  /** The parts that have no checks. */
  readonly byHand: readonly Pick<Stage, 'id' | 'title' | 'points'>[];
  /** What a pass does not cover, as things for the student to do. */
  readonly unchecked: readonly string[];
  readonly referee: Referee<State>;
  readonly onlooker: Onlooker<State>;
  readonly table: CardTable;
  readonly starter: Starter;
  /** Where a Java solution has a class named Card, which is called by itself. */
  readonly cardClass?: CardClass;
  newSearch(readResource: (name: string) => Uint8Array): Search<State>;
  judgeTranscript(text: string, scorecard: Scorecard): void;
  /** The checks that fail when a random choice is not random. */
  readonly chanceChecks: readonly string[];
  readonly constants: Constants;
  /** For a name of the assignment that the compiler does not know. */
  hintAbout?(unknownName: string): string | undefined;
  looksLike(source: string, fileName: string): boolean;
  /** Finishes a sentence on why a program is not taken for a solution. */
  unlikeness(source: string, fileName: string): string;
  isMainClass(name: string): boolean;
}

/** Marking knows an untouched starting file by its code, so released code must stay. */
interface Starter {
  readonly mainClass: string;
  /** The classes that the student writes, in the order of the stages. */
  readonly skeletons: readonly string[];
  readonly handOuts: readonly string[];
  readonly drawing: {
    /** It compiles only with our own `window`, not with another class of that name. */
    readonly caller: string;
    readonly window: string;
    /** The student decides what the window shows. Otherwise it would only repeat our table. */
    readonly isOwnWork: boolean;
  };
}

interface CardClass {
  readonly checks: Rubric['checks'];
  readonly calls: readonly string[];
  /** There is no `source` if there is no such class. */
  judge(source: Stretch | undefined, answers: readonly CardAnswer[], scorecard: Scorecard): void;
}

/** How one call ended. `value` is what it returned, or what it threw. */
export interface CallResult {
  readonly status: 'returned' | 'threw' | 'missing' | 'other-type' | 'hung' | 'asked' | 'exited';
  readonly value: string;
  /** Where it threw, hung, asked or exited. */
  readonly place?: Frame | undefined;
}

/** One of the calls, and then what the accessors and toString gave, and what the fields held. */
export type CardAnswer = Readonly<
  Record<'call' | 'getColor' | 'getNumber' | 'toString' | 'fields', CallResult>
>;
