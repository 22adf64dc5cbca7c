// Keeps up with a live draft through sleep, a lost network and a restart of the server.
import * as v from "valibot";
import { hasStatus } from "../../server/client";
import { askForState, eventsAddress, type LiveState, stateSchema } from "./routes";

/** A stream can die without a word, so even beside one the state is asked for now and then. */
const pollMilliseconds = { withStream: 20_000, hidden: 4000, lost: 2000 };

export interface FeedListener {
  onState(state: LiveState): void;
  onLost(): void;
  onDeleted(): void;
}

/** Returns the way to stop. */
export function followDraft(id: string, listener: FeedListener): () => void {
  const ended = new AbortController();
  let stream: EventSource | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let latestPoll = 0;

  const closeStream = () => {
    stream?.close();
    stream = undefined;
  };
  const pollIn = (milliseconds: number) => {
    clearTimeout(timer);
    timer = setTimeout(poll, milliseconds);
  };
  // A browser has six connections to a server, so only a tab in sight may hold one.
  const openStream = () => {
    if (stream || document.hidden) return;
    stream = new EventSource(eventsAddress(id));
    stream.onmessage = ({ data }) => listener.onState(v.parse(stateSchema, JSON.parse(data)));
    stream.onerror = () => {
      closeStream();
      pollIn(pollMilliseconds.lost);
    };
  };
  async function poll() {
    const own = ++latestPoll;
    const isWanted = () => own === latestPoll && !ended.signal.aborted;
    try {
      const state = await askForState(id);
      if (!isWanted()) return;
      listener.onState(state);
      openStream();
      pollIn(stream ? pollMilliseconds.withStream : pollMilliseconds.hidden);
    } catch (error) {
      if (!isWanted()) return;
      closeStream();
      if (hasStatus(error, 404)) return listener.onDeleted();
      listener.onLost();
      pollIn(pollMilliseconds.lost);
    }
  }
  const startAfresh = () => {
    closeStream();
    pollIn(0);
  };

  document.addEventListener("visibilitychange", startAfresh, { signal: ended.signal });
  for (const event of ["online", "offline"]) {
    addEventListener(event, startAfresh, { signal: ended.signal });
  }
  startAfresh();
  return () => {
    ended.abort();
    closeStream();
    clearTimeout(timer);
  };
}
