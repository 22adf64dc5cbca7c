// What the player can do now. The engine lists the choices, and this only sorts them.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Advice, Choice, Seated } from "../../engine/answers/terra";
import { render } from "../../engine/client";
import { Button, CopyButton } from "../../ui/Button";
import { Fold, Section } from "../../ui/panels";
import { type Sitting, sitRequest } from "./work";

export const hintsShown = 3;

const foldedKinds: [Choice["kind"], string][] = [
  ["hex", "Build or upgrade"],
  ["action", "Power and special actions"],
  ["cult", "Send a priest"],
  ["advance", "Advance"],
  ["pass", "Pass"],
  ["trade", "Burn or trade"],
];

export interface TurnProps {
  sitting: Sitting;
  seated: Seated;
  picked?: number;
  onPick(hex?: number): void;
  hint?: Advice;
  onMove(commands: string[]): void;
  onReview(): void;
}

function ChoiceButtons({ choices, onMove }: { choices: Choice[] } & Pick<TurnProps, "onMove">) {
  return (
    <div class="terra-moves">
      {choices.map(({ commands, label, terms, kind }) => (
        <Button
          key={`${commands} ${label}`}
          kind={kind === "end" ? "primary" : "plain"}
          repeats={kind === "trade" || undefined}
          disabled={commands.length === 0}
          onClick={() => onMove(commands)}
        >
          <b>{label}</b>
          {terms && <small>{terms}</small>}
        </Button>
      ))}
    </div>
  );
}

function Choices({ choices, onMove }: { choices: Choice[] } & Pick<TurnProps, "onMove">) {
  const usual = choices.filter(({ minor }) => !minor);
  const minor = choices.filter(({ minor }) => minor);
  if (usual.length === 0 || minor.length === 0) return <ChoiceButtons {...{ choices, onMove }} />;
  return (
    <>
      <ChoiceButtons choices={usual} onMove={onMove} />
      <Fold title={`${minor.length} rarer ${minor.length === 1 ? "choice" : "choices"}`}>
        <ChoiceButtons choices={minor} onMove={onMove} />
      </Fold>
    </>
  );
}

function OnHex({ seated, picked = 0, onPick, onMove }: TurnProps) {
  const choices = seated.choices.filter(({ hexes }) => hexes.includes(picked));
  return (
    <>
      {choices.length === 0 && <p>You can do nothing on that hex now.</p>}
      <Choices {...{ choices, onMove }} />
      <Button kind="quiet" icon="left" onClick={() => onPick()}>
        All choices
      </Button>
    </>
  );
}

function AllChoices({ seated, onMove }: TurnProps) {
  const ofKind = (...kinds: Choice["kind"][]) =>
    seated.choices.filter(({ kind, commands }) => kinds.includes(kind) && commands.length > 0);
  const plain = ofKind("end", "answer");
  return (
    <div class="terra-kinds">
      {plain.length > 0 && <Choices choices={plain} onMove={onMove} />}
      {foldedKinds.map(([kind, title]) => {
        const all = ofKind(kind);
        // The rarer ones of all hexes together would be hundreds. A tap on a hex has its own.
        const choices = kind === "hex" ? all.filter(({ minor }) => !minor) : all;
        return (
          choices.length > 0 && (
            <Fold key={`${kind} ${seated.game.length}`} title={title}>
              <Choices {...{ choices, onMove }} />
            </Fold>
          )
        );
      })}
    </div>
  );
}

function Hint({ hint, onMove }: { hint: Advice } & Pick<TurnProps, "onMove">) {
  return (
    <Section title="The bots would">
      <div class="terra-moves">
        {hint.moves.slice(0, hintsShown).map(({ line, text, vp, cost, commands }, place) => (
          <Button key={line} onClick={() => onMove(commands)}>
            <b>
              {place + 1}. {text}
            </b>
            <small>
              {place === 0 ? `They expect ${vp.toFixed(0)} VP.` : `${cost.toFixed(1)} VP worse.`}
            </small>
          </Button>
        ))}
      </div>
    </Section>
  );
}

function Ending({ sitting, seated, onReview }: TurnProps) {
  const ranked = seated.seats
    .map(({ title }, seat) => ({ title, vp: seated.frame.players[seat]?.vp ?? 0 }))
    .sort((one, other) => other.vp - one.vp);
  return (
    <>
      <ol class="terra-standings" aria-label="The final scores">
        {ranked.map(({ title, vp }) => (
          <li key={title}>
            {title} <b>{vp} VP</b>
          </li>
        ))}
      </ol>
      <Button kind="primary" onClick={onReview}>
        Review the game
      </Button>
      <Section title="Tell us how the map played">
        <p>
          People's games are the evidence that these maps lack. The report has the map, the seats
          and the scores. Add how it felt, and send it as an issue of the Hexwright project.
        </p>
        <CopyButton text={() => render(sitRequest(sitting), "report")}>
          Copy the play-test report
        </CopyButton>
      </Section>
    </>
  );
}

function Introduction({ sitting, seated }: TurnProps) {
  const own = seated.seats.filter(({ faction }) => sitting.people.includes(faction));
  if (own.length !== 1) return null;
  const rivals = seated.seats.flatMap((seat) => (seat === own[0] ? [] : seat.title));
  return (
    <p>
      You play the {own[0]?.title}. {own[0]?.ability} Your rivals are the{" "}
      {new Intl.ListFormat("en-GB").format(rivals)}, and <b>Table</b> has this game's tiles.
    </p>
  );
}

export function TurnTab(props: TurnProps) {
  const { seated, picked, hint } = props;
  const top = useRef<HTMLDivElement>(null);
  const step = [seated.game.length, picked, hint !== undefined].join();
  const isFirst = useRef(true);
  // Tab goes on from the head of the new choices, and they are in view.
  useLayoutEffect(() => {
    if (!isFirst.current) top.current?.focus({ preventScroll: true });
    top.current?.closest(".tab-panel")?.scrollTo(0, 0);
    isFirst.current = false;
  }, [step]);
  const news = seated.log.slice(seated.news);
  return (
    <div ref={top} tabIndex={-1} class="stack terra-turn">
      {seated.next === null && <Ending {...props} />}
      {hint && picked === undefined && <Hint {...props} hint={hint} />}
      {picked === undefined ? <AllChoices {...props} /> : <OnHex {...props} />}
      {seated.frame.round === 0 && <Introduction {...props} />}
      {news.length > 0 && (
        <Section title="Since your last turn">
          <ul class="terra-news">
            {news.map(({ text }, index) => (
              <li key={index}>{text}</li>
            ))}
          </ul>
        </Section>
      )}
    </div>
  );
}
