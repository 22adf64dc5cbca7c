import { useLayoutEffect, useRef } from "preact/hooks";
import type { Replay, Terrain } from "../../engine/answers/terra";
import { useAttempt } from "../../engine/hooks";
import type { Answer } from "../../engine/protocol";
import { Button, CopyButton } from "../../ui/Button";
import { Checkbox, Segmented, Select } from "../../ui/fields";
import { ErrorNote, GoodNote, Warnings } from "../../ui/notes";
import { OpenBox } from "../../ui/opening";
import { Fold, Section } from "../../ui/panels";
import type { Designer } from "../actions";
import { openForReview } from "../game/actions";
import { Players } from "../game/Players";
import { Supply } from "../game/Supply";
import { playerCounts, type Settings } from "../work";
import { ExpansionChoice } from "./FairPlay";
import { counted } from "./figures";
import type { Viewing, Watching } from "./watching";

export const bots = [
  { value: "fast", label: "Fast" },
  { value: "strong", label: "Strong" },
];

function Stages({ viewing: { game, frames, frame, step, goTo } }: { viewing: Viewing }) {
  const stages = [...new Set(frames.map(({ stage }) => stage))].map((stage) => {
    const tile =
      stage === "Final scoring" ? game.final_tile : game.scoring[Number(/\d+/.exec(stage)) - 1];
    const pays = tile?.text;
    return { value: stage, label: pays ? `${stage}: ${pays}` : stage };
  });
  const end = { value: "end", label: "The end" };
  const firstOf = (stage: string) => frames.findIndex((each) => each.stage === stage);
  return (
    <Select
      label="Go to"
      choices={[...stages, end]}
      value={step === frames.length - 1 ? end.value : frame.stage}
      onChange={(stage) => goTo(stage === end.value ? frames.length : firstOf(stage))}
    />
  );
}

function Check({ replay }: { replay: Replay & Answer }) {
  const { mismatch, rows, warnings } = replay;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [replay]);
  const differs =
    mismatch &&
    `Row ${mismatch.row}, on line ${mismatch.line}, differs. The ledger has ${mismatch.ledger}. The rules give ${mismatch.computed}`;
  return (
    <div ref={box} class="notes">
      {!differs && <GoodNote>{`${counted(rows, "row")} replayed, with no fault.`}</GoodNote>}
      <Warnings warnings={differs ? [differs, ...warnings] : warnings} />
    </div>
  );
}

interface WatchProps {
  watching: Watching;
  terrains: Terrain[];
  settings: Settings;
  designer: Designer;
}

export function WatchPane({ watching, terrains, settings, designer }: WatchProps) {
  const { viewing, botGame, hasRecord, replay } = watching;
  const [attempt, fault] = useAttempt();
  return (
    <>
      {replay && <Check replay={replay} />}
      <ErrorNote fault={hasRecord ? watching.replayFault : botGame.fault} />
      {viewing && (
        <>
          <Stages viewing={viewing} />
          <Players game={viewing.game} frame={viewing.frame} terrains={terrains} />
          <Fold title="Cults, actions and tiles">
            <Supply game={viewing.game} frame={viewing.frame} terrains={terrains} />
          </Fold>
          <Button
            onClick={() => attempt(() => openForReview(watching.commands ?? "", "A watched game"))}
          >
            Review this game
          </Button>
          <ErrorNote fault={fault} />
        </>
      )}
      <Section title="A game of bots on this map">
        {hasRecord ? (
          <small>The board shows your record. Your own map is unchanged.</small>
        ) : (
          <div class="columns">
            <Segmented
              label="Players"
              choices={playerCounts}
              value={settings.players}
              onChange={(players) => designer.set({ players })}
            />
            <Segmented
              label="Bot"
              choices={bots}
              value={watching.bot}
              onChange={watching.chooseBot}
            />
          </div>
        )}
        {!hasRecord && <ExpansionChoice {...{ settings, designer }} />}
        <div class="row">
          <Button icon="dice" onClick={watching.dealAgain}>
            {hasRecord ? "Watch the bots" : "Another game"}
          </Button>
          {!hasRecord && botGame.answer && (
            <CopyButton text={botGame.answer.output}>Copy its commands</CopyButton>
          )}
        </div>
      </Section>
      <Fold title="Watch a game from terra.snellman.net">
        <Checkbox
          label="It was played on my open map"
          hint="A game on a published map finds its own."
          value={watching.isOnOpenMap}
          onChange={watching.setOnOpenMap}
        />
        <OpenBox
          label="Paste a ledger"
          hint="Copy the whole table of moves from the game's page. A list of commands will do too."
          onOpen={watching.openRecord}
        />
      </Fold>
    </>
  );
}
