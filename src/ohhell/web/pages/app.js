import { useSettings } from "./lib/settings.js";
import { html, render, useEffect, useState } from "./lib/ui.js";
import { startSending } from "./pad/outbox.js";
import { AskForAdvice } from "./screens/advice.js";
import { Again } from "./screens/again.js";
import { History } from "./screens/history.js";
import { Home } from "./screens/home.js";
import { Join } from "./screens/join.js";
import { Learn } from "./screens/learn.js";
import { Follow, Owner, Seat } from "./screens/links.js";
import { NewPad } from "./screens/new-pad.js";
import { Odds } from "./screens/odds.js";
import { Pad } from "./screens/pad.js";
import { PastGame } from "./screens/past-game.js";
import { Puzzles } from "./screens/puzzles.js";
import { Review } from "./screens/review.js";
import { OurRules } from "./screens/rules.js";
import { Setup } from "./screens/setup.js";
import { Stats } from "./screens/stats.js";
import { Table } from "./screens/table.js";

/** @type {Record<string, Function>} */
const SCREENS = {
  new: Setup,
  join: Join,
  table: Table,
  seat: Seat,
  owner: Owner,
  odds: Odds,
  stats: Stats,
  score: NewPad,
  pad: Pad,
  follow: Follow,
  history: History,
  game: PastGame,
  learn: Learn,
  advice: AskForAdvice,
  review: Review,
  again: Again,
  puzzles: Puzzles,
  rules: OurRules,
};

/** The address `#/join/CODE` shows the screen `join` with the argument `CODE`. */
function App() {
  const [hash, setHash] = useState(location.hash);
  const { fourColours } = useSettings();
  useEffect(() => {
    addEventListener("hashchange", () => {
      setHash(location.hash);
      scrollTo(0, 0);
    });
  }, []);
  useEffect(() => {
    document.body.classList.toggle("four-colours", fourColours);
  }, [fourColours]);
  const [, name, argument] = hash.split("/");
  const Screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : Home;
  return html`<${Screen} key=${hash} argument=${argument ?? ""} />`;
}

startSending();
render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById("app")));
