import { useEffect, useErrorBoundary } from "preact/hooks";
import { faultOf } from "../engine/errors";
import { useGameInAddress } from "../state/address";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { ErrorNote } from "../ui/notes";
import type { Game } from "./game";
import { Home } from "./Home";
import { ThemeButton } from "./ThemeButton";

/** Keeps a fault in one game's view from blanking the whole page. */
function GameView({ game }: { game: Game }) {
  const [error, retry] = useErrorBoundary((thrown: unknown) => console.error(thrown));
  return (
    <>
      <h1 class="visually-hidden">{game.name}</h1>
      {error ? (
        <div class="home stack">
          <ErrorNote fault={faultOf(error)} />
          <Button onClick={retry}>Your work is safe. Try again</Button>
        </div>
      ) : (
        <game.View />
      )}
    </>
  );
}

export function App({ games }: { games: Game[] }) {
  const address = useGameInAddress();
  const current = games.find((game) => game.id === address);
  useEffect(() => {
    document.title = current ? `${current.name} · Hexwright` : "Hexwright";
  }, [current]);

  return (
    <div class="app" data-game={current?.id}>
      <header class="masthead">
        <a class="brand" href="#/" aria-label="Hexwright">
          <Icon name="hex" />
          <span class="wide-only">Hexwright</span>
        </a>
        <nav aria-label="Games">
          {games.map((game) => (
            <a
              key={game.id}
              href={`#/${game.id}`}
              aria-current={game === current ? "page" : undefined}
            >
              <span class="wide-only">{game.name}</span>
              <span class="narrow-only">{game.shortName}</span>
            </a>
          ))}
        </nav>
        <ThemeButton />
      </header>
      <main>{current ? <GameView key={current.id} game={current} /> : <Home games={games} />}</main>
    </div>
  );
}
