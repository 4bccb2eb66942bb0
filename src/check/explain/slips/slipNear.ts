import type { Finding } from '../../judge/finding';
import type { ProgramCode } from '../syntax/programCode';
import type { Slip } from './slip';

/** The slip that is likeliest to be behind a failure. It is no proof. */
export function slipNear(
  failure: Finding,
  slips: readonly Slip[],
  program: ProgramCode,
  about: { readonly isLead: boolean; readonly isOfCard: boolean; readonly isOfChance: boolean },
): Slip | undefined {
  const [place] = failure.locations ?? [];
  const nodes = place ? program.onLine(place) : [];
  const method = nodes.find((node) => node.is('method')) ?? nodes[0]?.within('method');
  const names = nodes.filter((node) => node.is('name')).map(({ name }) => name);
  return slips.find(({ node, mayBeMeant, spoilsChance, spoils }) => {
    if (spoilsChance && about.isOfChance) return true;
    const isInCard = node.isJava && node.within('class')?.name === 'Card';
    if (about.isOfCard) {
      return isInCard && method !== undefined && (spoils === method || method.holds(node));
    }
    if (isInCard || mayBeMeant === true || !about.isLead) return false;
    // A crash has its own explanation, so a slip has to be about one of the names on its line.
    const statement = node.within('assign', 'variable') ?? node;
    return (
      !failure.trouble ||
      statement.find().some(({ name }) => names.includes(name)) ||
      node.is('empty')
    );
  });
}
