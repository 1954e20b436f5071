// A day is written YYYY-MM-DD, and is the device's own.

/** @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part, at) => String(part).padStart(at ? 2 : 4, "0"))
    .join("-");

export const today = () => dayOf(new Date());

/** At noon, which no change of the clocks moves to another day. @param {string} day */
export const dateOf = (day) => new Date(`${day}T12:00`);

/** The day in an address, or today if that is no day or has yet to come. @param {string} text */
export const dayUpToToday = (text) =>
  dayOf(dateOf(text)) === text && text <= today() ? text : today();
