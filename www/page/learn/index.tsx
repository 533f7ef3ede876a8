// The page's lesson mode: the open lesson's title, and the screens that take the board's place.

import { IconButton } from "../../element/icon-button.js";
import { methodTitle } from "../../lesson/methods.js";
import { viewsOf } from "../../lesson/views.js";
import { useStore } from "../use-store.js";
import { Compare } from "./compare.js";
import { CostPlot } from "./cost-plot.js";
import { saveForest } from "./forest-picture.js";
import { MethodList } from "./method-list.js";
import { TitleRow } from "./title.js";
import "./learn.css";

const SAVE_ICON = "M12 4v11m-5-5 5 5 5-5M5 20h14";

export const LEARN_KEYS = ["methods", "compare", "cost"];

export function LearnScreen() {
  const { place, hasLesson } = useStore();
  if ("compare" in place) return <Compare />;
  if ("cost" in place) return <CostPlot />;
  return "methods" in place || !hasLesson ? <MethodList /> : null;
}

export function LessonTitle() {
  const store = useStore();
  const { t, figure } = store;
  const { method } = figure.state.options;
  if (!store.hasLesson || !method) return null;
  return (
    <TitleRow>
      <h2>{methodTitle(method, t)}</h2>
      {viewsOf(figure.state).has("forest") && (
        <IconButton label={t("learn-save-forest")} path={SAVE_ICON} onClick={() => saveForest(store)} />
      )}
    </TitleRow>
  );
}
