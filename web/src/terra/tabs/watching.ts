// One game to step through: the bots' on the open map, or a record that the user gave.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Frame, Game, Replay } from "../../engine/answers/terra";
import { ask, freshSeed } from "../../engine/client";
import { type LongAnswer, useAnswer, useLongAnswer } from "../../engine/hooks";
import type { Answer, Fault, Source } from "../../engine/protocol";
import { tableOf } from "../requests";
import { type Design, mapText } from "../work";

const moveMs = 700;

export interface Viewing {
  game: Game;
  frames: Frame[];
  step: number;
  frame: Frame;
  goTo(step: number): void;
  isPlaying: boolean;
  setPlaying(isPlaying: boolean): void;
}

export interface Watching {
  isShown: boolean;
  viewing?: Viewing;
  bot: string;
  chooseBot(bot: string): void;
  botGame: LongAnswer<Game & { output: string }>;
  /** Puts away any record. */
  dealAgain(): void;
  hasRecord: boolean;
  replay?: Replay & Answer;
  replayFault?: Fault;
  /** The shown game's command list. */
  commands?: string;
  /** Throws if the record cannot be replayed. */
  openRecord(record: Source): Promise<void>;
  isOnOpenMap: boolean;
  setOnOpenMap(isOnOpenMap: boolean): void;
}

export function useViewing(game: Game | undefined, isShown: boolean): Viewing | undefined {
  const [held, hold] = useState<{ game?: Game; step: number; plays?: boolean }>({ step: 0 });
  const frames = game?.frames ?? [];
  const last = frames.length - 1;
  const step = held.game === game ? held.step : 0;
  const isPlaying = isShown && held.game === game && !!held.plays && step < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => hold({ game, step: step + 1, plays: true }), moveMs);
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  const frame = frames[step];
  if (!game || !frame || !isShown) return undefined;
  return {
    ...{ game, frames, step, frame, isPlaying },
    goTo: (wanted) => hold({ game, step: Math.min(Math.max(wanted, 0), last) }),
    setPlaying: (plays) => hold({ game, step: step === last ? 0 : step, plays }),
  };
}

export function useWatching({ rows, settings }: Design, isShown: boolean): Watching {
  const map = mapText(rows);
  const [bot, chooseBot] = useState("fast");
  const [seed, setSeed] = useState(freshSeed);
  // A change of map puts the record away, or it would hide the change.
  const [given, give] = useState<{ record: Source; map: string }>();
  const record = given?.map === map ? given.record : undefined;
  const [isOnOpenMap, setOnOpenMap] = useState(false);

  const table = { map, ...tableOf(settings), bot, seed };
  const botGame = useLongAnswer({ op: "terra.play", ...table, frames: true, format: "commands" });
  const wantsBotGame = isShown && record === undefined && rows.length > 0;
  useLayoutEffect(() => {
    if (wantsBotGame && !botGame.answer) void botGame.start();
  }, [wantsBotGame, JSON.stringify(table)]);

  const replayRequest = { op: "terra.replay" as const, map: isOnOpenMap ? map : undefined };
  const replay = useAnswer(
    record === undefined
      ? undefined
      : { ...replayRequest, game: record, frames: true, format: "commands" },
  );
  return {
    ...{ isShown, bot, chooseBot, botGame, isOnOpenMap, setOnOpenMap },
    viewing: useViewing(record === undefined ? botGame.answer : replay.current, isShown),
    dealAgain() {
      give(undefined);
      setSeed(freshSeed());
    },
    hasRecord: record !== undefined,
    commands: (record === undefined ? botGame.answer : replay.current)?.output,
    replay: replay.current,
    replayFault: replay.fault,
    async openRecord(game) {
      await ask({ ...replayRequest, game });
      give({ record: game, map });
    },
  };
}
