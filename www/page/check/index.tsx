// "Check my code": the screen, which the page loads when it is asked for.

import { useEffect } from "preact/hooks";
import { textOfFile } from "../../model/text-file.js";
import type { PageStore } from "../store.js";
import { useModeModel, useStore } from "../use-store.js";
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
function takeDrops(model: CheckModel): () => void {
  const allow = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  const take = (event: DragEvent) => {
    allow(event);
    model.openFiles([...(event.dataTransfer?.files ?? [])]);
  };
  const until = new AbortController();
  document.addEventListener("dragover", allow, { signal: until.signal });
  document.addEventListener("drop", take, { signal: until.signal });
  return () => until.abort();
}

export default function CheckScreen() {
  const store = useStore();
  const model = useModeModel(PageCheckModel);
  useEffect(() => takeDrops(model), [model]);
  useEffect(() => () => model.stop(), [model]);
  const close = () => store.close();
  return model.classroom && model.showsClass ? (
    <ClassTable model={model} classroom={model.classroom} />
  ) : (
    <div id="checker" class="checker two-panes">
      <CodePane model={model} onClose={close} />
      <ResultPane model={model} />
    </div>
  );
}
