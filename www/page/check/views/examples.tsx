// The judge's examples, with what the code gave and printed for each.

import { Picture } from "../../../element/picture.js";
import { useMessages } from "../../../element/use-messages.js";
import { messageText } from "../../../wasm/errors.js";
import type { ExampleRun } from "../runner.js";
import { Printed } from "./printed.js";

const PICTURE_SIZE = 72;

export function Examples({ runs }: { runs: ExampleRun[] }) {
  const t = useMessages();
  const right = runs.filter(({ expected, got }) => got === expected).length;
  return (
    <>
      <h3 tabIndex={-1}>{t("check-examples-title", { right, count: runs.length })}</h3>
      <p class="hint">{t("check-examples-note")}</p>
      <ol class="examples">
        {runs.map(({ board, literal, expected, got, error, output }) => (
          <li key={board}>
            <Picture board={board} size={PICTURE_SIZE} />
            <div class="stack">
              <code>{literal}</code>
              {got !== undefined && (
                <p class={got === expected ? "passed" : "wrong"}>
                  {t(got === expected ? "check-example-right" : "check-example-wrong", { expected, got })}
                </p>
              )}
              {error && <p class="wrong">{messageText(error, t)}</p>}
              {output && <Printed output={output} />}
            </div>
          </li>
        ))}
      </ol>
    </>
  );
}
