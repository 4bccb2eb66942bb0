// Lets VS Code's debugger drive a walk through a recorded move. It speaks the Debug Adapter Protocol.

import type { DebugProtocol } from '@vscode/debugprotocol';
import { basename } from 'node:path';
import { Disposable, EventEmitter, Uri, type DebugAdapter } from 'vscode';
import type { Frame } from '../../../check/read/crash';
import { Variables, type Variable } from '../../../check/stepping/variables';
import type { Halt, Stride, Walk } from '../../../check/stepping/walk';

const THREAD = 1;
const STRIDES: Partial<Record<string, Stride>> = {
  next: 'over',
  stepIn: 'into',
  stepOut: 'out',
  stepBack: 'back',
  restart: 'first',
};
const CAPABILITIES: DebugProtocol.Capabilities = {
  supportsConfigurationDoneRequest: true,
  supportsEvaluateForHovers: true,
  supportsRestartRequest: true,
  supportsStepBack: true,
};
const NEEDS_RUNNING = /[(=<>!*/%&|]/;
const NO_SUCH_VALUE = 'There is no such variable, field or position at this step.';
const CANNOT_EVALUATE =
  'A recording cannot run code. It can show a variable, a field, or a position in an array.';

/** Windows spells a drive in either case. */
const keyOfFile = (path: string): string => Uri.file(path).toString();

export class WalkAdapter extends Disposable implements DebugAdapter {
  readonly #messages = new EventEmitter<Omit<DebugProtocol.ProtocolMessage, 'seq'>>();
  readonly onDidSendMessage = this.#messages.event;
  readonly #breakpoints = new Map<string, readonly number[]>();
  readonly #variables: Variables;
  /** The holders that VS Code may ask about. It knows each by its place here, counted from 1. */
  readonly #holders: string[] = [];
  #sequence = 0;

  constructor(
    readonly walk: Walk,
    private readonly owner: { moved(): void; ending(): Promise<void> },
  ) {
    super(() => this.#messages.dispose());
    this.#variables = new Variables(walk);
  }

  handleMessage(request: DebugProtocol.Request): void {
    const { command, seq } = request;
    const reply = (answer: object): void =>
      this.#send({ type: 'response', request_seq: seq, command, success: true, ...answer });
    if (command === 'disconnect') {
      void this.owner.ending().finally(() => reply({}));
      return;
    }
    const body = this.#answer(request);
    reply(typeof body === 'string' ? { success: false, message: body } : { body });

    const stride = STRIDES[command];
    if (stride) this.take(stride);
    else if (command === 'initialize') this.#send({ type: 'event', event: 'initialized' });
    else if (command === 'configurationDone') this.#open();
    else if (command === 'continue' || command === 'reverseContinue') {
      const isHit = this.walk.runTo(this.#isMarked, command === 'continue' ? 1 : -1);
      this.#halt(isHit ? 'breakpoint' : 'step');
    }
  }

  take(stride: Stride): void {
    this.walk.take(stride);
    this.#halt('step');
  }

  readonly #isMarked = ({ file, line }: Frame): boolean =>
    this.#breakpoints.get(keyOfFile(file))?.includes(line) === true;

  /** Where no report names a line, the first breakpoint is what the student wants to see. */
  #open(): void {
    const { walk } = this;
    const first = walk.halts.find(({ at }) => this.#isMarked(at));
    if (first && first !== walk.halt && !walk.isAtNamedLine) walk.runTo(this.#isMarked, 1);
    this.#halt('step');
  }

  /** Words are a refusal. */
  #answer({ command, arguments: given }: DebugProtocol.Request): object | string {
    switch (command) {
      case 'initialize':
        return CAPABILITIES;
      case 'threads':
        return { threads: [{ id: THREAD, name: 'Your program' }] };
      case 'setBreakpoints':
        return this.#setBreakpoints(given as DebugProtocol.SetBreakpointsArguments);
      case 'stackTrace':
        return this.#stackTrace(given as DebugProtocol.StackTraceArguments);
      case 'scopes': {
        const call = this.#callOf((given as DebugProtocol.ScopesArguments).frameId);
        const scopes = (call ? this.#variables.scopesOf(call) : []).map(({ name, holder }) => ({
          name,
          variablesReference: this.#referenceTo(holder),
          expensive: false,
        }));
        return { scopes };
      }
      case 'variables': {
        const { variablesReference } = given as DebugProtocol.VariablesArguments;
        const variables = this.#variables.within(this.#holders[variablesReference - 1] ?? '');
        return { variables: variables.map((variable) => this.#described(variable)) };
      }
      case 'evaluate': {
        const { expression, frameId } = given as DebugProtocol.EvaluateArguments;
        const call = this.#callOf(frameId) ?? this.walk.halt.calls[0];
        const found = call && this.#variables.evaluate(expression, call);
        if (found) return { ...this.#described(found), result: found.text };
        return NEEDS_RUNNING.test(expression) ? CANNOT_EVALUATE : NO_SUCH_VALUE;
      }
      default:
        return {};
    }
  }

  #setBreakpoints({ source, breakpoints = [] }: DebugProtocol.SetBreakpointsArguments): object {
    const [key, lines] = [keyOfFile(source.path ?? ''), breakpoints.map(({ line }) => line)];
    this.#breakpoints.set(key, lines);
    const run = this.walk.halts.filter(
      ({ at }) => lines.includes(at.line) && keyOfFile(at.file) === key,
    );
    return {
      breakpoints: lines.map((line) =>
        run.some(({ at }) => at.line === line)
          ? { line, verified: true }
          : { line, verified: false, message: 'This line does not run in this recording.' },
      ),
    };
  }

  /** A frame's id is its depth, so that it stays the same while the call lasts. */
  #stackTrace({ startFrame = 0, levels }: DebugProtocol.StackTraceArguments): object {
    const { calls } = this.walk.halt;
    const frames = calls.map((call, index) => ({
      id: calls.length - index,
      name: this.#variables.nameOf(call),
      source: { name: basename(call.at.file), path: call.at.file },
      line: call.at.line,
      column: 1,
    }));
    const stackFrames = frames.slice(startFrame, levels ? startFrame + levels : undefined);
    return { stackFrames, totalFrames: frames.length };
  }

  #callOf(frameId = 0): Halt['calls'][number] | undefined {
    return frameId > 0 ? this.walk.halt.calls.at(-frameId) : undefined;
  }

  #described({ name, text, holder }: Variable): DebugProtocol.Variable {
    return { name, value: text, variablesReference: holder ? this.#referenceTo(holder) : 0 };
  }

  #referenceTo(holder: string): number {
    return this.#holders.indexOf(holder) + 1 || this.#holders.push(holder);
  }

  #halt(reason: 'step' | 'breakpoint'): void {
    const body = { reason, threadId: THREAD, allThreadsStopped: true };
    this.#send({ type: 'event', event: 'stopped', body });
    this.owner.moved();
  }

  #send(message: { type: string } & Record<string, unknown>): void {
    this.#messages.fire({ ...message, ...{ seq: ++this.#sequence } });
  }
}
