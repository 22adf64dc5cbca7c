// The open item, while its draft is live. The server's copy is the one that counts, and the item
// follows it, also while another game's view is shown.
import { ask } from "../../engine/client";
import { refusal } from "../../engine/errors";
import { hasServer, hasStatus } from "../../server/client";
import { callAttention } from "../../state/attention";
import { changedDraft, type DraftChange } from "../arrival";
import type { Moves } from "../drafting";
import { library } from "../library";
import type { Ti4Work } from "../work";
import { followDraft } from "./feed";
import { type Keys, keepKeys, keysTo } from "./keys";
import {
  askForState,
  claimName,
  createDraft,
  deleteDraft,
  holderOf,
  type LiveState,
  sendChange,
} from "./routes";

export class LiveSession {
  /** Nothing until the server has answered. */
  state?: LiveState;
  isLost = false;
  /** Of the draft that the item holds. */
  private held?: { draft: string; revision: number; names: string[]; turn?: string; chat: string };
  /** The item's draft and the server's, when one was last made to follow the other. */
  private tried = "";
  private readonly stopFeed: () => void;

  constructor(
    readonly work: Ti4Work,
    readonly id: string,
  ) {
    this.stopFeed = followDraft(id, {
      onState: (state) => this.receive(state),
      onLost: () => this.setLost(true),
      onDeleted: () => this.leave("The server no longer has this draft."),
    });
  }

  get keys(): Keys {
    return keysTo(this.id);
  }

  get moves(): Moves {
    const { name, hostKey } = this.keys;
    const viewer = this.held?.names.indexOf(name ?? "") ?? -1;
    return {
      make: (change) => void this.work.inTurn(() => this.send(change)),
      mayPick: hostKey !== undefined || this.isOwnTurn,
      isHost: hostKey !== undefined,
      viewer: viewer < 0 ? undefined : viewer,
    };
  }

  get isOwnTurn(): boolean {
    return this.held?.turn !== undefined && this.held.turn === this.keys.name;
  }

  async claim(name: string): Promise<void> {
    const { key, ...state } = await claimName(this.id, name);
    keepKeys(this.id, { key, name });
    this.receive(state);
  }

  async release(name: string): Promise<void> {
    const { key, hostKey, name: own } = this.keys;
    const state = await askForState(this.id, "/releases", { key: hostKey ?? key, body: { name } });
    if (name === own) keepKeys(this.id, { key: undefined, name: undefined, watches: false });
    this.receive(state);
  }

  async delete(): Promise<void> {
    await deleteDraft(this.id, this.keys.hostKey);
    this.leave("The draft is deleted from the server.");
  }

  stop(): void {
    this.stopFeed();
    callAttention(undefined);
  }

  /** Also after an Undo, which cannot take the server's draft back. */
  catchUp(): void {
    const { state, held, work } = this;
    callAttention(this.isOwnTurn ? "Your turn" : undefined, held?.chat);
    const isCurrent = held?.draft === state?.draft && work.value.draft === state?.draft;
    const pair = isCurrent ? "" : `${work.value.draft} ${state?.draft}`;
    if (pair === this.tried) return;
    this.tried = pair;
    if (!isCurrent) void work.inTurn(() => this.takeOver());
  }

  private async takeOver(): Promise<void> {
    const { work } = this;
    const draft = this.state?.draft ?? work.value.draft;
    if (!work.value.draft) return;
    const { revision, players, next, chat } = await ask({ op: "ti4.draft", draft });
    if (work.value.draft !== draft) work.amend(await changedDraft(work.value, { draft }));
    const names = players.map(({ name }) => name);
    this.held = { draft, revision, names, turn: names[next ?? -1], chat };
  }

  private receive(state: LiveState): void {
    const before = this.state;
    if (state.revision >= (before?.revision ?? 0) || this.isLost) this.state = state;
    if (JSON.stringify(state.claimed) !== JSON.stringify(before?.claimed)) void this.checkName();
    this.setLost(false);
  }

  private setLost(isLost: boolean): void {
    this.isLost = isLost;
    library.changed.notify();
  }

  /** The host may have released the name, or changed it. */
  private async checkName(): Promise<void> {
    const { key, name } = this.keys;
    const holder = key ? await holderOf(this.id, key).catch(() => null) : null;
    if (holder === null || key !== this.keys.key) return;
    keepKeys(this.id, { key: holder && key, name: holder?.name ?? undefined, watches: false });
    if (!holder) this.work.tell(`The name ${name} was released, so this device no longer has it.`);
    library.changed.notify();
  }

  private async send(change: DraftChange): Promise<void> {
    const { key, hostKey } = this.keys;
    if (!(hostKey ?? key)) throw refusal("Claim your name first, on the Players tab.");
    if (!this.held || ("player" in change && change.player !== this.held.turn)) {
      throw refusal("The draft has changed in the meantime. Look again, and then choose.");
    }
    try {
      this.state = await sendChange(this.id, this.held.revision, change, hostKey ?? key);
    } catch (error) {
      if (hasStatus(error, 401)) await this.checkName();
      if (hasStatus(error, 409)) this.state = await askForState(this.id);
      throw error;
    } finally {
      await this.takeOver();
    }
  }

  private leave(reason: string): void {
    this.work.amend({ live: "" });
    this.work.tell(`${reason} Your copy stays in your library, and can go on by link.`);
  }
}

let session: LiveSession | undefined;

library.changed.subscribe(() => {
  const { work } = library;
  // Changing a finished map parts it from its draft, until that is undone.
  const id = hasServer && work?.value.draft ? work.value.live : "";
  if (session && (session.work !== work || session.id !== id)) {
    session.stop();
    session = undefined;
  }
  if (work && id) session ??= new LiveSession(work, id);
  session?.catchUp();
});

export const liveSession = (work: Ti4Work) => (session?.work === work ? session : undefined);

/** Puts the draft on the server, with this browser as its host. */
export function goLive(work: Ti4Work): Promise<void> {
  return work.inTurn(async () => {
    if (work.value.live) return;
    const { id, key } = await createDraft(work.value.draft);
    keepKeys(id, { hostKey: key });
    work.amend({ live: id });
  });
}
