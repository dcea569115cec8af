// The parts of wasm-bindgen's output that the page and the worker use, for the type checker.
export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function think(request: string, post: (reply: string) => void): void;
