import { useLayoutEffect } from "preact/hooks";
import { useGameInAddress } from "../state/address";
import { useAttention } from "../state/attention";
import { Icon } from "../ui/Icon";
import type { Game } from "./game";
import { Home } from "./Home";
import { ThemeButton } from "./ThemeButton";

export function App({ games }: { games: Game[] }) {
  const address = useGameInAddress();
  const current = games.find(({ id, annex }) => id === address || annex?.id === address);
  const shown = current?.annex?.id === address ? current.annex : current;
  const call = useAttention();
  // No later: a tab that is out of sight draws no frame, for which a plain effect would wait.
  useLayoutEffect(() => {
    document.title = [call && `● ${call}`, current?.name, "Hexwright"].filter(Boolean).join(" · ");
  }, [current, call]);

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
      <main>
        {current && <h1 class="visually-hidden">{current.name}</h1>}
        {shown ? <shown.View key={shown.id} /> : <Home games={games} />}
      </main>
    </div>
  );
}
