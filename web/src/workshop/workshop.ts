/** The level editor: its draft, what the engine says of that, and the ways in and out. */

import type { grid } from "tripop";
import { byId, onPress, setEnabled, setText } from "../dom.ts";
import { maker, referee } from "../engine.ts";
import { copyLink, NOT_COPIED } from "../page/clipboard.ts";
import { toLink } from "../page/link.ts";
import type { Arrival } from "../page/table.ts";
import { puzzleOf } from "../puzzle.ts";
import { counted, sentence } from "../words.ts";
import { painted } from "./brushes.ts";
import { percent, showRatings } from "./chart.ts";
import { Draft, FRESH } from "./draft.ts";
import { Easel } from "./easel.ts";
import { saveFile } from "./file.ts";
import { Rater } from "./ratings.ts";
import { colorsOf, Settings } from "./settings.ts";

/** Far more than the largest level takes. */
const LARGEST_FILE = 1 << 20;

const tell = (text: string): void => setText(byId("level-news"), text);

/** `stale` figures are of an earlier draft, and `rough` ones from fewer games than will come. */
function setState(state: "stale" | "rough" | "final" | "none", note = ""): void {
  byId("difficulty").dataset.state = state;
  setText(byId("rating-note"), note);
}

export class Workshop {
  readonly #draft = new Draft(() => this.#show());
  readonly #settings = new Settings(this.#draft);
  readonly #easel = new Easel((cell, brush, stroke) => {
    const layers = Number(byId<HTMLSelectElement>("layers").value);
    this.#draft.change(painted(this.#draft.level, cell, brush, layers), stroke);
  });
  readonly #rater = new Rater(
    (ratings, isFinal) => {
      showRatings(ratings);
      setState(isFinal ? "final" : "rough");
    },
    (error) => setState("none", sentence(error)),
  );
  #isOpen = false;

  constructor(play: (arrival: Arrival) => void) {
    const arrival = (): Arrival => ({ puzzle: puzzleOf(this.#draft.level), focus: true });
    const actions: Record<string, () => unknown> = {
      "level-undo": () => this.#draft.undo(),
      "level-redo": () => this.#draft.redo(),
      "level-new": () => this.#draft.change(FRESH),
      "level-open": () => byId("level-file").click(),
      "level-save": () => saveFile(this.#draft.level),
      "level-play": () => play({ ...arrival(), replay: true }),
      "level-win": () => play({ ...arrival(), solved: true }),
      "level-tune": () => this.#tune(),
      "level-share": async () => {
        if (await copyLink(toLink(arrival().puzzle) ?? "")) tell("Copied. The link plays this level.");
        else play({ ...arrival(), notice: NOT_COPIED });
      },
    };
    for (const [id, action] of Object.entries(actions)) onPress(byId(id), action);
    byId("level-file").addEventListener("change", ({ target }) => void this.#read(target as HTMLInputElement));
    addEventListener("keydown", (event) => {
      const key = (event.ctrlKey || event.metaKey) && this.#isOpen ? event.key.toLowerCase() : "";
      if (key !== "z" && key !== "y") return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) this.#draft.redo();
      else this.#draft.undo();
    });
  }

  /** With a level, that takes the draft's place, and Undo brings the draft back. */
  open(level: grid.Level | undefined): void {
    this.#isOpen = true;
    if (level) this.#draft.change(level);
    this.#show();
  }

  close(): void {
    if (this.#isOpen) void this.#rater.stop();
    this.#isOpen = false;
  }

  #show(): void {
    const { level, canUndo, canRedo } = this.#draft;
    this.#easel.show(level, colorsOf(level));
    this.#settings.show();
    setEnabled(byId("level-undo"), canUndo);
    setEnabled(byId("level-redo"), canRedo);
    tell("");
    setState("stale");
    void this.#judge(level);
  }

  async #judge(level: grid.Level): Promise<void> {
    const fault = await referee.call("check", puzzleOf(level)).then(
      () => "",
      ({ message }: Error) => message,
    );
    if (level !== this.#draft.level || !this.#isOpen) return;
    // The line and column are those of JSON that the player never saw.
    const cause = fault.replace(/^line \d+, column \d+: /, "");
    const [, row, column] = cause.match(/row (\d+), column (\d+)/) ?? [];
    this.#easel.mark(row ? { row: Number(row) - 1, column: Number(column) - 1 } : undefined);
    setText(byId("level-fault"), cause && sentence(cause));
    for (const id of ["play", "share", "save"]) setEnabled(byId(`level-${id}`), !fault);
    const hasGoals = Object.keys(level.goals ?? {}).length > 0;
    for (const id of ["win", "tune"]) setEnabled(byId(`level-${id}`), !fault && hasGoals);
    if (!fault && hasGoals && level.move_limit) return this.#rater.rate(level);
    setState(
      "none",
      fault
        ? "Mend the level to see how hard it is."
        : `Give the level ${hasGoals ? "a number of moves" : "a goal"} to see how hard it is.`,
    );
    await this.#rater.stop();
  }

  async #tune(): Promise<void> {
    const [{ level }, rate] = [this.#draft, byId<HTMLInputElement>("pass-rate")];
    if (!rate.reportValidity()) return;
    const player = byId<HTMLSelectElement>("pass-player").value as grid.Player;
    tell("Looking for the limit…");
    try {
      const {
        tuned,
        move_limit = 0,
        win_chance,
      } = await maker.call("tuneLevel", level, player, rate.valueAsNumber / 100);
      if (level !== this.#draft.level) return;
      if (tuned) this.#draft.change({ ...level, move_limit });
      tell(
        tuned
          ? `With ${counted(move_limit, "move")}, the ${player} player wins about ${percent(win_chance)}.`
          : `No limit was found at which the ${player} player wins that often.`,
      );
    } catch (error) {
      tell(sentence(error));
    }
  }

  async #read(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    try {
      if (!file) return;
      if (file.size > LARGEST_FILE) throw new Error("it is too large to be a level");
      const levels = await maker.call("readGrids", await file.text());
      const [level] = levels;
      const most = Number(byId<HTMLInputElement>("level-rows").max);
      if (!level || Math.max(level.board.length, level.board[0]?.length ?? 0) > most)
        throw new Error(`it has no level of up to ${most} a side`);
      this.#draft.change(level);
      tell(levels.length > 1 ? `The file holds ${counted(levels.length, "level")}. This is the first.` : "");
    } catch (error) {
      tell(`${file?.name} could not be opened. ${sentence(error)}`);
    } finally {
      field.value = "";
    }
  }
}
