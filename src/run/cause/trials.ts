// Judges copies of a program: by one game that is known to go wrong, or by a whole check.

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Player } from '../../check/judge/referee';
import { Scorecard } from '../../check/judge/scorecard';
import { itemAt } from '../../core/lists';
import { judgeCardAnswers } from '../languages/java/probeCardClass';
import { playAgainst, typing, type CheckRun, type PlayedGame } from '../play/playGame';
import { launchEnv } from '../play/runningProgram';
import type { Fields } from '../process/server';
import type { Copy } from './copier';
import type { CopyAnswer, CopyServer } from './copyServer';
import { linesAsFields, RunningCopy, type Forecast } from './runningCopy';

interface Dealing {
  readonly seed: string;
  readonly game: number;
}

/** A game that can be played again. */
export interface Script extends Dealing {
  /** The moves, and then all that was typed. */
  readonly inputs: readonly string[];
  readonly lines: readonly string[];
}

export interface Trial extends PlayedGame {
  readonly script: Script;
  readonly answer: CopyAnswer | undefined;
}

export interface Replayed extends Pick<CopyAnswer, 'reached'> {
  readonly scorecard: Scorecard;
}

/** For the program as it is. A changed copy gets some times what that turns out to need. */
const TURNS = { atFirst: 400_000, least: 2500, times: 4 };

export class Trials {
  #turns = TURNS.atFirst;
  #mostTurns = 0;
  /** How many copies can be judged at once. */
  readonly lanes: number;
  /** Most changes leave a game just as it was, or break it in a way that another has. */
  readonly #judged = new Map<string, Promise<Scorecard>>();
  readonly #free: CopyServer[];

  constructor(
    private readonly checkRun: CheckRun,
    servers: readonly CopyServer[],
    private readonly resources: string,
  ) {
    this.#free = [...servers];
    this.lanes = servers.length;
  }

  /** From now on the copies are changed ones, many of which loop without end. */
  tighten(): void {
    this.#turns = Math.max(TURNS.least, TURNS.times * this.#mostTurns);
  }

  play(copy: Copy, deal: Dealing, player: Player<unknown>): Promise<Trial> {
    return this.#withServer((server) => this.#play(server, copy, deal, player));
  }

  async #play(
    server: CopyServer,
    copy: Copy,
    { seed, game }: Dealing,
    player: Player<unknown>,
    forecast?: Forecast,
  ): Promise<Trial> {
    const running = new RunningCopy(server, this.#opening(copy.game, seed, game), forecast);
    const inputs: string[] = [];
    const played = await playAgainst(
      running,
      this.checkRun.assignment,
      { game },
      {
        nextInput(state) {
          const input = player.nextInput(state);
          if (input !== undefined) inputs.push(input);
          return input;
        },
      },
    );
    this.#mostTurns = Math.max(this.#mostTurns, running.lastAnswer?.turns ?? 0);
    return {
      ...played,
      script: { seed, game, inputs, lines: running.lines },
      answer: running.lastAnswer,
    };
  }

  /** The same scorecard is given for all copies that print the same. */
  replay(copy: Copy, script: Script): Promise<Replayed> {
    const { seed, game, lines } = script;
    return this.#withServer(async (server) => {
      const answer = await server.ask([
        ...this.#opening(copy.game, seed, game),
        ...linesAsFields(lines),
      ]);
      const scorecard = await this.#once([script, answer.replies, answer.ending], async () => {
        const trial = await this.#play(server, copy, script, typing(script.inputs), {
          lines,
          answer,
        });
        return trial.scorecard;
      });
      return { scorecard, reached: answer.reached };
    });
  }

  async callCard({ card }: Copy): Promise<Scorecard> {
    const { assignment, seed } = this.checkRun;
    const calls = assignment.cardClass?.calls.map((call) => ['call', call] as const) ?? [];
    const answer =
      card &&
      (await this.#withServer((server) => server.ask([...this.#opening(card, seed, 0), ...calls])));
    const replies = answer?.replies.slice(0, -1) ?? [];
    return this.#once(replies, () =>
      judgeCardAnswers(
        replies.map((reply) => new URLSearchParams(reply)),
        this.checkRun,
      ),
    );
  }

  /** Plays a check's games. The first that `isBroken` ends it, and is the `trap`. */
  async check(
    copy: Copy,
    seed: string,
    isBroken?: (game: Scorecard) => boolean,
  ): Promise<{ scorecard: Scorecard; games: Trial[]; trap?: Script }> {
    const { assignment, program } = this.checkRun;
    const scorecard = new Scorecard(assignment);
    const games: Trial[] = [];
    scorecard.code = program.code;
    if (program.obstacle) {
      scorecard.record(program.obstacle.check, program.obstacle);
      return { scorecard, games };
    }
    const search = assignment.newSearch((name) => readFileSync(join(this.resources, name)));
    const isOpen = (): boolean => !scorecard.isUnchecked || scorecard.failureCount > 0;
    for (let wave; isOpen() && (wave = search.nextWave(scorecard)).length > 0;) {
      for (const player of wave) {
        const trial = await this.play(copy, { seed, game: scorecard.deals.length + 1 }, player);
        scorecard.add(trial.scorecard);
        games.push(trial);
        if (isBroken?.(trial.scorecard)) return { scorecard, games, trap: trial.script };
        if (search.stopsAtFailure && !trial.wasRight) break;
      }
    }
    assignment.referee.finish(scorecard, true);
    return { scorecard, games };
  }

  #opening(copy: Fields, seed: string, game: number): Fields {
    return [...copy, ...Object.entries(launchEnv(seed, { game })), ['turns', String(this.#turns)]];
  }

  async #withServer<Result>(work: (server: CopyServer) => Promise<Result>): Promise<Result> {
    const server = itemAt(this.#free.splice(-1), 0);
    return work(server).finally(() => this.#free.push(server));
  }

  #once(printed: unknown, judge: () => Scorecard | Promise<Scorecard>): Promise<Scorecard> {
    const key = createHash('sha1').update(JSON.stringify(printed)).digest('base64');
    const scorecard = this.#judged.get(key) ?? Promise.resolve(judge());
    this.#judged.set(key, scorecard);
    return scorecard;
  }
}
