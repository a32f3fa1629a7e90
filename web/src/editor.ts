/** The box where a puzzle is pasted or typed. */

import { byId, onPress, setText } from "./dom.ts";
import { EngineError, referee } from "./engine.ts";
import { isPlayable, type Kind, type Puzzle, sizeOf } from "./puzzle.ts";
import { counted, sentence } from "./words.ts";

/** A text box freezes the page on megabytes, so longer text goes around it. */
const LONGEST_SHOWN = 100_000;

const box = byId<HTMLTextAreaElement>("text");

export class Editor {
  #kind: Kind = "chain";
  /** A paste too long for the box, kept until the box is edited. */
  #unshown: string | undefined;
  readonly #load: (puzzle: Puzzle, notice: string) => void;

  constructor(load: (puzzle: Puzzle, notice: string) => void) {
    this.#load = load;
    byId("editor").addEventListener("submit", (event) => {
      event.preventDefault();
      void this.#submit(this.#kind);
    });
    onPress(byId("other-kind"), () => void this.#submit(other(this.#kind)));
    box.addEventListener("paste", (event) => this.#divert(event, event.clipboardData));
    box.addEventListener("drop", (event) => this.#divert(event, event.dataTransfer));
    box.addEventListener("input", () => this.#fill(undefined, ""));
  }

  show(puzzle: Puzzle): void {
    this.#kind = puzzle.kind;
    if (puzzle.kind === "chain") {
      box.rows = 2;
      this.#fill([puzzle.board, puzzle.hand].map((balls) => balls || '""').join(" "), "WWRRBBWW WRBRW");
      return;
    }
    const { rows, columns } = sizeOf(puzzle.board);
    box.rows = Math.min(rows + 2, 6);
    if (isPlayable(puzzle.board)) this.#fill([`${rows} ${columns}`, ...puzzle.board].join("\n"), "");
    else this.#fill("", `${rows} × ${columns}, not shown`);
  }

  /** Sets the text, unless that is `undefined`, and forgets all that was about the old one. */
  #fill(text: string | undefined, placeholder: string): void {
    if (text !== undefined) box.value = text;
    box.placeholder = placeholder;
    this.#unshown = undefined;
    complain("");
  }

  #divert(event: Event, data: DataTransfer | null): void {
    const text = data?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    this.#fill("", `${counted(text.length, "character")} pasted`);
    this.#unshown = text;
  }

  async #submit(kind: Kind): Promise<void> {
    const text = this.#unshown ?? box.value;
    const depth = Number(byId<HTMLSelectElement>("depth").value) || undefined;
    try {
      const { puzzle, count } = await referee.call("read", kind, text, depth);
      this.#load(puzzle, count > 1 ? `The text holds ${counted(count, "puzzle")}. This is the first.` : "");
    } catch (error) {
      complain(sentence(error));
      if (error instanceof EngineError && error.place) select(error.place.line, error.place.column);
      await offer(other(kind), text);
    }
  }
}

function other(kind: Kind): Kind {
  return kind === "chain" ? "grid" : "chain";
}

function complain(message: string): void {
  setText(byId("text-error"), message);
  box.setAttribute("aria-invalid", String(message !== ""));
  byId("other-kind").hidden = true;
}

/** Some texts are valid as both puzzles, so the other reading is offered and never assumed. */
async function offer(kind: Kind, text: string): Promise<void> {
  byId("other-kind").textContent = `Play it as a ${kind}`;
  byId("other-kind").hidden = await referee.call("read", kind, text, 1).then(
    () => false,
    () => true,
  );
}

function select(line: number, column: number): void {
  const before = box.value.split("\n").slice(0, line - 1);
  const start = before.reduce((sum, text) => sum + text.length + 1, column - 1);
  box.focus();
  box.setSelectionRange(start, start + 1);
}
