import type { Command } from '../../child';
import type { BuildContext } from '../../program';

export declare function tracedJava(command: Command, javac: string, context: BuildContext): Promise<Command | undefined>;
