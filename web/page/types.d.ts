// What crosses between the page, its workers and the crate in `../src`.

/** Each field's text, by its key. This is the page's whole state. */
type Form = Readonly<Record<string, string>>;

interface Problem {
  key?: string | null;
  message: string;
  hint?: string | null;
}
interface Builtin {
  name: string;
  thumbnailView: string;
  hasHoles: boolean;
}
interface Choices {
  patterns: Builtin[];
  palettes: string[];
  formats: string[];
}
interface Facts {
  name: string;
  mediaType: string;
  width: number;
  height: number;
  warnings: string[];
}

/** What a worker can be asked, and what it answers. */
interface Tasks {
  draw(form: string, width: number, height: number): { image: ImageData; warnings: string[] };
  describe(form: string): Facts;
  write(form: string): File;
}

type Outcome<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** Functions throw a `Problem` as JSON. */
declare function wasm_bindgen(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function initSync(source: { module: WebAssembly.Module }): unknown;
  function choices(): string;
  function rule(form: string): string;
  function texts(form: string): string;
  function draw(
    form: string,
    width: number,
    height: number,
  ): {
    warnings(): string[];
    intoPixels(): Uint8Array<ArrayBuffer>;
  };
  function describe(form: string): string;
  function write(form: string): void;

  class Lens {
    constructor(form: string, width: number, height: number);
    pan(across: number, down: number): void;
    zoom(factor: number, x: number, y: number): void;
    view(): string;
    depth(): number;
    showsAll(): boolean;
    place(view: string): Float64Array;
    free(): void;
  }
}
