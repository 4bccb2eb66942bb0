import type { Evidence, SourceLine } from '../../report/report';
import { asExplanation, placesOf, withoutRepeats, type Explained } from '../explanation';
import type { ProgramCode } from '../syntax/programCode';
import { lineOfSpan, placeOfSpan, type Span } from '../syntax/sourceText';
import type { CompilerError } from './compilerError';
import { explainJavaError } from './javaErrors';
import { explainJavaSyntax } from './javaSyntax';
import { explainOtherError } from './otherErrors';
import { explainPythonSyntax } from './pythonSyntax';

const MAX_ERRORS = 10;

/** The first error's explanation and lines, and then one line for each further mistake. */
export function explainErrors(
  errors: readonly CompilerError[],
  program: ProgramCode,
): Pick<Evidence, 'explanation' | 'locations'> {
  const unparsed = errors.find(({ isSyntax }) => isSyntax);
  const explained = (unparsed ? [unparsed] : errors.slice(0, MAX_ERRORS)).map((error, at) => {
    const explanation = asExplanation(explainError(error, program));
    const shown = placeOfSpan(error, 'The compiler stopped here', 'symptom');
    const [first = shown, ...others] = explanation ? placesOf(explanation, [shown]) : [];
    const marked: SourceLine = {
      ...first,
      ...(at > 0 && { message: 'Another error' }),
      error: {
        text: explanation?.text ?? error.message,
        ...columnsOf(explanation?.cause ?? error),
      },
    };
    // Where a parser gave up is of no use once the mistake is known.
    const rest = others.filter((other) => at === 0 && !(unparsed && other === shown));
    return { text: explanation?.text, marked, rest };
  });
  const distinct = explained.filter(
    ({ text }, at) => text === undefined || explained.findIndex((it) => it.text === text) === at,
  );
  return {
    explanation: explained[0]?.text,
    locations: withoutRepeats(distinct.flatMap(({ marked, rest }) => [marked, ...rest])),
  };
}

function explainError(error: CompilerError, program: ProgramCode): Explained {
  const { dialect } = error.source;
  if (dialect === 'python') return explainPythonSyntax(error);
  if (dialect !== 'java') return explainOtherError(error);
  return (error.isSyntax ? explainJavaSyntax : explainJavaError)(error, program);
}

/** A span with no width, or over several lines, is marked up to the end of its first line. */
function columnsOf(span: Span): { from: number; to: number } {
  const line = lineOfSpan(span);
  const [whole, first] = [span.source.spanOf(line), span.source.startOf(line)];
  const { start, end } = span.end > span.start ? span : whole;
  return { from: start - first, to: Math.max(start + 1, Math.min(end, whole.end)) - first };
}
