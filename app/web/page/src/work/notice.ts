import { signal } from "@preact/signals";
import type { Diagnostic, Reply } from "../engine/types.ts";

export interface Notice {
  text: string;
  bad?: boolean;
  choices?: { label: string; choose: () => void }[];
}

export const notice = signal<Notice | null>(null);

export function inWords({ file, line, message }: Diagnostic): string {
  const place = file === "" || file.startsWith("<") ? "" : `${file}${line > 0 ? `:${line}` : ""}: `;
  return place + message;
}

/** The report, or else an error that says why there is none. */
export function reportOf<Report>(reply: Reply<Report>): Report {
  if (reply.report !== undefined) return reply.report;
  throw new Error([...reply.errors.map(inWords), ...reply.notes].join("\n"));
}

export function showError(error: unknown): void {
  notice.value = { text: error instanceof Error ? error.message : String(error), bad: true };
}

/** How many tasks are running or waiting. */
export const pending = signal(0);
let last: Promise<void> = Promise.resolve();

/** Runs a task after all those before it, so that each click acts on what the last one left. */
export function enqueue(task: () => Promise<void> | void): void {
  pending.value++;
  last = last
    .then(task)
    .catch(showError)
    .finally(() => pending.value--);
}

/** Does nothing unless the user agrees. */
export function offer(text: string, label: string, choose: () => void): void {
  notice.value = { text, bad: true, choices: [{ label, choose }] };
}
