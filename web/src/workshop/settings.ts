/** The editor's fields: a level's name, size, rules, moves, colors and goals. */

import type { grid } from "tripop";
import { byId, element } from "../dom.ts";
import { nameOfGoal } from "../grid/aims.ts";
import { makeSign } from "../grid/looks.ts";
import { sizeOf } from "../puzzle.ts";
import { resized } from "./brushes.ts";
import type { Draft } from "./draft.ts";

const OFFERED_COLORS = "RYBGPOW";
const OTHER_GOALS = ["ice", "crates", "locks", "rocks", "cargo", "removed"];

const input = (id: string): HTMLInputElement => byId(id);

/** The colors that fall in: by default those on the board. */
export function colorsOf({ palette, board }: grid.Level): string {
  return typeof palette === "string" ? palette : [...new Set(board.join("").match(/[A-Z\d]/g))].join("");
}

/** A field that is being typed in keeps its text, unless the level has come to say something else. */
function fill(field: HTMLInputElement, value: unknown, isTyped: boolean): void {
  if (!isTyped || document.activeElement !== field) field.value = String(value ?? "");
}

export class Settings {
  readonly #draft: Draft;
  #isTyping = false;

  constructor(draft: Draft) {
    this.#draft = draft;
    const resize = (): grid.Level => {
      const [rows, columns] = [input("level-rows"), input("level-columns")];
      const isValid = rows.checkValidity() && columns.checkValidity();
      return isValid ? resized(draft.level, rows.valueAsNumber, columns.valueAsNumber) : draft.level;
    };
    // Not at each key: on the way from 8 to 10 lies 1, which would cut the board away.
    for (const id of ["level-rows", "level-columns"]) {
      input(id).addEventListener("change", () => {
        draft.change(resize());
        this.show();
      });
    }
    this.#listen("level-name", ({ value }) => ({ name: value || undefined }));
    this.#listen("level-moves", ({ value }) => ({ move_limit: value === "" ? undefined : Number(value) }));
    this.#listen("level-rules", ({ value }) => {
      const [move, match, specials] = value.split(" ");
      return { rules: { move, match, ...(specials && { specials: true }) } };
    });
    this.#listen("level-colors", ({ value, checked }) => {
      const without = <Value>(entries: Record<string, Value> | undefined): Record<string, Value> | undefined =>
        entries && Object.fromEntries(Object.entries(entries).filter(([color]) => checked || color !== value));
      const palette = colorsOf(draft.level).replace(value, "") + (checked ? value : "");
      return { palette, weights: without(draft.level.weights), goals: without(draft.level.goals) };
    });
    this.#listen("level-goals", ({ name, value }) => {
      const text = value.trim().toLowerCase();
      return {
        goals: { ...draft.level.goals, [name]: text === "" ? undefined : /^\d+$/.test(text) ? Number(text) : text },
      };
    });
  }

  #listen(id: string, fields: (field: HTMLInputElement) => object): void {
    byId(id).addEventListener("input", ({ target }) => {
      const field = target as HTMLInputElement;
      this.#isTyping = true;
      this.#draft.change(
        { ...this.#draft.level, ...fields(field) },
        ["text", "number"].includes(field.type) ? field : undefined,
      );
      this.#isTyping = false;
    });
  }

  show(): void {
    const { level } = this.#draft;
    const { move = "rotate", match = "lines", specials }: Partial<grid.LevelRules> = level.rules ?? {};
    const values = {
      name: level.name,
      moves: level.move_limit,
      rules: `${move} ${match}${specials ? " specials" : ""}`,
      ...sizeOf(level.board),
    };
    for (const [name, value] of Object.entries(values)) fill(input(`level-${name}`), value, this.#isTyping);

    const colors = colorsOf(level);
    const boxes = this.#fields("level-colors", [...new Set(OFFERED_COLORS + colors)], (color) => [
      element("input", { type: "checkbox", value: color, name: color, "aria-label": `Color ${color}` }),
      makeSign(color),
    ]);
    for (const box of boxes) box.checked = colors.includes(box.value);
    const goals = new Set([...colors, ...OTHER_GOALS, ...Object.keys(level.goals ?? {})]);
    const counts = this.#fields("level-goals", [...goals], (goal) => [
      goal === "removed" ? element("small", {}, "Any") : makeSign(goal),
      element("input", {
        type: "text",
        name: goal,
        placeholder: "–",
        autocapitalize: "none",
        "aria-label": `Goal: ${nameOfGoal(goal)}`,
        title: nameOfGoal(goal),
      }),
    ]);
    for (const field of counts) fill(field, level.goals?.[field.name], this.#isTyping);
  }

  /** The inputs of a group, which is made anew only when its names change, so that it keeps the focus. */
  #fields(id: string, names: string[], make: (name: string) => Node[]): HTMLInputElement[] {
    const group = byId(id);
    if (group.dataset.names !== names.join())
      group.replaceChildren(...names.map((name) => element("label", {}, ...make(name))));
    group.dataset.names = names.join();
    return [...group.querySelectorAll("input")];
  }
}
