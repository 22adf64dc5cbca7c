// How even the map is, by our measure and by those of the other tools.

import type { Galaxy } from "../../engine/answers/ti4";
import { Icon } from "../../ui/Icon";
import { Table } from "../../ui/panels";

export function Measures({ galaxy }: { galaxy: Galaxy }) {
  return (
    <div class="ti4-measures follows-board">
      <Table title="Measures">
        <caption>{galaxy.verdict}</caption>
        <thead>
          <tr>
            <th>Measure</th>
            <th>This map</th>
            <th>Even up to</th>
          </tr>
        </thead>
        <tbody>
          {galaxy.verdicts.map(({ name, figure, even_up_to, even, meaning }) => (
            <tr key={name}>
              <th scope="row">
                {name}
                <small>{meaning}</small>
              </th>
              <td class={even ? "ti4-verdict" : "ti4-verdict faulty"}>
                <Icon name={even ? "check" : "warning"} />
                {figure}
                <span class="visually-hidden">{even ? "even" : "uneven"}</span>
              </td>
              <td>{even_up_to}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
