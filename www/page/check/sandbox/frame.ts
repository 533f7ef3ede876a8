// Where a learner's code runs: a worker, which has no DOM and can be ended at any time, inside a
// frame of no origin, which has no storage and whose policy allows no request.

import { type Done, type Files, type Job, type Sandbox, Unavailable } from "./jobs.js";

const TICKS_A_SECOND = 20;
/** The frame's script answers at once, unless the host's own policy stops it. */
const SECONDS_FOR_FRAME = 5;
/** Enough for Python on an old phone. A person who tires of it can stop. */
const SECONDS_FOR_WORKER = 300;
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";
/** Browsers refuse a module worker from a blob: address in such a frame. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
  onmessage = ({ data, ports: [framePort, workerPort] }) => {
    onmessage = null;
    const fail = (error) => framePort.postMessage({ failure: error.message || "Worker" });
    try {
      self.worker = new Worker("data:text/javascript," + encodeURIComponent(data), { type: "module" });
    } catch (error) {
      return fail(error);
    }
    worker.onerror = fail;
    worker.postMessage(0, [workerPort]);
    onpagehide = () => worker.terminate();
    framePort.postMessage({});
  };
</script>`;

/** A browser's message may quote a whole policy. */
function firstWords(failure: string): string {
  return failure.split(/\s+/, 8).join(" ");
}

export class FrameSandbox implements Sandbox {
  readonly #frame = document.createElement("iframe");
  readonly #toFrame = new MessageChannel();
  readonly #toWorker = new MessageChannel();

  /** Starts a worker from its `script`, and hands it its `files`. It throws if this page can't. */
  static async start(script: string, files: Files, stop: AbortSignal): Promise<FrameSandbox> {
    const sandbox = new FrameSandbox();
    sandbox.#open(script);
    const opened = await sandbox.#wait(SECONDS_FOR_FRAME, stop);
    if (!opened || opened.failure) throw new Unavailable("check-sandbox-blocked");
    sandbox.#toWorker.port1.postMessage(files);
    const started = await sandbox.#wait(SECONDS_FOR_WORKER, stop);
    if (!started || started.failure)
      throw new Unavailable("check-sandbox-failed", firstWords(started?.failure ?? "timeout"));
    // From here on, an error in the worker is the code's own.
    sandbox.#toFrame.port1.close();
    return sandbox;
  }

  ask(
    job: Job,
    seconds: number,
    stop: AbortSignal,
    hear?: (text: string) => void,
  ): Promise<Done | undefined> {
    this.#toWorker.port1.postMessage(job);
    return this.#wait(seconds, stop, hear);
  }

  get hasEnded(): boolean {
    return !this.#frame.isConnected;
  }

  end(): void {
    this.#toFrame.port1.close();
    this.#toWorker.port1.close();
    this.#frame.remove();
  }

  #open(script: string): void {
    const frame = this.#frame;
    const ports = [this.#toFrame.port2, this.#toWorker.port2];
    frame.addEventListener("load", () => frame.contentWindow?.postMessage(script, "*", ports), {
      once: true,
    });
    frame.setAttribute("sandbox", "allow-scripts");
    frame.hidden = true;
    try {
      frame.srcdoc = FRAME;
    } catch {
      // The host asks for Trusted Types.
      throw new Unavailable("check-sandbox-blocked");
    }
    document.body.append(frame);
  }

  #wait(seconds: number, stop: AbortSignal, hear?: (text: string) => void): Promise<Done | undefined> {
    return new Promise((resolve, reject) => {
      // Counted in ticks and not by the clock, so that a computer's sleep is not taken for a hang.
      let silentTicks = 0;
      const timer = setInterval(() => {
        silentTicks += 1;
        if (stop.aborted || silentTicks > seconds * TICKS_A_SECOND) finish();
      }, 1000 / TICKS_A_SECOND);
      const finish = (done?: Done) => {
        clearInterval(timer);
        if (!done || done.failure || stop.aborted) this.end();
        if (stop.aborted) reject(stop.reason);
        else resolve(done);
      };
      const receive = ({ data }: MessageEvent<string | Done>) => {
        silentTicks = 0;
        if (typeof data !== "string") finish(data);
        else if (!stop.aborted) hear?.(data);
      };
      this.#toFrame.port1.onmessage = receive;
      this.#toWorker.port1.onmessage = receive;
    });
  }
}
