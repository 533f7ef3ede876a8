// The figure for a post: as a tag, a fenced block or an iframe.

import { useMemo } from "preact/hooks";
import { CopyButton } from "../../element/copy-button.js";
import { useMessages } from "../../element/use-messages.js";
import { fitsLink, MAX_LINK_SIDE } from "../../model/link.js";
import { Toggle } from "../controls.js";
import { BOARD_FILE } from "../files/save-file.js";
import { isLocal, isOneFile, saveScript } from "../files/site-files.js";
import { useModeModel, useStore } from "../use-store.js";
import { frameHeight } from "./frame-height.js";
import { ShareModel } from "./share-model.js";
import { fenceOf, fragmentOf, iframeOf, MOST_PICTURED_CELLS, pageAddress, tagOf } from "./snippets.js";

const KINDS = [
  { snippet: "tag", label: "share-tag", View: Tag },
  { snippet: "block", label: "share-block", View: Block },
  { snippet: "iframe", label: "share-iframe", View: Iframe },
] as const;

export function Post() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  // The one-file page has no embed.html beside it.
  const kinds = KINDS.filter(({ snippet }) => snippet !== "iframe" || !isOneFile());
  const { snippet: chosen, View } =
    kinds.find(({ snippet }) => snippet === share.choices.snippet) ?? KINDS[0];
  return (
    <section>
      <div class="heading">
        <h2>{t("share-post")}</h2>
        <div id="snippet-kind">
          {kinds.map(({ snippet, label }) => (
            <button
              key={snippet}
              type="button"
              class="quiet"
              aria-pressed={snippet === chosen}
              onClick={() => share.choose({ snippet })}
            >
              {t(label)}
            </button>
          ))}
        </div>
      </div>
      {chosen === "tag" || fitsLink(figure.state) ? (
        <View />
      ) : (
        <p class="hint">{t("share-use-tag", { side: MAX_LINK_SIDE })}</p>
      )}
    </section>
  );
}

/** `address` is the iframe's. A snippet without one needs the script. */
function Snippet({ text, address }: { text: string; address?: string }) {
  const t = useMessages();
  const store = useStore();
  return (
    <>
      <textarea
        id="snippet"
        rows={4}
        wrap="off"
        readOnly
        aria-label={t("share-snippet")}
        value={text}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <CopyButton label={t("share-copy-snippet")} text={() => text} />
        {address ? (
          <CopyButton label={t("share-copy-address")} text={() => address} />
        ) : (
          <button type="button" onClick={() => store.attempt(saveScript, 0)}>
            {t("share-save-script")}
          </button>
        )}
      </div>
    </>
  );
}

function Tag() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  const { hasPicture } = share.choices;
  return (
    <>
      <Snippet text={tagOf(figure, share.options, t, hasPicture)} />
      <p class="hint">
        {fitsLink(figure.state) ? t("share-tag-note") : t("share-tag-file-note", { file: BOARD_FILE })}{" "}
        {!isOneFile() && <a href="example/index.html">{t("share-example")}</a>}
      </p>
      {figure.state.rows * figure.state.cols <= MOST_PICTURED_CELLS && (
        <Toggle
          hasBox
          label={t("share-tag-picture")}
          checked={hasPicture}
          onChange={(hasPicture) => share.choose({ hasPicture })}
        />
      )}
    </>
  );
}

function Block() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  return (
    <>
      <Snippet text={fenceOf(figure, share.options)} />
      <p class="hint">{t("share-block-note")}</p>
    </>
  );
}

function Iframe() {
  const t = useMessages();
  const share = useModeModel(ShareModel);
  const { figure } = share;
  const address = pageAddress(fragmentOf(figure, share.options), "embed.html");
  const height = useMemo(() => frameHeight(figure, share.options), [share.preview()]);
  return (
    <>
      <Snippet text={iframeOf(figure, address, height, t)} address={address} />
      <p class="hint">
        {t("share-iframe-note")} {isLocal() && t("share-local")}
      </p>
    </>
  );
}
