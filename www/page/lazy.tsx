// A view whose code is loaded when it is first shown.

import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isOneFile } from "./files/site-files.js";
import { useStore } from "./use-store.js";

type Module = { default: ComponentType };

export function lazy(load: () => Promise<Module>): ComponentType {
  return function Lazy() {
    const store = useStore();
    const [module, setModule] = useState<Module | "loading" | "failed">("loading");
    useEffect(() => {
      load().then(setModule, () => setModule("failed"));
    }, []);
    if (typeof module === "object") return <module.default />;

    const failure = isOneFile() ? "page-not-in-one-file" : "page-not-loaded";
    return (
      <div class="instead">
        <p role="status">{store.t(module === "failed" ? failure : "page-loading")}</p>
        {module === "failed" && (
          <button type="button" onClick={() => store.close()}>
            {store.t("page-back-to-board")}
          </button>
        )}
      </div>
    );
  };
}
