import type { Aid } from '../core/presenter';
import type { Controller } from './controller';
import type { Disposable } from './emitter';
import type { Storage } from './saveSlot';

/** These act like switches, so a game that is resumed has them as the player left them. */
const LASTING_AIDS: readonly Aid[] = ['odds', 'array'];

export function rememberAids<State, View>(
  controller: Controller<State, View>,
  storage: Storage,
): Disposable {
  const keyOf = (aid: Aid): string => `${controller.id}.aid.${aid}`;
  const wasOpen = (aid: Aid): boolean => storage.get(keyOf(aid)) === true;
  for (const aid of controller.history ? LASTING_AIDS.filter(wasOpen) : []) {
    void controller.setAid(aid, true);
  }
  return controller.onChange(() => {
    for (const aid of LASTING_AIDS) {
      const open = controller.wantsAid(aid);
      if (open !== wasOpen(aid)) void storage.update(keyOf(aid), open);
    }
  });
}
