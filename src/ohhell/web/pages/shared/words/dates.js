import { dayOf, today } from "./days.js";
import { language } from "./language.js";
import { say } from "./say.js";

/** @param {string | null} date */
export function when(date) {
  if (!date) return say("no_date", "No date");
  const dayOnly = date.length <= 10;
  // A record may hold any ISO date, and browsers read only some of them.
  const standard = date.replace(" ", "T").replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  const moment = new Date(dayOnly ? `${date}T12:00` : standard);
  if (Number.isNaN(moment.getTime())) return date;
  return moment.toLocaleString(language.region, {
    dateStyle: "medium",
    timeStyle: dayOnly ? undefined : "short",
  });
}

/** As `when`, but a moment of today needs only its time. @param {string | null} date */
export function lately(date) {
  const moment = new Date(date ?? "");
  return date?.includes("T") && dayOf(moment) === today()
    ? moment.toLocaleTimeString(language.region, { timeStyle: "short" })
    : when(date);
}

/** This browser's time zone, if it has a name that the server will know. */
export function ownZone() {
  const { timeZone = "" } = Intl.DateTimeFormat().resolvedOptions();
  return /^[A-Z]/.test(timeZone) && timeZone !== "Etc/Unknown" ? timeZone : "";
}
