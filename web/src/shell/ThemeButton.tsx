import { useLayoutEffect, useState } from "preact/hooks";
import { usePreference } from "../state/preference";
import { Button } from "../ui/Button";

/** Follows the system's theme until the user chooses one. */
export function ThemeButton() {
  const [chosen, choose] = usePreference("theme", "");
  const [systemIsDark, setSystemIsDark] = useState(false);
  const dark = chosen ? chosen === "dark" : systemIsDark;

  useLayoutEffect(() => {
    const system = matchMedia("(prefers-color-scheme: dark)");
    const follow = () => setSystemIsDark(system.matches);
    follow();
    system.addEventListener("change", follow);
    return () => system.removeEventListener("change", follow);
  }, []);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    dispatchEvent(new Event("themechange")); // For canvases, which CSS does not repaint.
  }, [dark]);

  return (
    <Button
      kind="quiet"
      icon={dark ? "sun" : "moon"}
      label={dark ? "Use the light theme" : "Use the dark theme"}
      onClick={() => choose(dark ? "light" : "dark")}
    />
  );
}
