import type { Evidence, SourceLine } from '../../report/report';
import { asDiagnosis, placesOf, withoutRepeats, type Explained } from '../explanation';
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
    const explanation = asDiagnosis(explainError(error, program));
    const { text = error.message, cause } = explanation ?? {};
    const shown = placeOfSpan(error, 'The error is here', 'symptom');
    const squiggled = lineOfSpan(cause ?? error);
    // Where a parser gave up is of no use once the mistake is known.
    const places = placesOf(explanation ?? { text }, unparsed && cause ? [] : [shown]).flatMap(
      (place): SourceLine[] => {
        const isSquiggled = place.line === squiggled && place.file === (cause ?? error).source.file;
        if (!isSquiggled) return at === 0 ? [place] : [];
        return [
          {
            ...place,
            ...(at > 0 && { message: 'Another error' }),
            error: { text, ...columnsOf(cause ?? error) },
          },
        ];
      },
    );
    return { text: explanation?.text, places };
  });
  const distinct = explained.filter(
    ({ text }, at) => text === undefined || explained.findIndex((it) => it.text === text) === at,
  );
  return {
    explanation: explained[0]?.text,
    locations: withoutRepeats(distinct.flatMap(({ places }) => places)),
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
