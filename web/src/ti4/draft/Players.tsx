// Who has picked what.
import type { Draft, Player } from "../../engine/answers/ti4";
import { Button } from "../../ui/Button";
import { Fold, Table } from "../../ui/panels";
import type { Moves } from "../drafting";

export function Players({ draft }: { draft: Draft }) {
  const all: [string, boolean, (player: Player) => string | number | null | undefined][] = [
    ["Team", draft.players.some(({ team }) => team), ({ team }) => team],
    ["Slice", draft.slices.length > 0, ({ slice }) => slice],
    ["Faction", true, ({ faction }) => draft.factions.find(({ id }) => id === faction)?.short],
    ["Seat", true, ({ seat }) => seat],
    ["Speaker order", draft.speaker_order.length > 0, ({ speaker }) => speaker],
  ];
  const columns = all.filter(([, isInUse]) => isInUse);
  return (
    <div class="ti4-players follows-board">
      <Table title="Players">
        <thead>
          <tr>
            <th>Player</th>
            {columns.map(([title]) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {draft.players.map((player, i) => (
            <tr key={player.name} aria-current={i === draft.next}>
              <th scope="row">{player.name}</th>
              {columns.map(([title, , cell]) => (
                <td key={title}>{cell(player)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}

export function Bans({ draft }: { draft: Draft }) {
  if (draft.bans.length === 0) return null;
  return <small>Banned: {draft.bans.map(({ short }) => short).join(", ")}.</small>;
}

export function Picks({ draft }: { draft: Draft }) {
  return (
    <Fold title="The picks, in order">
      <ol>
        {draft.picks.map(({ summary }) => (
          <li key={summary}>{summary}.</li>
        ))}
      </ol>
      <small>
        This is revision {draft.revision} of draft {draft.id}.
      </small>
    </Fold>
  );
}

export function TakeBack({ moves }: { moves: Moves }) {
  if (!moves.isHost) return null;
  return <Button icon="undo" label="Take back a pick" onClick={() => moves.make({ undo: true })} />;
}
