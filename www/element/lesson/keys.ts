// The keys of a lesson's controls and views. None of them reaches the post, which may turn its page on an arrow.

import type { Player } from "../../lesson/player.js";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -1,
  PageDown: 1,
  Home: -Infinity,
  End: Infinity,
};

interface Actions {
  /** Says whether there was a step to take. A figure with no controls has none. */
  step?: (by: number) => boolean;
  player: Player;
  isImmersive: boolean;
}

export function lessonKey(event: KeyboardEvent, { step, player, isImmersive }: Actions): void {
  if (event.altKey || event.metaKey || event.ctrlKey) return;
  const target = event.target as Element;
  const isScrubber = target.matches("[type=range]");
  const isPageKey = event.key.startsWith("Page");
  const by = STEPS[event.key];
  const use = () => {
    event.preventDefault();
    event.stopPropagation();
  };

  if (event.key === " " && isScrubber) {
    player.toggle();
    use();
  } else if (isPageKey && by && step) {
    // At a lesson's ends the key is left to the page. But a menu or the scrubber would take it, and jump.
    const wouldJump = target.matches("select") || (isScrubber && !isImmersive);
    if (step(by) || wouldJump) use();
  } else if (by && step && !target.matches("select, .listing")) {
    step(by);
    use();
  } else if (event.key.startsWith("Arrow")) {
    event.stopPropagation();
  }
}
