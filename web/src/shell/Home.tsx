import { useEffect, useState } from "preact/hooks";
import { useAttempt } from "../engine/hooks";
import { hasServer } from "../server/client";
import { EnginePicture } from "../ui/BoardView";
import { ErrorNote } from "../ui/notes";
import type { Game } from "./game";

function GameCard({ game }: { game: Game }) {
  const [svg, setSvg] = useState("");
  const [attempt, fault] = useAttempt();
  useEffect(() => void attempt(async () => setSvg(await game.preview())), [game]);
  return (
    <li class="card" data-game={game.id}>
      <div class="card-picture">
        <EnginePicture svg={svg} />
      </div>
      <div class="card-text">
        <h2>
          <a href={`#/${game.id}`}>{game.name}</a>
        </h2>
        <p class="card-promise">{game.promise}</p>
        <p>{game.summary}</p>
        <ErrorNote fault={fault} />
      </div>
    </li>
  );
}

export function Home({ games }: { games: Game[] }) {
  return (
    <div class="home">
      <h1>Better boards for three hex-tile games</h1>
      <p class="lead">
        Pick your game. Everything runs in this browser
        {hasServer
          ? ". Only a live draft is kept on the server."
          : ", works offline, and stays on your device."}
      </p>
      <ul class="cards">
        {games.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </ul>
      <p class="credits">
        Hexwright is a fan project under the MIT licence, and uses no game art. Terra Mystica
        belongs to Feuerland Spiele, Twilight Imperium to Fantasy Flight Games, and Dorfromantik to
        Toukana Interactive. It builds on the work of de Araújo, Grichshenko, Pinheiro, Saraiva and
        Gimaeva, on MigPalSer's TI4MapStringGenerator, and on amosborne's Dorfperfekt.
      </p>
    </div>
  );
}
