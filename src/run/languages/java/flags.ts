// These runs are short, so a quick start matters more than a quick loop. No collector is named:
// the default one starts soonest, and a second would clash with one in JAVA_TOOL_OPTIONS.
export const QUICK_START = ['-XX:TieredStopAtLevel=1', '-XX:-UsePerfData'];

export const HEAP_MEGABYTES = 512;

/** A game is over before compiling its methods would pay off, and needs little memory at first. */
export const SHORT_GAME = [
  '-Xms8m',
  `-Xmx${HEAP_MEGABYTES}m`,
  '-XX:Tier3InvocationThreshold=2000',
  '-XX:Tier3MinInvocationThreshold=1000',
  '-XX:Tier3CompileThreshold=15000',
];

export const IN_UTF_8 = ['file', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`);

export const JAVAC_FLAGS = [
  ...[...QUICK_START, ...IN_UTF_8, '-Duser.language=en'].map((flag) => `-J${flag}`),
  // With -g an exception names the variable. Joining strings as JDK 8 does saves a quarter of each start.
  ...['-g', '-XDstringConcat=inline', '-encoding', 'UTF-8', '-nowarn', '-proc:none'],
];

export const OUR_PACKAGE = 'motcheck';
