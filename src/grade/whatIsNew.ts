// Finds each hand-in's record from an earlier run, and says whether it has to be checked again.

import { grouped } from '../core/lists';
import type { HandIn } from './handIn/classList';
import { digestOf, fingerprintOf } from './handIn/fingerprint';
import { wasCalled } from './marks/earlierFolder';
import { RECORDS_VERSION, type HandInRecord } from './marks/records';

export interface Arrival {
  readonly handIn: HandIn;
  /** Its record, but for what a check would find. */
  readonly heading: Omit<HandInRecord, 'outcome'>;
  readonly kept: HandInRecord | undefined;
  /** An `older` one is an attempt before the one that was marked. */
  readonly state: 'to-check' | 'unchanged' | 'older';
}

/** `options` is a digest of those that can change a report. With `again`, all are to be checked. */
export async function arrivalsOf(
  handIns: readonly HandIn[],
  records: readonly HandInRecord[],
  { options, again, unconfined }: { options: string; again: boolean; unconfined: boolean },
): Promise<Arrival[]> {
  const alike = grouped(handIns, whoOf);
  const whos = new Map(
    handIns.map((it) => [it, whoOf(it) + (alike.get(whoOf(it))?.length === 1 ? '' : it.student)]),
  );
  const byWho = new Map(records.map((record) => [record.who, record]));
  const present = new Set(whos.values());
  const unclaimed = new Set(records.filter(({ who }) => !present.has(who)));
  const keys = new Set(records.map(({ key }) => key));

  const arrivals: Arrival[] = [];
  for (const [handIn, who] of whos) {
    const { student, sender } = handIn;
    const files = await fingerprintOf(() => handIn.files());
    const kept =
      byWho.get(who) ?? [...unclaimed].find((record) => isRenamed(record, handIn, files));
    if (kept) unclaimed.delete(kept);
    const key = kept?.key ?? digestOf(keys.has(digestOf(who)) ? `${who} ${keys.size}` : who);
    const isOlder =
      Boolean(sender?.sentAt) && (sender?.sentAt ?? '') < (kept?.sender?.sentAt ?? '');
    const mayDoBetter =
      kept?.outcome.isProvisional === true || (unconfined && kept?.outcome.isHeldBack === true);
    const isSame = kept?.files === files && kept.options === options && !mayDoBetter;
    arrivals.push({
      handIn,
      heading: { version: RECORDS_VERSION, key, who, student, sender, files, options },
      kept,
      state: again ? 'to-check' : isOlder ? 'older' : isSame ? 'unchanged' : 'to-check',
    });
  }
  return arrivals;
}

/** With the name, since a teacher's own file names may only look as if they had a site's id. */
function whoOf({ student, sender }: HandIn): string {
  return JSON.stringify(sender ? [sender.site, sender.id, sender.name] : [student]);
}

/** A student's name changes, or anonymous marking ends. */
function isRenamed(record: HandInRecord, handIn: HandIn, files: string): boolean {
  if (record.who === '') return wasCalled(handIn, record.student);
  const [then, now] = [record.sender, handIn.sender];
  return (
    now !== undefined && then?.site === now.site && then.id === now.id && record.files === files
  );
}
