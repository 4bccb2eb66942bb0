// A finding is an id with its values. It is put into words only when a report is made.

import type { Evidence, SourceLine } from '../report/report';

/** What a finding is worth. Only a `limit` and the `unseen` are not the program's doing. */
export type Cause =
  | 'broken-rule'
  | 'left-out'
  | 'not-written'
  | 'compile-error'
  /** A crash, a hang, or more output than a game has. */
  | 'trouble'
  /** Ours, or the machine's. */
  | 'limit'
  /** Nothing is wrong, but there is no way to see it. */
  | 'unseen';

export interface Words {
  /** One sentence, which may head a report. */
  readonly says: string;
  readonly more?: string | undefined;
  /** What it says without quoting an error, for when that has been explained. */
  readonly plainly?: string;
  readonly hint?: string | undefined;
  /** What to do, where that is not to fix or write the whole stage. */
  readonly next?: string | undefined;
}

type Wording = (...values: never[]) => Words | string;

export interface Finding extends Evidence {
  readonly id: string;
  readonly values: readonly unknown[];
  readonly cause: Cause;
  readonly wording: Wording;
  /** The exception that it is, or that it is a loop without end. */
  readonly trouble?: { readonly what: string } | 'endless' | undefined;
  /** The first of its lines as they were found, before one that explains it took the lead. */
  readonly stoppedAt?: SourceLine | undefined;
  /** What had to be guessed in order to find this, if anything. */
  readonly doubt?: Finding | undefined;
  /** A program that lacks this whole stage would do the same, so that may be all there is to it. */
  readonly mayBeUnwritten?: boolean | undefined;
  /** The right number of cards is left after it, so a game can make this move again. */
  readonly isPassable?: boolean | undefined;
  /** Its game had gone wrong before, so it is harder to follow than a game's first mistake. */
  readonly isLater?: boolean;
  /** The checks whose mistakes may be behind this one, besides those that its check names. */
  readonly inherits?: readonly string[] | undefined;
  /** In a transcript: how many lines come before the wrong one, not counting blank ones. */
  readonly savedLine?: number;
}

/** A note that would cost marks. One example of each kind is enough. */
export interface Warning {
  readonly kind: string;
  readonly text: string;
}

type Makers<Table extends Record<string, Wording>> = {
  readonly [Id in keyof Table]: (...values: Parameters<Table[Id]>) => Finding;
};

/** From the wording of each id, a function that makes that finding. */
export function findings<Table extends Record<string, Wording>>(
  cause: Cause,
  table: Table,
): Makers<Table> {
  const makers = Object.entries(table).map(([id, wording]) => [
    id,
    (...values: unknown[]): Finding => ({ id, values, cause, wording }),
  ]);
  return Object.fromEntries(makers) as Makers<Table>;
}

export function inWords({ wording, values, hint }: Finding): Words & { message: string } {
  const worded = wording(...(values as never[]));
  const words = typeof worded === 'string' ? { says: worded } : worded;
  const message = words.more ? `${words.says} ${words.more}` : words.says;
  return { ...words, message, hint: hint ?? words.hint };
}

export function isFailure({ cause }: Finding): boolean {
  return cause !== 'limit' && cause !== 'unseen';
}

/** A failure that rests on a guess gives way to the doubt. */
export function upheld(finding: Finding): Finding {
  return finding.doubt && isFailure(finding) ? upheld(finding.doubt) : finding;
}
