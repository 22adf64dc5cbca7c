import { useEffect, useState } from "preact/hooks";
import type { Race as RaceFrame } from "../../engine/answers/terra";
import { freshSeed } from "../../engine/client";
import { useJob } from "../../engine/hooks";
import { EnginePicture } from "../../ui/BoardView";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/notes";
import { Table } from "../../ui/panels";

const evaluations = 100_000;
const frameMs = 70;

/** Each frame runs the same searches a little further, so the lines grow as they really went. */
export function Race({ reading }: { reading: string }) {
  const job = useJob();
  const [race, setRace] = useState<RaceFrame>();
  const [seed, setSeed] = useState<string | undefined>(freshSeed);

  useEffect(() => {
    if (seed === undefined) return;
    let watching = true;
    const play = async () => {
      for (let reach = 2; watching; reach *= reach < 10_000 ? 1.35 : 1.7) {
        const until = Math.min(Math.ceil(reach), evaluations);
        const [frame] = await Promise.all([
          job.run({ op: "terra.race", seed, reading, evaluations, until }),
          new Promise((resolve) => setTimeout(resolve, frameMs)),
        ]);
        if (!watching) return;
        if (frame) setRace(frame);
        if (!frame || until === evaluations) return setSeed(undefined);
      }
    };
    void play();
    return () => {
      watching = false;
      job.cancel();
    };
  }, [seed, reading]);

  return (
    <>
      <p>
        Four algorithms seek a map that meets the four requirements of de Araújo and others (2020).
        0 is best; the paper's best was 3.
      </p>
      <Button onClick={() => setSeed(seed === undefined ? freshSeed() : undefined)}>
        {seed === undefined ? "Race again" : "Stop"}
      </Button>
      <ErrorNote fault={job.fault} />
      {race && (
        <>
          <EnginePicture svg={race.svg} label="The best total of each algorithm, by evaluations" />
          <Table title="Results">
            <thead>
              <tr>
                <th scope="col">Seed {race.seed}</th>
                <th scope="col">Best total</th>
                <th scope="col">Evaluations</th>
              </tr>
            </thead>
            <tbody>
              {race.results.map((result) => (
                <tr key={result.title}>
                  <th scope="row">{result.title}</th>
                  <td>{result.requirements.total}</td>
                  <td>{result.evaluations.toLocaleString("en")}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      )}
    </>
  );
}
