"""The words, names and encodings of made-up families."""

from typing import NamedTuple

ROLES = "bid tricks points total penalty cards round player dealer game date".split()


class Language(NamedTuple):
    names: str
    code_page: str
    month: str
    words: str
    """For each of `ROLES`, with a bar between the choices."""

    def headings(self, rng):
        groups = (group.strip().split("|") for group in self.words.split(","))
        return {role: rng.choice(group) for role, group in zip(ROLES, groups, strict=True)}


_ENGLISH = """Bid|Call|Tricks bid, Tricks|Won|Took|Made|Tricks won, Score|Points|Pts,
    Total|Score|Running total, Penalty|Fine, Cards|# of cards|Cards dealt, Round|Hand, Player|Name,
    Dealer, Game, Date"""

LANGUAGES = {
    "English": Language("Ann,Björn,Cy,Mary Jo,O'Neil,Grandpa,M,Zoë", "cp1252", "March", _ENGLISH),
    "French": Language(
        "Maëlle,Yann,Théo,Hélène,Papi,Anaïs,Luc",
        "cp1252",
        "février",
        """Annonce|Pari|Plis annoncés, Plis|Levées|Réalisé, Points|Score, Total|Cumul, Pénalité,
        Cartes|Nb de cartes, Manche|Tour, Joueur|Prénom, Donneur, Partie, Date""",
    ),
    "Spanish": Language(
        "Íñigo,Begoña,José,Lucía,Abuela,Paco,Mar",
        "cp1252",
        "de agosto de",
        """Apuesta|Pedidas|Bazas pedidas, Bazas|Hechas, Puntos, Total|Acumulado, Castigo,
        Cartas|Nº de cartas, Ronda|Mano, Jugador|Nombre, Reparte, Partida, Fecha""",
    ),
    "German": Language(
        "Jürgen,Oma,Käthe,Max,Lena,Sören,Uwe",
        "cp1252",
        "März",
        """Ansage|Tipp|Gebot, Stiche|Gemacht, Punkte, Summe|Gesamt|Stand, Strafe, Karten, Runde,
        Spieler|Name, Geber, Spiel, Datum""",
    ),
    "Dutch": Language(
        "Femke,Daan,Ilse,Opa,Renée,Joost,Bas",
        "cp1252",
        "mei",
        """Bod|Gevraagd|Voorspeld, Slagen|Gehaald, Punten|Score, Totaal|Stand, Strafpunten,
        Kaarten|Aantal kaarten, Ronde, Speler|Naam, Deler, Spel|Potje, Datum""",
    ),
    "Swedish": Language(
        "Åsa,Göran,Märta,Nils,Mormor,Pelle,Siv",
        "cp1252",
        "oktober",
        """Bud|Gissning, Stick|Tagna, Poäng, Summa|Totalt, Avdrag, Kort|Antal kort, Omgång|Runda,
        Spelare|Namn, Givare, Spel, Datum""",
    ),
    "Romanian": Language(
        "Ioana,Mihnea,Sorin,Mădălina,Ionuţ,Bunicul,Dan",
        "cp1250",
        "iunie",
        """Licitat|Pariu, Făcute|Mâini luate, Puncte|Scor, Total, Penalizare, Cărţi, Runda|Tura,
        Jucător|Nume, Împarte, Joc, Data""",
    ),
    "camelCase": Language(
        "Ana,Bo,Cyrus,Dilys,Kofi,Wren,Odile",
        "cp1252",
        "June",
        """bid|tricksBid|playerBid, tricksTaken|tricksWon, points|roundScore,
        totalScore|runningTotal, penaltyPoints, numCards|handSize, roundNumber|roundId,
        playerName, dealerName, gameId, playedAt""",
    ),
    "Russian names": Language("Ирина,Глеб,Тимур,Дима,Оля,Папа,Маша", "cp1251", "May", _ENGLISH),
    "Greek names": Language("Νίκος,Μαρία,Ελένη,Κώστας,Σοφία,Άννα", "cp1253", "May", _ENGLISH),
}
