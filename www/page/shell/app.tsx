// The frame of the page. The open mode's row in modes.ts fills its three slots.

import { Figure } from "../../element/figure.js";
import { Language } from "../../element/use-messages.js";
import { useModel } from "../../element/use-model.js";
import { FoundBoards, PasteAndDrop, WhichBoard } from "../draw/import-views.js";
import { Presets } from "../draw/presets.js";
import { Toolbar } from "../draw/toolbar.js";
import type { PageStore } from "../store.js";
import { Store, useStore } from "../use-store.js";
import { Header } from "./header.js";
import { BrokenLink, Notice, NotSafe } from "./notices.js";
import { PanelSlot } from "./tabs.js";
import { isUntouched } from "./welcome.js";

export function App({ store }: { store: PageStore }) {
  useModel(store);
  const { Screen, ownsInput } = store.modes[store.mode];
  return (
    <Store.Provider value={store}>
      <Language.Provider value={store.language}>
        <div class={store.isPresenting ? "page presenting" : "page"} data-mode={store.mode}>
          <Header />
          <main>
            <div class="screen">{Screen && <Screen />}</div>
            <Workspace />
          </main>
          <Notice />
          <WhichBoard />
          {!ownsInput && <PasteAndDrop />}
        </div>
      </Language.Provider>
    </Store.Provider>
  );
}

function Workspace() {
  const store = useStore();
  const { Bar } = store.modes[store.mode];
  const hasTask = !!store.figure.state.options.task;
  // A lesson shows one idea at a time, so the tools for drawing give way to it.
  const showsLesson = store.mode === "lesson" && store.hasLesson;
  const isTeaching = showsLesson || (store.mode === "front" && hasTask);
  const showsPresets = store.mode !== "share" && !store.hasLesson && !hasTask;
  // The style sheet shows one of these on a board that nobody has touched.
  const invitation = {
    "--click": JSON.stringify(store.t("page-click-a-cell")),
    "--tap": JSON.stringify(store.t("page-tap-a-cell")),
  };
  return (
    <div class={isTeaching ? "workspace teaching" : "workspace"}>
      <div class={isUntouched(store) ? "board-area inviting" : "board-area"} style={invitation}>
        {Bar && <Bar />}
        <Figure id="board" model={store.figure} immersive hidden={!!store.pendingLink} />
        <BrokenLink />
        <NotSafe />
        <FoundBoards />
        {!showsLesson && <Toolbar />}
      </div>
      {showsPresets && <Presets />}
      <PanelSlot />
    </div>
  );
}
