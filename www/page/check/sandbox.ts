// Where a learner's code runs: a worker, which has no DOM and can be ended at any time, inside a
// frame of no origin, which has no storage and whose policy allows no request.

import { html } from "../../element/dom.js";
import type { Done, Job, Start } from "./messages.js";
import workerScript from "./worker.ts?script";

const TICKS_A_SECOND = 20;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** Browsers refuse a module worker from a blob: address in such a frame. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports }) => {
    onmessage = null;
    self.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
    worker.postMessage(0, ports);
    onpagehide = () => worker.terminate();
  };
</script>`;

export class Sandbox {
  readonly #frame = html("iframe", { sandbox: "allow-scripts", srcdoc: FRAME, hidden: "" });
  readonly #channel = new MessageChannel();

  constructor() {
    const start = () => this.#frame.contentWindow?.postMessage(workerScript, "*", [this.#channel.port2]);
    this.#frame.addEventListener("load", start, { once: true });
    document.body.append(this.#frame);
  }

  /**
   * Sends a message, and hands the texts that come back to `hear` until the worker is done. Gives
   * nothing if the worker is silent for `seconds`. That ends the sandbox, as does a failure or a stop.
   */
  ask(
    message: Start | Job,
    seconds: number,
    stop: AbortSignal,
    hear?: (text: string) => void,
  ): Promise<Done | undefined> {
    const port = this.#channel.port1;
    return new Promise((resolve, reject) => {
      // Counted in ticks and not by the clock, so that a computer's sleep is not taken for a hang.
      let silentTicks = 0;
      const timer = setInterval(() => {
        if (stop.aborted || ++silentTicks > seconds * TICKS_A_SECOND) finish();
      }, 1000 / TICKS_A_SECOND);
      const finish = (done?: Done) => {
        clearInterval(timer);
        if (!done || done.failure) this.end();
        if (stop.aborted) reject(stop.reason);
        else resolve(done);
      };
      port.onmessage = ({ data }) => {
        silentTicks = 0;
        if (typeof data !== "string") finish(data);
        else if (!stop.aborted) hear?.(data);
      };
      port.postMessage(message);
    });
  }

  get hasEnded(): boolean {
    return !this.#frame.isConnected;
  }

  end(): void {
    this.#channel.port1.close();
    this.#frame.remove();
  }
}
