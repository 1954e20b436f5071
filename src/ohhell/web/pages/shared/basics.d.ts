/** A bid, a suit that is named, or a card. */
type Move = number | string;
type Play = [seat: number, card: string];
type Children = import("preact").ComponentChildren;

/** A pad works out its own, and crowns no leaders. */
type Sheet = Omit<Api.SheetView, "leaders">;

type WayBack = { path: string; label: string };
