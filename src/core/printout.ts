// The one writer of console text: the output channel, the terminal and `mot play` all print this.

import type { History } from './history';
import { printable } from './text';

/** What the console gains from one event. */
export interface Printout {
  /** Ends the line that waited at the prompt. Whoever typed that line has already seen it. */
  readonly echo: string;
  readonly text: string;
}

/** The whole current line of play, without refused inputs or undone moves. */
export function cleanTranscript<State>(history: History<State>): string {
  const opening = history.stateAfter(0);
  const turns = history.line.map(
    (move, index) => `${move}\n${showAndAsk(history, history.stateAfter(index + 1))}`,
  );
  return history.game.console.welcome(opening) + showAndAsk(history, opening) + turns.join('');
}

export function movePrintout<State>(history: History<State>, input: string): Printout {
  return { echo: echoOf(input), text: showAndAsk(history, history.state) };
}

export function refusalPrintout<State>(history: History<State>, input: string): Printout {
  const { console } = history.game;
  return {
    echo: echoOf(input),
    text: console.refusal(history.state) + console.prompt(history.state),
  };
}

/** Marks a jump, such as an undo, that no typed line could make, and lists the cards again. */
export function jumpPrintout<State>(history: History<State>, label: string): Printout {
  const recap = history.game.console.recap?.(history.state) ?? '';
  return { echo: '\n', text: mark(label) + recap + showAndAsk(history, history.state) };
}

/** Marks a change to another game, and prints that game from its start. */
export function gamePrintout<State>(history: History<State>, label: string): Printout {
  return { echo: '\n', text: mark(label) + cleanTranscript(history) };
}

export function echoOf(input: string): string {
  return `${printable(input).trimEnd()}\n`;
}

function mark(label: string): string {
  return `--- ${label} ---\n`;
}

function showAndAsk<State>({ game }: History<State>, state: State): string {
  return game.console.show(state) + game.console.prompt(state);
}
