// The brief of the project in front.

import type { BriefPart } from '../../check/report/brief';
import type { Front } from './front';
import type { ProgramChecker } from './subject';

export class FrontBrief {
  parts: readonly BriefPart[] | undefined;
  #searches = 0;

  constructor(
    private readonly front: Front,
    private readonly programs: ProgramChecker | undefined,
    private readonly onFound: () => void,
  ) {}

  /** Only the latest search counts. A brief that cannot be read is as good as none. */
  async find(): Promise<void> {
    const [search, { place, report }] = [++this.#searches, this.front];
    const near = place ?? (report && this.programs?.placeOf(report.subject));
    const parts = await this.programs?.briefAt(near, report?.subject.game).catch(() => undefined);
    if (search !== this.#searches) return;
    this.parts = parts;
    this.onFound();
  }
}
