"""Every screen, on the smallest phone, on one held sideways, and with text twice the size.

It is in a made-up language, which is longer than English and shows up any word that is not
translated, unless OHHELL_LANGUAGE has the code of a real one.
OHHELL_PICTURES names a folder for a screenshot of each, and then a laptop is tried too.
"""

import os
import re
from pathlib import Path

import pytest

from ohhell.bots import BOT_NAMES
from ohhell.core.names import first_person
from ohhell.formats.presets import all_presets
from tests.browser.support.asking import SLOW
from tests.browser.support.made_up_language import CODE, IS_USED, give_to_pocket, said
from tests.release.clients import cookie
from tests.support import SAMPLES
from tests.support.browser import check_page, take_turn
from tests.support.pads import Keeper
from tests.support.server import Player, Server, bearer

MISFITS = (Path(__file__).parents[1] / "support" / "misfits.js").read_text()
PICTURES = os.environ.get("OHHELL_PICTURES")
SIZES = {"small": (320, 568, 100), "sideways": (740, 340, 100), "large-text": (360, 640, 200)}
SIZES |= {"phone": (390, 780, 100), "laptop": (1366, 768, 100)} if PICTURES else {}
SET_TEXT = "(percent) => { document.documentElement.style.fontSize = `${percent}%` }"
SETTLE = "async () => { for (const _ of '123456') await new Promise(requestAnimationFrame) }"
IS_TOO_TALL = """() =>
  Boolean(document.querySelector(".game")) && document.body.scrollHeight > innerHeight"""
BROKEN_FIGURES = """() => [...document.querySelectorAll(".night-standings td b")]
  .filter((each) => each.getClientRects().length > 1).map((each) => each.textContent)"""
NAMES = [
    "Wilhelmina Featherstonehaugh-Marjoribank",
    "Great-Aunt Maximiliana von Hohenzollern",
    "Bartholomew",
    "Venkatanarasimharajuvaripeta",
    "Grandpa Joe",
    "Siobhán Ní Mhurchú",
    "Christopher Jr.",
    "Anastasia",
    "Muhammad Abdullah",
    "Zoë",
]

ALL_WORDS = """() => {
  for (const own of document.querySelectorAll(".own-cells td")) own.textContent = "";
  const labels = ["aria-label", "alt", "placeholder", "title"].flatMap((name) =>
    [...document.querySelectorAll(`body [${name}]`)].map((each) => each.getAttribute(name)));
  const drawn = [...document.querySelectorAll("svg text, option")].map((each) => each.textContent);
  return [document.title, document.body.innerText, ...labels, ...drawn].join(" ");
}"""
PLAIN_WORD = re.compile(r"(?<!\w)[A-Za-z]{3,}(?!\w)")
NOT_WORDS = re.compile(r"http\S+|\b[A-Z]{3,6}\b|\S+\.(csv|toml)")
"""Links, codes and types of file."""
_PRESETS = (name for each in all_presets()[1:] for name in (str(each.title), *each.also_called))
_BY_THE_BROWSER = (
    "und oder Januar Februar April Mai Juni Juli August September Oktober November Dezember"
)
_OTHER_NAMES = "Oh Hell Ann Ben Deutsch English Nederlands Svenska"
NEVER_TRANSLATED = " ".join(["", *NAMES, *BOT_NAMES, *_PRESETS, _BY_THE_BROWSER, _OTHER_NAMES])
NEVER_TRANSLATED = NEVER_TRANSLATED.replace("-", " ")


class Tour:
    def __init__(self, page, server):
        self.page, self.server, self.misfits = page, server, {}

    def look(self, name, ready="h1"):
        page = self.page
        page.wait_for_selector(ready, **SLOW)
        page.wait_for_selector(".pending", state="detached", **SLOW)
        for size, (width, height, text) in reversed(SIZES.items()):
            page.evaluate(SET_TEXT, text)
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate(SETTLE)
            found = page.evaluate(MISFITS)
            # A puzzle's answer leaves the table in view, however large the text.
            if (text == 100 or page.locator(".answer").count()) and page.evaluate(IS_TOO_TALL):
                found.append(f"the table is {page.evaluate('document.body.scrollHeight')} high")
            if found:
                self.misfits[f"{name}, {size}"] = found
            if PICTURES:
                page.screenshot(path=f"{PICTURES}/{name}.{size}.png", full_page=True)
        # Changing an emulated phone's size can leave it zoomed in, and then taps miss.
        page.context.new_cdp_session(page).send("Emulation.resetPageScaleFactor")
        check_page(page)
        words = PLAIN_WORD.findall(NOT_WORDS.sub(" ", page.evaluate(ALL_WORDS))) if IS_USED else ()
        # A name may be cut short.
        if english := {each for each in words if f" {each}" not in NEVER_TRANSLATED}:
            self.misfits[f"{name}, untranslated"] = sorted(english)

    def go(self, address, ready="h1", name=None, unfolded=None):
        self.page.goto(f"{self.server.url}/#/{address}")
        self.page.evaluate(SETTLE)
        self.page.wait_for_selector(ready, **SLOW)
        self.page.wait_for_selector(".pending", state="detached", **SLOW)
        self.unfold()
        self.look(name or address.replace("/", "-"), unfolded or ready)

    def unfold(self):
        self.page.evaluate("for (const each of document.querySelectorAll('details')) each.open = 1")
        self.page.evaluate(SETTLE)

    def dialog(self, button, name):
        self.page.get_by_role("button", name=said(button)).click()
        self.page.wait_for_selector("dialog[open]")
        self.unfold()
        self.look(name)
        self.page.get_by_role("button", name=said("Close")).click()


@pytest.fixture(scope="module")
def http_server(tmp_path_factory, quick_program):
    """Its own, since the names in other tests' games would pass for English."""
    with Server(tmp_path_factory.mktemp("server"), program=quick_program) as running:
        running.lift_limits()
        yield running


@pytest.fixture
def tour(visit, server, transport):
    tours = []

    def begin(*path, **options):
        if transport == "http":
            options["locale"] = CODE
        else:
            give_to_pocket(visit)
        page = visit(*path, **options)
        tours.append(Tour(page, server))
        return tours[-1]

    yield begin
    misfits = [f"{where}: {found}" for each in tours for where, found in each.misfits.items()]
    assert not misfits, "\n".join(misfits)


def move_until(players, wanted):
    while not wanted(view := players[0].view()):
        next(each for each in players if each.view()["turn"]).move()
    return view


def test_a_table_of_ten_from_the_lobby_to_the_review(tour, server):
    host = server.create(NAMES[0], rules={"schedule": [5, 1]})
    players = [host, *(server.join(host, name) for name in NAMES[1:])]
    host.send("configure", hints=True)
    seen = tour(f"/#/table/{host.id}", token=host.token, settings={"name": NAMES[0]})
    seen.page.get_by_role("button", name=said("More about {name}", name=NAMES[0])).click()
    seen.unfold()
    seen.look("lobby")
    host.send("start")
    move_until(players, lambda view: view["turn"])
    seen.look("bidding", ".legal")
    move_until(players, lambda view: view["turn"] and len(view["plays"]) >= 10)
    seen.look("playing", ".hand .legal")
    seen.page.get_by_role("button", name=said("Hint")).click()
    seen.look("hint", ".hinted")
    for button in ("Why?", "Last trick", "Scores", "Table talk", "Menu"):
        seen.dialog(button, button.lower().strip("?").replace(" ", "-"))
    move_until(players, lambda view: view["turn"] and view["round"]["number"] == 2)
    seen.go("", name="home")
    move_until(players, lambda view: view["phase"] == "over")
    seen.go(f"table/{host.id}", ".standings", "ending")
    seen.go("you", ".figures")
    seen.go(f"game/{host.id}", ".sheet", "past-game")
    seen.go(f"review/{host.id}", ".open-hands", "review")
    seen.page.get_by_role("combobox", name=said("Whose errors")).select_option(index=len(NAMES))
    seen.page.get_by_role("button", name=said("Show all hands")).click()
    seen.look("review-all-hands", ".scene")
    seen.go(f"again/{host.id}.1.19", ".legal", "again")
    seen.go(f"again/{host.id}.2.0", ".legal", "again-bidding")
    while seen.page.wait_for_selector(".legal, .summary", **SLOW).get_attribute("data-move"):
        take_turn(seen.page)
    seen.look("summary", ".summary")


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large-cards"])
def test_a_hand_of_ten_against_bots(tour, server, large):
    ann = server.create(rules={"schedule": [10]}, chairs=4, start=True)
    settings = {"largeCards": large}
    seen = tour(f"/#/table/{ann.id}", token=ann.token, settings=settings)
    seen.look(f"four-bidding-{large}", ".legal")
    while len((view := ann.my_turn())["plays"]) < 4 or not view["round"]["trick"]:
        if view["phase"] == "over":
            break
        ann.move(view)
    seen.look(f"four-playing-{large}", ".hand .legal, .standings")


def test_a_phone_that_is_passed_round(tour, server):
    ann = server.create(NAMES[0], rules={"schedule": [5]}, bots=["steady"] * 8)
    server.post("/api/join", {"code": ann.code, "name": NAMES[1]}, headers=cookie(ann.token))
    ann.send("start")
    tour(f"/#/table/{ann.id}", token=ann.token).look("cover", ".cover")


def test_a_pad_for_ten(tour, server):
    pad = Keeper(server, players=NAMES, rules={"schedule": [1, 5, 1]})
    seen = tour(pad.link, settings={"oneCardByName": True})
    seen.look("pad-one-card", ".keypad")
    pad.enter(0, [0] * 10, [1] + [0] * 9)
    seen.look("pad", ".keypad .calls")
    for button in ("Players", "Rounds", "Penalty", "Share"):
        seen.dialog(button, f"pad-{button.lower()}")
    pad.enter(1, [1] * 10)
    seen.page.get_by_role("button", name=said("Big figures")).click()
    seen.look("big-figures", ".board")
    seen.page.get_by_role("button", name=said("The sheet")).click()
    pad.enter(1, tricks=[1] * 5 + [0] * 5)
    pad.enter(2, [0] * 10, [1] + [0] * 9)
    seen.look("pad-finished", ".standings")


def test_a_challenge_and_a_night(tour, server):
    ann = server.create(NAMES[0], rules={"schedule": [1]}, bots=["novice"] * 2, start=True)
    ann.finish()
    seen = tour(f"/#/table/{ann.id}", token=ann.token, settings={"name": NAMES[3]})
    page = seen.page
    seen.dialog("Ask a friend: “Can you do better?”", "challenge-link")
    seen.go(f"challenge/{ann.get('/challenge').json()['link']}", "form h2", "challenge-offer")
    page.get_by_role("button", name=said("Play these cards")).click()
    page.wait_for_url("**/table/*")
    Player(server, page.url.rpartition("/")[2], "", ann.token).finish()
    seen.look("challenge-comparison", ".both-games")

    seen.go("nights", "form")
    plan = {"title": NAMES[1], "rules": {"schedule": [1, 1]}, "level": "novice"}
    night = server.post("/api/nights", plan, headers=cookie(ann.token)).json()
    path, code = f"/api/nights/{night['id']}", night["code"]
    tokens = [
        server.post("/api/join", {"code": code, "name": name}).json()["token"] for name in NAMES[:4]
    ]
    seen.go(f"night/{night['id']}", ".people", "night-gathering")
    seen.go(f"screen/{night['id']}", ".night-names", "big-screen-gathering")
    server.post(f"{path}/commands", {"type": "start"}, headers=ann.headers)
    for token in tokens:
        one = Player(server, server.get(path, headers=bearer(token)).json()["table"], "", token)
        while not (view := one.my_turn())["sheet"]["lines"]:
            one.move(view)
    seen.go(f"night/{night['id']}", ".night-standings", "night-standings")
    assert page.evaluate(BROKEN_FIGURES) == []
    for at in range(36):
        server.post("/api/join", {"code": code, "name": f"{at} {NAMES[at % 10]}"[:40]})
    seen.go(f"screen/{night['id']}", ".night-standings", "big-screen")
    for width, height in ((1920, 1080), (1280, 720)):
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate(SETTLE)
        assert page.locator(".night-standings tbody tr").count() == 40
        assert (
            page.evaluate("document.querySelector('.big-screen').getBoundingClientRect().bottom")
            <= height
        )
    server.post(f"{path}/commands", {"type": "close"}, headers=ann.headers)


def test_the_lessons_and_puzzles(tour):
    seen = tour()
    seen.go("learn", ".lessons a")
    for number in (3, 6, 7):
        seen.go(f"learn/{number}", ".legal")
    seen.go("learn/done")
    seen.go("puzzles", unfolded=".links a")
    seen.go("puzzles/playing", ".legal")
    take_turn(seen.page)
    seen.look("puzzle-answer", ".advice")
    seen.page.get_by_role("button", name=said("Close")).click()
    seen.look("puzzle-answered", ".after-answer")


def test_the_other_screens(tour, server):
    pad = Keeper(server, players=NAMES, rules={"schedule": [1]})
    pad.enter(0, [0] * 10, [1] + [0] * 9)
    seen = tour(server.owner_link)
    seen.page.wait_for_selector(".home")
    seen.unfold()
    seen.dialog("Settings", "settings")
    for address in ("new", "new/friends", "join", "score", "rules", "advice"):
        seen.go(address)
    seen.go("daily", ".calendar")
    seen.go("odds", "details", unfolded=".postcard .front img")
    seen.page.get_by_role("group", name=said("Players")).get_by_role("button", name="2").click()
    seen.page.get_by_role("group", name=said("You bid")).get_by_role("button").nth(1).click()
    cards_each = seen.page.get_by_role("group", name=said("Cards each")).get_by_role("button")
    cards_each.nth(1).click()
    # Half the cells, and as wide: the server's workers give way to every browser on the machine.
    seen.page.get_by_role("group", name=said("Trump")).get_by_role(
        "button", name=said("None")
    ).click()
    seen.page.get_by_role("button", name=said("Work out the chart")).click()
    seen.look("two-cards", ".two-cards")
    cards_each.nth(2).click()
    seen.look("guide", ".card-worth")
    seen.go("stats", ".figures")
    season = {"name": NAMES[0], "first_day": "2000-01-01", "last_day": "2999-12-31"}
    season = server.post("/api/history/seasons", season, headers=server.owner).json()
    seen.go(f"season/{season['id']}", ".figures", name="season")
    seen.go(f"person/{first_person(NAMES[0])}", ".their-games li", name="person")
    seen.go("history", ".links a")
    paper = SAMPLES / "sheets/paper.csv"
    seen.page.get_by_label(said("Bring in an old score sheet")).set_input_files(paper)
    seen.look("import", "dialog .sheet")


@pytest.mark.parametrize("transport", ["pocket"], indirect=True)
def test_the_pockets_own_screens(tour):
    seen = tour()
    seen.go("", name="pocket-home")
    seen.go("phone")


@pytest.mark.parametrize(
    ("style", "misfit"),
    [
        ("a { min-height: 0 !important; padding: 0 !important }", " by "),
        ("h1 { margin-bottom: -50px }", "is over"),
        ("header { height: 20px; overflow: hidden }", "is clipped"),
        ("h1 { translate: -100px }", "is off the screen"),
    ],
)
def test_each_kind_of_misfit_is_noticed(visit, style, misfit):
    page = visit(bypass_csp=True)
    page.wait_for_selector(".home")
    page.add_style_tag(content=style)
    assert any(misfit in each for each in page.evaluate(MISFITS))
