// The forms of a report, each with the assignment that the report names.

import { ASSIGNMENTS } from '../src/assignments/assignments';
import * as text from '../src/check/report/reportText';
import * as view from '../src/check/report/reportView';

const withAssignment = (form) => (report) => form(report, ASSIGNMENTS[report.game]);

export const shortReport = withAssignment(text.shortReport);
export const fullReport = withAssignment(text.fullReport);
export const summaryOf = withAssignment(text.summaryOf);
export const viewOfReport = withAssignment(view.viewOfReport);
