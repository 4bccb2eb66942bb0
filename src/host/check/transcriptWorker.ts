// Judges one transcript in a thread of its own. A long one takes seconds, and every extension shares
// the host's thread.

import { ASSIGNMENTS } from '../../assignments/assignments';
import { decodeText } from '../../check/read/text';
import { checkTranscript } from '../../check/transcript/checkTranscript';
import type { TranscriptJob } from './subject';

globalThis.onmessage = ({ data: { game, content, name } }: MessageEvent<TranscriptJob>) => {
  const text = typeof content === 'string' ? content : decodeText(content);
  postMessage(checkTranscript(ASSIGNMENTS[game], text, name));
};
