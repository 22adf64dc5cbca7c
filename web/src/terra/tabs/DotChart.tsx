// A table with a plot in each row, so that a screen reader gets the same figures as the eye.
import type { ComponentChildren } from "preact";
import type { Terrain } from "../../engine/answers/terra";
import { EnginePicture } from "../../ui/BoardView";
import { Table } from "../../ui/panels";
import { signed } from "./figures";

export interface DotRow {
  label: string;
  terrain?: Terrain;
  /** None before it has played. */
  value?: number;
  error?: number | null;
  /** The same figure on other maps. */
  others?: number[];
  /** For the last column. */
  extra?: ComponentChildren;
}

interface DotChartProps {
  title: string;
  heads: [label: string, value: string, extra: string];
  rows: DotRow[];
  /** Makes the values percentages, with this one in the middle. */
  evenShare?: number;
  isEstimate?: boolean;
}

/** The axis grows in steps, so that it mostly stands still while the bars shrink. */
const axisStep = 5;

export function Chip({ terrain }: { terrain?: Terrain }) {
  return <span class="terra-chip">{terrain && <EnginePicture svg={terrain.svg} />}</span>;
}

export function DotChart({ title, heads, rows, evenShare, isEstimate }: DotChartProps) {
  const centre = evenShare ?? 0;
  const values = rows.flatMap(({ value = centre, others = [] }) => [value, ...others]);
  const furthest = Math.max(...values.map((value) => Math.abs(value - centre)));
  const reach = axisStep * Math.ceil((furthest + 0.5) / axisStep);
  const along = (value: number) => Math.min(Math.max(50 + (50 * (value - centre)) / reach, 0), 100);
  const show = (value: number) => (evenShare ? `${value.toFixed(0)}%` : signed(value));
  const axis = evenShare
    ? ["", show(centre), show(centre + reach)]
    : [`−${reach}`, "0", `+${reach}`];
  return (
    <div class={isEstimate ? "terra-dots terra-estimated follows-board" : "terra-dots"}>
      <Table title={title}>
        <thead>
          <tr>
            <th scope="col">{heads[0]}</th>
            <td class="terra-plot">
              <div class="terra-axis" aria-hidden="true">
                {axis.map((label) => (
                  <span key={label}>{label}</span>
                ))}
              </div>
            </td>
            <th scope="col">{heads[1]}</th>
            <th scope="col">{heads[2]}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, terrain, value, error, others = [], extra }) => (
            <tr key={label}>
              <th scope="row">
                {terrain && <Chip terrain={terrain} />}
                {label}
              </th>
              <td class="terra-plot">
                {others.map((other, index) => (
                  <i key={index} class="terra-other" style={{ left: `${along(other)}%` }} />
                ))}
                {value !== undefined && !!error && (
                  <i
                    class="terra-error"
                    style={{
                      left: `${along(value - error)}%`,
                      right: `${100 - along(value + error)}%`,
                    }}
                  />
                )}
                {value !== undefined && (
                  <i key="dot" class="terra-dot" style={{ left: `${along(value)}%` }} />
                )}
              </td>
              <td>
                {value !== undefined && show(value)}
                {!!error && !isEstimate && <span class="muted"> ±{error.toFixed(1)}</span>}
              </td>
              <td class="terra-value">{extra}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
