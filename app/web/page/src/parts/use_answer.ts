import { useEffect, useState } from "preact/hooks";
import type { Job } from "../engine/types.ts";
import { language } from "../words.ts";

/** What `work` gives or throws, asked again whenever one of `inputs` changes. It is empty meanwhile. */
export function useAnswer<Value>(
  work: (job: Job) => Promise<Value>,
  inputs: unknown[],
): { value?: Value; error?: string } {
  const [answer, setAnswer] = useState<{ value?: Value; error?: string }>({});
  useEffect(() => {
    const control = new AbortController();
    const show = (next: typeof answer): void => (control.signal.aborted ? undefined : setAnswer(next));
    work({ signal: control.signal }).then(
      (value) => show({ value }),
      (error: Error) => show({ error: error.message }),
    );
    return () => {
      setAnswer({});
      control.abort();
    };
  }, [...inputs, language.value]);
  return answer;
}
