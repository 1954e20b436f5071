from collections.abc import Iterator
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ohhell.cli.data import data_folder, open_services
from ohhell.cli.options import DatabaseOption
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.text.message import Message, sentences

if TYPE_CHECKING:
    from ohhell.web.network.listening import Network
    from ohhell.web.sharing.tunnel import Status

_REMEMBERED = Message(
    "network_remembered",
    "Phones on this network can join, as you chose before. "
    "Turn that off in Settings, or with --no-lan.",
)
_NOT_HERE = Message(
    "network_not_remembered",
    "Phones cannot join: this computer is not on a network where you let them in.",
)


def run(
    port: Annotated[
        int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8052,
    lan: Annotated[
        bool | None,
        Option("--lan/--no-lan", help="Let any network in, or forget those that were let in."),
    ] = None,
    share: Annotated[
        bool, Option("--share", help="Get a public link for far-away friends, through Cloudflare.")
    ] = False,
    open_browser: Annotated[bool, Option("--open/--no-open", help="Open the browser.")] = True,
    database: DatabaseOption = None,
    host_name: Annotated[
        list[str] | None, Option(metavar="NAME", help="Another name that this server answers to.")
    ] = None,
    proxy: Annotated[
        list[str] | None, Option(metavar="ADDRESS", help="A reverse proxy on another machine.")
    ] = None,
    seat: Annotated[
        list[str] | None, Option(metavar="FILE.py", help="Open a table with your own bot at it.")
    ] = None,
    rules: Annotated[
        str, Option(metavar="NAME|FILE", help="With --seat, the rules of that table.")
    ] = "family",
    verbose: Annotated[bool, Option("--verbose", help="Log every request.")] = False,
) -> None:
    """Open the table and the score pad, for this computer and phones."""
    import signal
    import threading
    import webbrowser

    from ohhell.web.app import create_app
    from ohhell.web.logs import log_as_json
    from ohhell.web.network.known_networks import KnownNetworks
    from ohhell.web.network.listening import Network
    from ohhell.web.server import Server
    from ohhell.web.sharing.door import Door
    from ohhell.web.sharing.tunnel import find_program

    if rules != "family" and not seat:
        raise OhHellError(
            Message(
                "rules_need_a_seat",
                "--rules goes with --seat. Other games take theirs from the set-up page.",
            )
        )
    if share:
        find_program()
    log_as_json(verbose=verbose)
    # Being told to stop is then no different from Ctrl-C, and the database is closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    network = Network(port, lan=bool(lan), known=KnownNetworks(data_folder()))
    if lan is False:
        network.known.forget()
    with closing(open_services(database)) as services:
        owner_link = f"{network.url}#/owner/{services.access.new_owner_token()}"
        table = services.tables.create_for_own_bots(seat, Rules.load(rules)) if seat else None

        def announce() -> None:
            lines = _welcome(network, owner_link, table.code if table else None)
            print("\n".join(map(str, lines)), flush=True)
            if open_browser:
                threading.Thread(target=webbrowser.open, args=[owner_link], daemon=True).start()

        with suppress(KeyboardInterrupt):
            app = create_app(services, network, host_name or (), Door(_tell_of_sharing))
            Server(app, announce, proxy or (), share=share).run_until_stopped()


def _tell_of_sharing(status: "Status") -> None:
    from ohhell.web.sharing.door import WHO_SEES_WHAT

    link = Message("server_shared", "Far-away friends can join at {url}", url=status.link or "")
    waiting = sentences(
        WHO_SEES_WHAT, Message("getting_link", "Getting a link for far-away friends…")
    )
    with suppress(OSError):  # The terminal may be gone.
        print(status.problem or (link if status.link else waiting), flush=True)


def _welcome(network: "Network", owner_link: str, bots_code: str | None) -> Iterator[Message]:
    yield Message("server_ready", "Oh Hell is ready at {url}", url=network.url)
    at_home = [
        Message("server_at_home", "On the home network: {url}", url=url)
        for url in network.lan_urls()
    ]
    owner = Message("owners_link", "The owner's link, for you alone: {url}", url=owner_link)
    yield from [*at_home, owner] if network.everywhere else [owner, *at_home]
    if network.known and not network.everywhere:
        yield _REMEMBERED if at_home else _NOT_HERE
    if bots_code:
        link = f"{network.url}#/join/{bots_code}"
        yield Message("own_bot_waiting", "Your bot is waiting at {url}", url=link)
    yield Message("how_to_stop_the_server", "Press Ctrl-C to stop.")
