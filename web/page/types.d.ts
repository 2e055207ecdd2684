// What crosses between the page, its workers and the crate in `../src`.

/** Each field's text, by its key. This is the page's whole state. */
type Form = Readonly<Record<string, string>>;

interface NamedOption {
  key: string;
  value?: string | null;
}
type Part = string | NamedOption;
interface Problem {
  key?: string | null;
  message: Part[];
  hint?: Part[];
  /** Whether only the browser stands in the way, so that the command would work. */
  isBrowserLimit?: boolean;
}
interface Builtin {
  name: string;
  thumbnailView: string;
  /** The deepest depth at which the whole picture is still clear. */
  clearDepth: number;
}
interface Choices {
  patterns: Builtin[];
  palettes: string[];
  formats: string[];
}
interface Facts {
  name: string;
  /** The size as it was typed, for a format without pixels. */
  page: string | null;
  width: number;
  height: number;
  /** The deepest that the file has. */
  depth: number;
  warnings: Problem[];
  notes: Problem[];
}
interface Review {
  command: string;
  job: string;
  /** The value of each option in use, whether the user chose it or the page did. */
  values: Form;
  idle: Problem[];
  isHairline: boolean;
  /** The keys of the fields that make the download look other than the stage does. */
  unlikeStage: string[];
}
interface News {
  error?: Problem;
  warnings?: Problem[];
  notes?: Problem[];
}
/** The lenses that were made for a form: where the stage is, and where it is gliding to. */
interface Lenses {
  form: Form;
  lens: wasm_bindgen.Lens;
  goal: wasm_bindgen.Lens;
}
/** What every part of the page shows: the form with the stage's view, and what that comes to. */
interface Settled {
  form: Form;
  /** There is no review while a field is wrong. */
  review?: Review;
}

/** What a worker can be asked, and what it answers. */
interface Tasks {
  draw(
    form: string,
    width: number,
    height: number,
  ): { image: ImageData; warnings: Problem[]; ms: number };
  describe(form: string): Facts;
  write(form: string): Blob;
  preview(form: string, width: number, height: number): Blob;
}

type Outcome<T> = { value: T; problem?: undefined } | { value?: undefined; problem: Problem };

/** Functions throw a `Problem` as JSON. */
declare function wasm_bindgen(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
declare namespace wasm_bindgen {
  function initSync(source: { module: WebAssembly.Module }): unknown;
  function choices(): string;
  function rule(text: string): string;
  function review(form: string): string;
  function draw(
    form: string,
    width: number,
    height: number,
  ): {
    warnings(): string;
    intoPixels(): Uint8Array<ArrayBuffer>;
  };
  function describe(form: string): string;
  function write(form: string): string;
  function writePreview(form: string, width: number, height: number): string;

  class Lens {
    constructor(form: string, width: number, height: number);
    copy(): Lens;
    approach(goal: Lens, share: number): void;
    pan(across: number, down: number): void;
    zoom(factor: number, x: number, y: number): void;
    zoomToDetail(): void;
    backAwayToDetail(): void;
    flatness(): "empty" | "solid" | undefined;
    view(): string;
    thumbnail(side: number): Uint8Array<ArrayBuffer>;
    pose(): string;
    depth(): number;
    clearerDepth(): number | undefined;
    canZoomIn(): boolean;
    showsAll(): boolean;
    place(view: string): Float64Array;
    free(): void;
  }
}
