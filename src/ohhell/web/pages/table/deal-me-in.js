import { api } from "../lib/api.js";
import { settings } from "../lib/settings.js";
import { go } from "../lib/ui.js";

export async function dealMeIn() {
  const name = settings.name.trim() || "Player";
  go(`/table/${(await api("/tables", { name, chairs: 4, start: true })).id}`);
}
