// Reading a report as a student does.

const MARKS = { done: '✓', wrong: '✗', 'not-written': '–', open: '?' };

/** One mark for each stage, in order. */
export const marksOf = ({ stages }) => stages.map(({ status }) => MARKS[status]).join('');

export const leadOf = ({ checks, lead }) => checks.find(({ id }) => id === lead);
