// How the player likes the map to look. None of it is part of the game.
import { useEffect, useState } from "preact/hooks";
import { usePreference } from "../../state/preference";
import type { DorfState } from "../work";

/** From the best move, through white, to the worst. */
export const heatPalettes = {
  usual: ["#1a9850", "#ffffff", "#d73027"],
  colourBlind: ["#2166ac", "#ffffff", "#e08214"],
} as const;

export const turnStep = 15;

function useDarkTheme(): boolean {
  const isDark = () => document.documentElement.dataset.theme === "dark";
  const [dark, setDark] = useState(isDark);
  useEffect(() => {
    const follow = () => setDark(isDark());
    addEventListener("themechange", follow);
    return () => removeEventListener("themechange", follow);
  }, []);
  return dark;
}

function useSwitch(name: string, usual: boolean): [boolean, (isOn: boolean) => void] {
  const [value, set] = usePreference(name, usual ? "shown" : "hidden");
  return [value === "shown", (isOn) => set(isOn ? "shown" : "hidden")];
}

export function useMapLook(policy: DorfState["policy"]) {
  const [showsTerrain, showTerrain] = useSwitch("dorf-terrain", true);
  const [showsLetters, showLetters] = useSwitch("dorf-letters", false);
  const ranks = useSwitch("dorf-ranks", false);
  const dorfperfektRanks = useSwitch("dorf-dorfperfekt-ranks", true);
  const [showsAllRanks, showAllRanks] = policy === "dorfperfekt" ? dorfperfektRanks : ranks;
  const [heat, setHeat] = usePreference("dorf-heat", "usual");
  const [turn, setTurn] = usePreference("dorf-turn", "0");
  return {
    ...{ showsTerrain, showTerrain, showsLetters, showLetters, showsAllRanks, showAllRanks },
    dark: useDarkTheme(),
    palette: heat === "colour-blind" ? heatPalettes.colourBlind : heatPalettes.usual,
    setColourBlind: (chosen: boolean) => setHeat(chosen ? "colour-blind" : "usual"),
    /** In whole degrees clockwise. */
    turn: Math.round(Number(turn)) % 360 || 0,
    setTurn: (degrees: number) => setTurn(String(Math.round(degrees + 360) % 360)),
  };
}

export type MapLook = ReturnType<typeof useMapLook>;
