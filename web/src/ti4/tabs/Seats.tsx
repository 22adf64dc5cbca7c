import type { SecondOpinion, Worth } from "../../engine/answers/ti4";
import { Table } from "../../ui/panels";
import { clockwise, figure, type Viewed } from "../seats";

interface Column {
  field: keyof (Worth & SecondOpinion) | "cartographer" | "lab" | "milty";
  title: string;
  bar?: boolean;
}

export const optimal: Column[] = [
  { field: "resources", title: "Resources", bar: true },
  { field: "influence", title: "Influence", bar: true },
  { field: "total", title: "Total", bar: true },
  { field: "planets", title: "Planets" },
  { field: "tech", title: "Tech" },
];

export const secondOpinions: Column[] = [
  { field: "printed_resources", title: "Printed resources", bar: true },
  { field: "printed_influence", title: "Printed influence", bar: true },
  { field: "reach", title: "Reach", bar: true },
];

export function peerColumns({ peers }: Viewed): Column[] {
  const milty: Column[] = peers.milty ? [{ field: "milty", title: "Milty total", bar: true }] : [];
  return [
    { field: "cartographer", title: "Cartographer", bar: true },
    { field: "lab", title: "ti4-lab", bar: true },
    ...milty,
  ];
}

function Sitter({ galaxy, seat }: { galaxy: Viewed; seat: number }) {
  const faction = galaxy.factions[seat];
  const who = [galaxy.names[seat], faction?.short, galaxy.speaker_order[seat] === 1 && "speaker"]
    .filter(Boolean)
    .join(", ");
  if (!who) return null;
  return (
    <span class="ti4-faction">
      {who}
      {faction && (
        <small>
          home {faction.resources}/{faction.influence}
        </small>
      )}
    </span>
  );
}

export function Seats({ galaxy, columns }: { galaxy: Viewed; columns: Column[] }) {
  const value = (seat: number, field: Column["field"]) =>
    ({
      ...galaxy.seats[seat],
      ...galaxy.second_opinions[seat],
      cartographer: galaxy.peers.cartographer.seats[seat],
      lab: galaxy.peers.lab.seats[seat],
      milty: galaxy.peers.milty?.total[seat],
    })[field] ?? 0;
  const seats = clockwise(galaxy);
  const gap = (field: Column["field"]) => {
    const values = seats.map((seat) => value(seat, field));
    return Math.max(...values) - Math.min(...values);
  };
  // A bar is half full at the seats' mean, so that an even column shows as a straight edge.
  const share = (seat: number, field: Column["field"]) =>
    (value(seat, field) * seats.length) /
    (2 * seats.reduce((sum, each) => sum + value(each, field), 0) || 1);

  return (
    <div class="ti4-seats follows-board">
      <Table title={columns === optimal ? "Seats" : `Seats by ${columns[0]?.title}`}>
        <thead>
          <tr>
            <th>Seat</th>
            {columns.map(({ title, bar }) => (
              <th key={title} class={bar ? "barred" : undefined}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((seat) => (
            <tr key={seat} style={{ "--seat": galaxy.view.colours[seat] }}>
              <th scope="row">
                <span class="ti4-chip">{galaxy.seat_numbers[seat]}</span>
                <Sitter galaxy={galaxy} seat={seat} />
              </th>
              {columns.map(({ field, bar }) => (
                <td key={field}>
                  {bar && (
                    <span
                      class="ti4-bar"
                      style={{ width: `${Math.min(100, 100 * share(seat, field))}%` }}
                    />
                  )}
                  <span class="ti4-value">{figure(value(seat, field))}</span>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Gap</th>
            {columns.map(({ field }) => (
              <td key={field}>{figure(gap(field))}</td>
            ))}
          </tr>
        </tfoot>
      </Table>
    </div>
  );
}
