// These runs are short, so a quick start matters more than a quick loop. No collector is named:
// the default one starts soonest, and a second would clash with one in JAVA_TOOL_OPTIONS.
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

/** In megabytes. A full heap then throws, and names its line, before the JVM has to be stopped. */
export function heapWithin(maxMegabytes: number): number {
  return Math.floor(maxMegabytes / 2);
}

/** A game is over before compiling its methods would pay off, and needs little memory at first. */
export const SHORT_GAME = [
  '-Xms8m',
  '-XX:Tier3InvocationThreshold=2000',
  '-XX:Tier3MinInvocationThreshold=1000',
  '-XX:Tier3CompileThreshold=15000',
];

export const IN_UTF_8 = ['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`);

// With -g an exception names the variable. Joining strings as JDK 8 does saves a quarter of each start.
export const COMPILER_OPTIONS = [
  '-g',
  '-XDstringConcat=inline',
  '-encoding',
  'UTF-8',
  '-nowarn',
  '-proc:none',
  // Even so, javac would run a plug-in that it found in one of the student's jars.
  ...['-processorpath', 'none'],
];

export const JAVAC_FLAGS = [
  ...[...QUICK_START, ...IN_UTF_8, '-Duser.language=en'].map((flag) => `-J${flag}`),
  ...COMPILER_OPTIONS,
];

/** Only javac's own classes have the values of an error. JDK 8 hides nothing, and ignores these. */
export const JAVAC_INSIDES = [
  '-XX:+IgnoreUnrecognizedVMOptions',
  ...['api', 'util'].map(
    (name) => `--add-exports=jdk.compiler/com.sun.tools.javac.${name}=ALL-UNNAMED`,
  ),
];

/** Our hand-outs open no window while this property is true. */
export const NO_WINDOW = 'cards.noWindow';

/** Thousands of classes are loaded, each just compiled by javac, so verifying them is wasted. */
export const FOR_COPIES = [
  ...[
    '-XX:+IgnoreUnrecognizedVMOptions',
    '-XX:+UnlockDiagnosticVMOptions',
    '-XX:-BytecodeVerificationRemote',
  ],
  ...[...IN_UTF_8, `-D${NO_WINDOW}=true`, '-Djava.awt.headless=true'],
];

export const OUR_PACKAGE = 'motcheck';
