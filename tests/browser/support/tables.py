"""A table in a given state, and what must hold of its layout."""

OVERLAPS = """() => {
  for (const motion of document.getAnimations()) motion.cancel();  // A card may be on its way.
  const boxes = [...document.querySelectorAll('.plate, .played, .top-bar, .prompt, .calls, .hand')]
    .map((each) => [each.className, each.getBoundingClientRect()]);
  return boxes.flatMap(([name, a], at) => [
    ...(a.left < 0 || a.right > innerWidth || a.bottom > innerHeight ? [`${name} is off`] : []),
    ...boxes.slice(at + 1)
      .filter(([, b]) => a.left + 1 < b.right && b.left + 1 < a.right)
      .filter(([, b]) => a.top + 1 < b.bottom && b.top + 1 < a.bottom)
      .map(([other]) => `${name} is over ${other}`),
  ]);
}"""
COVERED = """() => [...document.querySelectorAll('.hand button')].filter((card) => {
  const { left, top } = card.getBoundingClientRect();
  return document.elementFromPoint(left + 26, top + 42)?.closest('button') !== card;
}).length"""


def table_where(server, wanted, **table):
    """A new table, at the first of its host's turns of which `wanted` holds."""
    while True:
        player = server.create(start=True, **table)
        while (view := player.my_turn())["turn"]:
            if wanted(view):
                return player, view
            player.move(view)
