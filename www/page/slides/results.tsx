// The page that ends slides with tasks.

import { CopyButton } from "../../element/copy-button.js";
import { useMessages } from "../../element/use-messages.js";
import { resultsText, resultWords, scoreWords, slideName } from "../../slides/results.js";
import type { SlideShow } from "../../slides/show.js";
import { saveFile } from "../files/save-file.js";

export function ResultsView({ show }: { show: SlideShow }) {
  const t = useMessages();
  const rows = show.resultRows;
  const text = () => resultsText(show.deck.slides[0]?.title, rows, t);
  return (
    <div class="slide slide-words slide-results">
      <h2>{t("slides-results")}</h2>
      <p>{scoreWords(rows, t)}</p>
      <table>
        <thead>
          <tr>
            <th>{t("slides-result-slide")}</th>
            <th>{t("slides-result")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, order) => (
            <tr key={order} class={row.status}>
              <td>
                <button type="button" class="slide-mark" onClick={() => show.goTo(row.index)}>
                  {slideName(row.slide, row.index, t)}
                </button>
              </td>
              <td>{resultWords(row, t)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <div class="slides-row">
        <CopyButton label={t("slides-copy-results")} text={text} />
        <button type="button" onClick={() => saveFile("results.txt", text(), "text/plain")}>
          {t("slides-save-results")}
        </button>
      </div>
    </div>
  );
}
