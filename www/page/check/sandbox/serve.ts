// The worker's side of the sandbox, for any programming language.

import { inBulk, isOutOfStack } from "../../../../src/check/harness/solve.js";
import type { Done, Files, Job, Runtime } from "./jobs.js";

export function perform(runtime: Runtime, job: Job, send: (text: string) => void): Done {
  try {
    if (job.kind === "watch") return { watched: runtime.watch(job.source, job.board, job.seconds) };
    runtime.answer(job.source, job.boards, job.isEager ? send : inBulk(send));
    return {};
  } catch (error) {
    // Python's recursion through C uses the browser's stack. If that runs out, Pyodide cannot go on.
    // src/check/run.rs explains the marks.
    const mark = isOutOfStack(error) ? "^" : "!";
    send(`${mark}0 ${error}#end`);
    return { failure: String(error) };
  }
}

/** Makes this worker answer the page's jobs. */
export function serve(start: (files: Files) => Runtime | Promise<Runtime>): void {
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    const send = (message: string | Done) => port.postMessage(message);
    // The learner's code must not keep the frame busy with messages of its own.
    Object.assign(self, { onmessage: null, postMessage() {} });
    port.onmessage = async ({ data: files }: MessageEvent<Files>) => {
      try {
        const runtime = await start(files);
        port.onmessage = ({ data: job }) => send(perform(runtime, job, send));
        send({});
      } catch (error) {
        send({ failure: String(error) });
      }
    };
  };
}
