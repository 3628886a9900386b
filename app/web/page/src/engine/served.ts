import { t } from "../words.ts";
import type { Engine, Job, Progress } from "./types.ts";

const PROGRESS_EVERY_MS = 200;
const token = new URLSearchParams(location.search).get("token") ?? "";

async function post(route: string, body = "", job = "", signal?: AbortSignal): Promise<string> {
  const response = await fetch(`${route}?${new URLSearchParams({ token, job })}`, {
    method: "POST",
    body,
    signal,
  }).catch(() => {
    throw new Error(t("ui.server-gone"));
  });
  if (!response.ok) throw new Error(await response.text());
  return response.text();
}

async function sendJob(question: string, { signal, onProgress }: Job): Promise<string> {
  const name = crypto.randomUUID();
  const ignore = (): void => undefined;
  const cancel = (): void => void post("/cancel", "", name).catch(ignore);
  const tell = (json: string): void => (json === "null" ? undefined : onProgress?.(JSON.parse(json) as Progress));
  const timer = setInterval(() => void post("/progress", "", name).then(tell, ignore), PROGRESS_EVERY_MS);
  signal.addEventListener("abort", cancel);
  try {
    return await post("/ask", question, name, signal);
  } finally {
    clearInterval(timer);
    signal.removeEventListener("abort", cancel);
  }
}

/** The program behind `dustcheck serve`. */
export async function servedEngine(): Promise<Engine> {
  return {
    folder: JSON.parse(await post("/folder")) as string,
    send: (question, job) => (job ? sendJob(question, job) : post("/ask", question)),
  };
}
