// A lesson's buttons: Back, Play and Next, and the views.

import { pixelsOf } from "../../lesson/kinds/pixels.js";
import type { Player } from "../../lesson/player.js";
import { type Choice, choicesOf, toggled, viewsOf } from "../../lesson/views.js";
import type { FigureModel } from "../../model/figure.js";
import type { Method } from "../../model/types.js";
import { Button } from "../button.js";
import { useMessages } from "../use-messages.js";

const VIEW_IDS: Record<Choice, string> = {
  forest: "lesson-view-forest",
  code: "lesson-view-code",
  table: "lesson-view-table",
  queue: "lesson-view-queue",
};

interface StepProps {
  canGoBack: boolean;
  canGoOn: boolean;
  step: (by: number) => void;
  /** A quiz has none. */
  player?: Player;
}

/** A button with nothing to do is not `disabled`, because that would drop the keyboard's focus. */
export function StepButtons({ canGoBack, canGoOn, step, player }: StepProps) {
  const t = useMessages();
  return (
    <div class="steps">
      <Button aria-disabled={!canGoBack} onClick={() => step(-1)}>
        {t("lesson-back")}
      </Button>
      <Button class="primary" aria-disabled={!canGoOn} onClick={() => canGoOn && step(1)}>
        {t("lesson-next")}
      </Button>
      {player && (
        <Button onClick={() => player.toggle()}>
          {t(player.isPlaying ? "lesson-pause" : "lesson-play")}
        </Button>
      )}
    </div>
  );
}

interface ViewProps {
  figure: FigureModel;
  method: Method;
  hasMore: boolean;
  setHasMore: (hasMore: boolean) => void;
}

export function ViewButtons({ figure, method, hasMore, setHasMore }: ViewProps) {
  const t = useMessages();
  const views = viewsOf(figure.state);
  const label = (view: Choice) =>
    view === "queue" && pixelsOf(method)?.depthFirst ? "lesson-view-stack" : VIEW_IDS[view];

  function toggle(view: Choice, button: HTMLElement): void {
    // The style sheet knows whether there is room for more than one view.
    const alone = getComputedStyle(button).getPropertyValue("--one-view").trim() === "yes";
    figure.setOptions(toggled(figure.state, view, alone));
  }

  return (
    <div class="choices">
      {choicesOf(figure.state).map((view) => (
        <Button
          key={view}
          aria-pressed={views.has(view)}
          onClick={({ currentTarget }) => toggle(view, currentTarget)}
        >
          {t(label(view))}
        </Button>
      ))}
      <Button aria-expanded={hasMore} onClick={() => setHasMore(!hasMore)}>
        {t("lesson-more")}
      </Button>
    </div>
  );
}
