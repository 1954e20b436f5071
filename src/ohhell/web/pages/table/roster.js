// Questions about who is at a table.

/** @param {View} view @param {number | null} id */
export const personWith = (view, id) => view.people.find((person) => person.id === id);

/** The people whom this device stands for. @param {View} view */
export const ownPeople = (view) => view.people.filter((person) => view.you.includes(person.id));

/** Whether several people use this device. One who has left no longer does. @param {View} view */
export const isShared = (view) => ownPeople(view).filter((person) => !person.gone).length > 1;

/** Whether all the others are bots, so that any move can be taken back. @param {View} view */
export const isAlone = (view) =>
  view.people.slice(0, view.players.length).filter((person) => !person.bot).length === 1;

/** Whether it is too late for anyone to be dealt in. @param {View} view */
export const isLastRound = (view) => Boolean(view.round) && view.sheet.to_come.length < 2;

/** @param {View} view */
export const isHost = (view) => view.host !== null && view.you.includes(view.host);

/** Whether this device has someone in the game, and not only looking on. @param {View} view */
export const isPlaying = (view) =>
  ownPeople(view).some((person) => !person.gone && view.players.includes(person.name));

/** Those who have come late, and whom the host has yet to deal in. @param {View} view */
export const atTheDoor = (view) =>
  view.people.slice(view.players.length).filter((person) => !view.order.includes(person.id));

/** Whether anyone is on another device, to talk to. @param {View} view */
export const hasCompany = (view) =>
  view.people.some((person) => !person.bot && !view.you.includes(person.id));
