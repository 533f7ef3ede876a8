// The way back to the list of methods.

import { useStore } from "../use-store.js";

export function ToMethods() {
  const store = useStore();
  return (
    <button type="button" class="quiet to-methods" onClick={() => store.setPlace({ methods: "" })}>
      {store.t("learn-methods")}
    </button>
  );
}
