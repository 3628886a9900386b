import { unpack } from "../bytes.ts";
import { t } from "../words.ts";
import type { Engine, Job, Progress } from "./types.ts";

/** A click's question that takes longer has run away. */
const LONGEST_CLICK_MS = 60_000;

export type WorkerMessage = { answer: string } | { progress: string } | { fault: string };

/** The same program as WebAssembly. Each question has a worker to itself, so that ending one harms no other. */
export async function localEngine(packed: NonNullable<typeof PACKED_ENGINE>): Promise<Engine> {
  const [script, module] = await Promise.all([
    unpack(packed.worker).text(),
    unpack(packed.wasm)
      .arrayBuffer()
      .then((bytes) => WebAssembly.compile(bytes)),
  ]);
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));

  function newWorker(): Worker {
    const worker = new Worker(address);
    worker.postMessage(module);
    return worker;
  }

  function askWorker(idle: Worker[], question: string, { signal, onProgress }: Job): Promise<string> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const worker = idle.pop() ?? newWorker();
      const end = (why: string): void => {
        worker.terminate();
        reject(new Error(t("ui.engine-stopped", { why })));
      };
      const abort = (): void => end(t("ui.took-too-long"));
      signal.addEventListener("abort", abort);
      worker.onerror = (event) => end(event.message);
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("progress" in data) return onProgress?.(JSON.parse(data.progress) as Progress);
        signal.removeEventListener("abort", abort);
        if ("fault" in data) return end(data.fault);
        // A worker never gives memory back, so few are kept.
        if (idle.length < 2) idle.push(worker);
        else worker.terminate();
        resolve(data.answer);
      };
      worker.postMessage(question);
    });
  }

  const forClicks = [newWorker()];
  const forJobs: Worker[] = [];
  let last: Promise<unknown> = Promise.resolve();
  return {
    folder: null,
    send(question, job) {
      if (job) return askWorker(forJobs, question, job);
      const answer = last.then(() => askWorker(forClicks, question, { signal: AbortSignal.timeout(LONGEST_CLICK_MS) }));
      last = answer.catch(() => undefined);
      return answer;
    },
  };
}
