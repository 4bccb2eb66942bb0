/** Every extension shares one thread, so a long job gives the others a turn between its steps. */
export function giveWay(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
