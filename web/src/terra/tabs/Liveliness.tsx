// What a play-test says beside fairness: whether the map is good to play, and with whom.
import { Section, Table } from "../../ui/panels";
import type { KeptPlaytest } from "../playtests";

export function Liveliness({ result }: { result: KeptPlaytest }) {
  if (!result.liveliness) return null;
  const maps = [{ ...result, title: "This map" }, ...result.published];
  return (
    <Section title="How lively it is">
      <p>{result.liveliness}</p>
      {maps.length > 1 && (
        <div class="terra-table">
          <Table title="Liveliness beside the published maps">
            <thead>
              <tr>
                <td />
                <th scope="col">Power taken</th>
                <th scope="col">Towns</th>
                <th scope="col">Starts</th>
              </tr>
            </thead>
            <tbody>
              {maps.map(({ title, power_taken, towns, start_variety }, place) => (
                <tr key={title} class={place === 0 ? "terra-own" : undefined}>
                  <th scope="row">{title}</th>
                  <td>{power_taken?.toFixed(1)}</td>
                  <td>{towns?.toFixed(2)}</td>
                  <td>{start_variety?.toFixed(0)}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      )}
    </Section>
  );
}

export function Lineups({ result: { lineups } }: { result: KeptPlaytest }) {
  if (!lineups) return null;
  return (
    <Section title="Line-ups to avoid">
      {lineups.avoid.length === 0 && <p>No line-up stays very lopsided.</p>}
      <ul class="terra-list">
        {lineups.avoid.map(({ text }) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <small>{lineups.summary}</small>
    </Section>
  );
}
