// Runs after Emscripten's engine.js, in one script. The first message is the compiled module, and the rest are questions.
import { instance } from "@viz-js/viz";
import type { WorkerMessage } from "./local.ts";

interface Program {
  _answer(question: number): number;
  _free(pointer: number): void;
  allocateUTF8(text: string): number;
  UTF8ToString(pointer: number): string;
}
declare function Module(settings: object): Promise<Program>;

const tell = (message: WorkerMessage): void => postMessage(message);

async function start(module: WebAssembly.Module): Promise<Program> {
  const viz = await instance();
  return Module({
    instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void) {
      WebAssembly.instantiate(module, imports).then(done, (error) => tell({ fault: String(error) }));
      return {};
    },
    onProgress: (progress: string) => tell({ progress }),
    graphviz(dot: string, format: string) {
      const result = viz.render(dot, { format });
      return result.output ?? `!${result.errors.map((error) => error.message).join(" ")}`;
    },
  });
}

function answer(program: Program, question: string): void {
  const pointer = program.allocateUTF8(question);
  tell({ answer: program.UTF8ToString(program._answer(pointer)) });
  program._free(pointer);
}

onmessage = (first: MessageEvent<WebAssembly.Module>) => {
  const program = start(first.data);
  onmessage = ({ data }: MessageEvent<string>) =>
    program.then((ready) => answer(ready, data)).catch((error) => tell({ fault: String(error) }));
};
