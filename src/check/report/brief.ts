// A project's BRIEF.md, cut into the parts that "My program" shows. A teacher may have changed it.

import type { Assignment } from '../assignment';
import { plainText } from '../read/text';
import { leadOf, type Report } from './report';

export interface BriefBlock {
  readonly kind: 'paragraph' | 'item' | 'sample';
  readonly text: string;
}

export interface BriefPart {
  readonly title: string;
  /** The id of the stage that it describes, if it describes one. */
  readonly stage: string | undefined;
  readonly blocks: readonly BriefBlock[];
}

export interface BriefView {
  readonly parts: readonly BriefPart[];
  /** The index of the part that the work has got to. */
  readonly current: number | undefined;
}

const HEADING = /^#{1,6} +(.*)/;
const NUMBER = /^(\d+)\. */;
const ITEM = /^ {0,3}(?:[-*+]|\d+[.)]) +/;

/** A brief names its game in its first heading. */
export function isBriefOf(text: string, { title }: Assignment): boolean {
  return /^# (.*)/m.exec(plainText(text))?.[1]?.trim() === title;
}

export function readBrief(text: string, { stages, byHand }: Assignment): BriefPart[] {
  const parts: { title: string; blocks: { kind: BriefBlock['kind']; text: string }[] }[] = [];
  const lines = plainText(text.replaceAll('\t', '    ')).split('\n');
  let [isFenced, isAfterGap] = [false, true];
  for (const line of lines.map((it) => it.trimEnd())) {
    const [title, blocks] = [HEADING.exec(line)?.[1], parts.at(-1)?.blocks ?? []];
    const last = blocks.at(-1);
    const goesOn = last !== undefined && last.kind !== 'sample' && !isAfterGap;
    if (line.startsWith('```')) isFenced = !isFenced;
    else if (title !== undefined && !isFenced) parts.push({ title, blocks: [] });
    else if (line !== '' && (isFenced || (line.startsWith('    ') && !goesOn))) {
      const sample = isFenced ? line : line.slice(4);
      if (last?.kind === 'sample') last.text += `${isAfterGap ? '\n' : ''}\n${sample}`;
      else blocks.push({ kind: 'sample', text: sample });
    } else if (ITEM.test(line)) blocks.push({ kind: 'item', text: line.replace(ITEM, '') });
    else if (line !== '' && goesOn) last.text += ` ${line.trim()}`;
    else if (line !== '') blocks.push({ kind: 'paragraph', text: line.trim() });
    isAfterGap = line === '';
  }
  return parts.map((part) => {
    const name = part.title.replace(NUMBER, '');
    const stage = [...stages, ...byHand].find(({ title }) => title === name)?.id;
    return { ...part, stage, title: stage ? part.title.replace(NUMBER, 'Stage $1: ') : part.title };
  });
}

export function viewOfBrief(parts: readonly BriefPart[], report: Report | undefined): BriefView {
  const isToDo = (stage: string): boolean => {
    const lead = report && leadOf(report);
    if (lead?.stage) return stage === lead.stage;
    return report?.stages.find(({ id }) => id === stage)?.status !== 'done';
  };
  const current = parts.findIndex(({ stage }) => stage !== undefined && isToDo(stage));
  return { parts, current: current < 0 ? undefined : current };
}
