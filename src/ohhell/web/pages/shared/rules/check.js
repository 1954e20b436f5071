import { useApi } from "../server/api.js";

/** What some rules come to for a table, asked of the server. @param {Api.RulesJson | null} rules @param {number} players */
export function useCheck(rules, players, decks = 1) {
  return useApi(rules && "/rules/check", { rules, players, decks });
}

/** A check that is on its way, or was lost, stops nobody. @param {ReturnType<typeof useCheck>} check */
export const isRefused = (check) => Boolean(check.error) && !check.mayRetry;
