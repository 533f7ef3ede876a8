// What the code printed.

import { useMessages } from "../../../element/use-messages.js";
import { MAX_OUTPUT_CHARS } from "../sandbox/jobs.js";

export function Printed({ output }: { output: string }) {
  const t = useMessages();
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <pre tabIndex={0}>{output.slice(0, MAX_OUTPUT_CHARS)}</pre>
      {output.length > MAX_OUTPUT_CHARS && <p class="hint">{t("check-output-cut")}</p>}
    </>
  );
}
