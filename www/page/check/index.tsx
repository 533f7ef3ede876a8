// "Check my code": the screen, which the page loads when it is asked for.

import { useEffect } from "preact/hooks";
import { textOfFile } from "../../model/text-file.js";
import type { PageStore } from "../store.js";
import { useListener } from "../use-listener.js";
import { useModeModel } from "../use-store.js";
import { CheckModel } from "./model.js";
import { sandboxStarter } from "./sandbox/start.js";
import { ClassTable } from "./views/class-table.js";
import { CodePane } from "./views/code-pane.js";
import { ResultPane } from "./views/result-pane.js";
import "./views/check.css";

/** The model, with what only a browser can give it. */
class PageCheckModel extends CheckModel {
  constructor(store: PageStore) {
    super({
      startSandbox: sandboxStarter(),
      stores: { shared: () => localStorage, tab: () => sessionStorage },
      readText: textOfFile,
      backUp: () => store.storage.backUp(),
      lanes: navigator.hardwareConcurrency - 1,
    });
  }
}

/** Files may be dropped anywhere on the page. The browser would otherwise open them in its place. */
function useDrops(model: CheckModel): void {
  const allow = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  useListener("dragover", allow);
  useListener("drop", (event) => {
    allow(event);
    model.openFiles([...(event.dataTransfer?.files ?? [])]);
  });
}

export default function CheckScreen() {
  const model = useModeModel(PageCheckModel);
  useDrops(model);
  useEffect(() => () => model.stop(), [model]);
  return model.classroom && model.showsClass ? (
    <ClassTable model={model} classroom={model.classroom} />
  ) : (
    <div id="checker" class="checker two-panes">
      <CodePane model={model} />
      <ResultPane model={model} />
    </div>
  );
}
