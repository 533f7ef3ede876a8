// Where the page says what it did, or what is wrong.

import { useModel } from "../../element/use-model.js";
import { fitsLink } from "../../model/link.js";
import { errorText } from "../../wasm/errors.js";
import { saveBoardFile } from "../files/save-file.js";
import { useStore } from "../use-store.js";

export function Notice() {
  const store = useStore();
  const { notice, t } = store;
  return (
    <aside id="notice" class={notice?.kind} aria-label={t("page-messages")}>
      <p role="status">{notice?.words(t)}</p>
      {notice?.kind === "problem" && (
        <button type="button" class="quiet" onClick={() => store.dismiss()}>
          {t("page-dismiss")}
        </button>
      )}
    </aside>
  );
}

/** While a link's board can't be shown, no other is shown in its place. */
export function BrokenLink() {
  const store = useStore();
  const { pendingLink, t } = store;
  if (!pendingLink?.error) return null;
  return (
    <div id="broken" class="instead">
      <p role="alert">{errorText(pendingLink.error, t)}</p>
      <button type="button" onClick={() => store.abandonLink()}>
        {t("link-go-on")}
      </button>
    </div>
  );
}

/** A warning that stays for as long as the open board is neither stored nor in the address. */
export function NotSafe() {
  const store = useStore();
  const { figure, t } = store;
  const { openProblem } = useModel(store.storage);
  let reason = store.isAddressRefused && t("link-refused");
  // A small board is all in its address.
  if (openProblem && !fitsLink(figure.state)) reason = errorText(openProblem, t);
  if (!reason) return null;
  return (
    <div id="not-safe" class="strip problem">
      <p role="alert">{t("storage-not-safe", { reason })}</p>
      <button type="button" onClick={() => store.attempt(() => saveBoardFile(figure.grid()))}>
        {t("storage-save-file")}
      </button>
    </div>
  );
}
