"""Who the bots are, and all that each may say. Every line is fit for a child."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ohhell.text.message import Message

Cue = Literal["groan", "gloat", "rally", "crow"]
"""Its own bid is bust; another's is; someone else leads the game; it has made a fair-sized bid."""


class Character(NamedTuple):
    lines: Mapping[Cue, Sequence[Message]]
    on_winning: Message


CHARACTERS = {
    "Robin": Character(  # Cheerful, and never quite as sorry as it sounds.
        {
            "groan": (
                Message("robin_groan_1", "Oh, crumbs!"),
                Message("robin_groan_2", "Well, that went pear-shaped."),
                Message("robin_groan_3", "Never mind. Chin up, Robin!"),
            ),
            "gloat": (
                Message("robin_gloat_1", "Oh dear. What a shame. Tee-hee!"),
                Message("robin_gloat_2", "Bad luck, chum!"),
                Message("robin_gloat_3", "I'm not smiling. It's just my beak."),
            ),
            "rally": (
                Message("robin_rally_1", "Come on, team: after the leader!"),
                Message("robin_rally_2", "That crown needs a little nudge."),
            ),
            "crow": (
                Message("robin_crow_1", "Tickety-boo!"),
                Message("robin_crow_2", "Just as I promised!"),
            ),
        },
        Message("robin_wins", "What a jolly game! Especially the ending."),
    ),
    "Wren": Character(  # Tiny, loud and fierce.
        {
            "groan": (
                Message("wren_groan_1", "WHO did that?"),
                Message("wren_groan_2", "Not fair! I demand a recount!"),
                Message("wren_groan_3", "I am small, and I am FURIOUS."),
            ),
            "gloat": (
                Message("wren_gloat_1", "HA!"),
                Message("wren_gloat_2", "Down you go!"),
                Message("wren_gloat_3", "Did you all see that? I saw it!"),
            ),
            "rally": (
                Message("wren_rally_1", "Get the leader! GET THEM!"),
                Message("wren_rally_2", "Nobody gives the crown an inch!"),
            ),
            "crow": (
                Message("wren_crow_1", "Small bird, BIG bid!"),
                Message("wren_crow_2", "Fear the wren!"),
            ),
        },
        Message("wren_wins", "Smallest bird. Biggest score."),
    ),
    "Finch": Character(  # Counts everything, twice.
        {
            "groan": (
                Message("finch_groan_1", "But I checked my sums twice!"),
                Message("finch_groan_2", "That was most improbable."),
                Message("finch_groan_3", "There must be a misprint."),
            ),
            "gloat": (
                Message("finch_gloat_1", "I did think that bid looked odd."),
                Message("finch_gloat_2", "Out by one is still out."),
                Message("finch_gloat_3", "I shall make a note of that."),
            ),
            "rally": (
                Message("finch_rally_1", "By my sums, we must stop the leader."),
                Message("finch_rally_2", "The leader is due a mishap."),
            ),
            "crow": (
                Message("finch_crow_1", "Precisely as calculated."),
                Message("finch_crow_2", "Correct to the last trick."),
            ),
        },
        Message("finch_wins", "The figures speak for themselves."),
    ),
    "Jay": Character(  # A show-off.
        {
            "groan": (
                Message("jay_groan_1", "I meant to do that."),
                Message("jay_groan_2", "Nobody saw that, right?"),
                Message("jay_groan_3", "Not my feathers! I just did them!"),
            ),
            "gloat": (
                Message("jay_gloat_1", "Ouch! Want some lessons?"),
                Message("jay_gloat_2", "We can't all be me."),
                Message("jay_gloat_3", "Now that's what I call a show!"),
            ),
            "rally": (
                Message("jay_rally_1", "That crown would look better on me."),
                Message("jay_rally_2", "Trip the leader, and I'll do the rest."),
            ),
            "crow": (
                Message("jay_crow_1", "Thank you, thank you. No photos."),
                Message("jay_crow_2", "Too easy!"),
            ),
        },
        Message("jay_wins", "Beauty AND brains."),
    ),
    "Lark": Character(  # Sings about everything.
        {
            "groan": (
                Message("lark_groan_1", "Tra-la-la-la… oh."),
                Message("lark_groan_2", "A sad song for my poor bid."),
                Message("lark_groan_3", "That was a wrong note."),
            ),
            "gloat": (
                Message("lark_gloat_1", "Another bid goes tumbling down, tra-la!"),
                Message("lark_gloat_2", "Music to my ears!"),
                Message("lark_gloat_3", "Encore! Encore!"),
            ),
            "rally": (
                Message("lark_rally_1", "All together now: down with the crown!"),
                Message("lark_rally_2", "Let's change the leader's tune."),
            ),
            "crow": (
                Message("lark_crow_1", "Pitch perfect!"),
                Message("lark_crow_2", "I could sing!"),
            ),
        },
        Message("lark_wins", "And now, my victory song. It has nine verses."),
    ),
    "Swift": Character(  # Always in a hurry.
        {
            "groan": (
                Message("swift_groan_1", "Oops. Next!"),
                Message("swift_groan_2", "Too fast. Crashed."),
                Message("swift_groan_3", "Missed it! Deal again, deal again!"),
            ),
            "gloat": (
                Message("swift_gloat_1", "Splat!"),
                Message("swift_gloat_2", "Gone. Just like that."),
                Message("swift_gloat_3", "Blink, and it's bust!"),
            ),
            "rally": (
                Message("swift_rally_1", "Leader's getting away! Chase!"),
                Message("swift_rally_2", "Quick, quick, catch the crown!"),
            ),
            "crow": (
                Message("swift_crow_1", "Done. Next!"),
                Message("swift_crow_2", "Zoom!"),
            ),
        },
        Message("swift_wins", "First! Again? Again!"),
    ),
    "Pipit": Character(  # Shy, and very polite.
        {
            "groan": (
                Message("pipit_groan_1", "Oh. Sorry. That was me."),
                Message("pipit_groan_2", "I knew I should have stayed in the nest."),
                Message("pipit_groan_3", "Eep."),
            ),
            "gloat": (
                Message("pipit_gloat_1", "Oh my. Are you all right?"),
                Message("pipit_gloat_2", "I'm so glad that wasn't me."),
                Message("pipit_gloat_3", "Sorry for giggling."),
            ),
            "rally": (
                Message("pipit_rally_1", "Um. Should we stop the leader?"),
                Message("pipit_rally_2", "Could someone catch the crown, please?"),
            ),
            "crow": (
                Message("pipit_crow_1", "Oh! Did I do it?"),
                Message("pipit_crow_2", "Goodness. It worked."),
            ),
        },
        Message("pipit_wins", "I won? Oh dear. I do hope nobody minds."),
    ),
    "Merlin": Character(  # Claims to foresee it all.
        {
            "groan": (
                Message("merlin_groan_1", "My crystal ball needs a polish."),
                Message("merlin_groan_2", "The stars have lied to me!"),
                Message("merlin_groan_3", "Wrong spell."),
            ),
            "gloat": (
                Message("merlin_gloat_1", "I foresaw this."),
                Message("merlin_gloat_2", "And the bid… vanishes!"),
                Message("merlin_gloat_3", "It was written in the stars."),
            ),
            "rally": (
                Message("merlin_rally_1", "I see a fall in the leader's future."),
                Message("merlin_rally_2", "Let us put a spell on that crown."),
            ),
            "crow": (
                Message("merlin_crow_1", "Abracadabra!"),
                Message("merlin_crow_2", "It is not luck. It is magic."),
            ),
        },
        Message("merlin_wins", "As the prophecy foretold."),
    ),
    "Heron": Character(  # Old, slow and dry.
        {
            "groan": (
                Message("heron_groan_1", "Hm. The one that got away."),
                Message("heron_groan_2", "In my day, that card behaved."),
                Message("heron_groan_3", "I shall stand here and sulk."),
            ),
            "gloat": (
                Message("heron_gloat_1", "Plop."),
                Message("heron_gloat_2", "The young are so hasty."),
                Message("heron_gloat_3", "I have waited all day for that."),
            ),
            "rally": (
                Message("heron_rally_1", "The biggest fish is the one to catch."),
                Message("heron_rally_2", "Patience. Crowns do slip."),
            ),
            "crow": (
                Message("heron_crow_1", "All comes to those who wait."),
                Message("heron_crow_2", "Still got it."),
            ),
        },
        Message("heron_wins", "Slow and steady, my dears."),
    ),
    "Martin": Character(  # Thinks mostly of dinner.
        {
            "groan": (
                Message("martin_groan_1", "Oh, fiddlesticks and flapjacks!"),
                Message("martin_groan_2", "I can't think on an empty stomach."),
                Message("martin_groan_3", "I bit off too much."),
            ),
            "gloat": (
                Message("martin_gloat_1", "That bid is toast!"),
                Message("martin_gloat_2", "Mmm. Delicious."),
                Message("martin_gloat_3", "That's how the cookie crumbles."),
            ),
            "rally": (
                Message("martin_rally_1", "The leader's had enough helpings."),
                Message("martin_rally_2", "Let's have that crown for lunch."),
            ),
            "crow": (
                Message("martin_crow_1", "Done to a turn!"),
                Message("martin_crow_2", "Piece of cake!"),
            ),
        },
        Message("martin_wins", "Winner, winner, what's for dinner?"),
    ),
    "Plover": Character(  # An old sailor.
        {
            "groan": (
                Message("plover_groan_1", "Sunk! With all hands!"),
                Message("plover_groan_2", "I've run aground."),
                Message("plover_groan_3", "That bid has sprung a leak."),
            ),
            "gloat": (
                Message("plover_gloat_1", "Bid overboard!"),
                Message("plover_gloat_2", "Down to the deep you go."),
                Message("plover_gloat_3", "Choppy out there, is it?"),
            ),
            "rally": (
                Message("plover_rally_1", "All hands, after that crown!"),
                Message("plover_rally_2", "Leader off the port bow!"),
            ),
            "crow": (
                Message("plover_crow_1", "Plain sailing!"),
                Message("plover_crow_2", "Safe in harbour."),
            ),
        },
        Message("plover_wins", "Land ho, and all the treasure's mine!"),
    ),
    "Dunlin": Character(  # Only just awake.
        {
            "groan": (
                Message("dunlin_groan_1", "Was that a bad dream?"),
                Message("dunlin_groan_2", "Oh. I nodded off."),
                Message("dunlin_groan_3", "I should have stayed in my nest."),
            ),
            "gloat": (
                Message("dunlin_gloat_1", "Night night, little bid."),
                Message("dunlin_gloat_2", "That was worth waking up for."),
                Message("dunlin_gloat_3", "Who made that crash?"),
            ),
            "rally": (
                Message("dunlin_rally_1", "Someone wake me if the leader slips."),
                Message("dunlin_rally_2", "That crown would make a nice pillow."),
            ),
            "crow": (
                Message("dunlin_crow_1", "I could do that in my sleep."),
                Message("dunlin_crow_2", "Like a dream!"),
            ),
        },
        Message("dunlin_wins", "Did I win? Lovely. Good night."),
    ),
}
