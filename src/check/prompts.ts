/** Whether a program that printed this line last is likely to be waiting for input. */
export function looksLikePrompt(line: string): boolean {
  return (
    /[?:>]$|\b(which|enter|type|pick a|choose a|select a|choice|your move)\b/i.test(line) ||
    isPause(line)
  );
}

/** "Press enter when you're ready", but not "Type the row and press enter". */
export function isPause(line: string): boolean {
  return (
    /\b(press|hit|push|tap) \W?(the )?(enter|return|any key)|\benter\W? (to (continue|start|begin)|when)/i.test(
      line,
    ) &&
    !/\b(type|enter|input|pick|choose)\b.*\b(row|number|position)\b.*\b(press|hit)|\b1\W.*\b[38]\b|\b0\b|\?.+[?:]$/i.test(
      line,
    )
  );
}
