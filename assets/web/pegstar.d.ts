// The parts of wasm-bindgen's output that the page and the worker use, for the type checker.
export default function init(options: { module_or_path: Promise<Response> }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function assign(request: string): void;
export function think(post: (reply: string) => void): boolean;
