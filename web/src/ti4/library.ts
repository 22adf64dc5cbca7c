// The library keeps one item for each draft, and a link never takes that item back in time.

import type { Comparison } from "../engine/answers/ti4";
import { ask } from "../engine/client";
import { hasServer } from "../server/client";
import { type Arrival, Library } from "../state/library";
import type { Item } from "../state/shelf";
import type { Step } from "../state/work";
import { changedDraft, readDraft } from "./arrival";
import { format, type Table, type Ti4Work } from "./work";

/** A copy of a draft, and the name of its file if it came in one. */
interface Copy {
  text: string;
  name?: string;
}

async function compare({ text, name }: Copy, { latest }: Table) {
  const copy = name ? { name, base64: btoa(text) } : text;
  return (await ask({ op: "ti4.draft", draft: latest, compare: copy })).comparison;
}

async function meet(work: Ti4Work, step: Step<Table>, copy: Copy) {
  const { relation, summary } = (await compare(copy, work.value)) ?? {};
  if (work.value.live && hasServer) {
    return work.tell(`${summary} “${work.name}” is live, so it stays as the server has it.`);
  }
  if (relation === "fork") return work.amend({ fork: copy.text });
  if (relation === "newer") step(await changedDraft(work.value, { draft: copy.text }));
  const outcome = relation === "newer" ? "is brought up to date" : "stays as it is";
  work.tell(`${summary} “${work.name}” ${outcome}.`);
}

class Ti4Library extends Library<Table> {
  override async add(arrival: Arrival<Table>, file?: string): Promise<Ti4Work> {
    if (arrival.value.live) return this.addLive(arrival);
    const copy = { text: arrival.value.draft, name: file };
    const known = copy.text ? await this.itemOfDraft(copy) : undefined;
    if (!known) return super.add(arrival);
    if (!known.held.draft) {
      // Its map has been changed since, so the draft needs an item of its own again.
      const value = known.relation === "older" ? await readDraft(known.held.latest) : arrival.value;
      const work = await super.add({ ...arrival, value });
      const shown = known.relation === "older" ? "Yours" : "It";
      work.tell(
        `${known.summary} ${shown} is open as “${work.name}”, beside the map that you changed.`,
      );
      return work;
    }
    await this.open(known.item);
    const { work } = this;
    if (work?.item.id !== known.item.id) return super.add(arrival);
    void work.inTurn((step) => meet(work, step, copy));
    return work;
  }

  private async addLive(arrival: Arrival<Table>): Promise<Ti4Work> {
    const known = (await this.items()).find((item) => {
      const held = this.valueOf(item);
      return held?.live === arrival.value.live && held.draft !== "";
    });
    if (known) await this.open(known);
    const work = known && this.work?.item.id === known.id ? this.work : await super.add(arrival);
    work.tell(undefined);
    return work;
  }

  /** Of several, one that is further on than the copy comes first: the others are out of date. */
  private async itemOfDraft(copy: Copy) {
    const found: (Comparison & { item: Item; held: Table })[] = [];
    for (const item of await this.items()) {
      const held = this.valueOf(item);
      const comparison = held?.latest && (await compare(copy, held).catch(() => undefined));
      if (held && comparison) found.push({ item, held, ...comparison });
    }
    found.sort((one, other) => Number(!one.held.draft) - Number(!other.held.draft));
    return ["older", "same", "newer", "fork"]
      .map((wanted) => found.find(({ relation }) => relation === wanted))
      .find(Boolean);
  }
}

export const library = new Ti4Library(format);
