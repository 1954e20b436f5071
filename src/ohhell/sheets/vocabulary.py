"""The words on a score sheet: English, French, Spanish, German, Dutch, Swedish and Romanian.

They are in lower case and without accents. One that is often somebody's name is left out.
"""

HEADINGS = {
    "bid": """bid bids bidded call calls called bet bets guess guesses guessed predicted prediction
        predictions estimate contract declared wanted asked annonce annonces annoncee annoncees
        pari paris contrat demande demandes mise mises prevu prevus apuesta apuestas apostadas
        pedida pedidas pide pedido cantadas canta ansage ansagen angesagt angesagte gebot tipp
        vorhersage soll bod geboden bieding gevraagd gevraagde voorspeld voorspelde voorspelling
        bud budat gissning gissat licitat licitate licitatie pariu pariat anunt anuntat anuntate
        cerut cerute""",
    "tricks": """tricks trick won took taken take got made make actual result wins books pli plis
        levee levees fait faits faites realise realises realisees gagnes pris baza bazas hecha
        hechas hace ganadas conseguidas stich stiche stichzahl gemacht gemachte ist erhalten
        bekommen slag slagen gehaald gehaalde behaald behaalde stick stik tagna tagit fick vunna
        maini levate facut facute luat luate realizat realizate castigate""",
    "points": """points point pts pt score scores scored marque pointage puntos ptos puntuacion
        tantos punkte pkt punktzahl punten pnt poang puncte pct punctaj scor""",
    "total": """total totals tot running cumulative cum sum subtotal final cumul cumule totaux
        acumulado acumulados suma totales summe gesamt gesamtpunkte stand zwischenstand endstand
        punktestand totaal totale tussenstand eindstand totaalscore summa totalt totalpoang
        stallning cumulat""",
    "penalty": """penalty penalties fine fines forfeit malus penalite penalites amende penalizacion
        castigo multa strafe strafpunkte abzug straf strafpunten boete straff straffpoang avdrag
        penalizare penalizari""",
    "bonus": """bonus bonuses extra extras adjustment adjustments adj correction ajustement
        ajustements prime bonificacion premio pramie bonuspunkte bonuspunten bonuspoang premiu
        premiere""",
    "cards": """cards card dealt size cartes carte cartas karten kartenzahl kartenanzahl kaarten
        kort carti""",
    "round": """round rounds rnd rd hand hands deal # no nr manche manches tour donne donnes ronda
        rondas mano runde runden ronde rondje runda omgang giv tura mana""",
    "player": """player players name names who person joueur joueurs nom prenom jugador jugadores
        nombre spieler speler spelers naam spelare namn jucator jucatori nume""",
    "seat": "seat position order place platz plaats plats asiento",
    "dealer": """dealer deals donneur repartidor reparte geber gibt deler gever givare imparte""",
    "trump": "trump trumps suit atout triunfo pinta trumpf troef trumf atu",
    "date": "date day played when timestamp jour fecha datum data",
    "game": """game match session partie partida juego spiel spel potje parti joc jocul""",
    "notes": """notes note comment comments remarks check diff difference over under winner
        remarques commentaire gagnant notas comentarios ganador notizen bemerkung bemerkungen
        sieger opmerkingen winnaar anteckningar kommentar vinnare observatii castigator""",
}
FILLERS = frozenset(
    """of the number num id in per this so far each by is count index idx nb nbr numero anzahl
    aantal antal numar numarul""".split()
)
PARTICLES = frozenset("de du des del la le les der van av at on".split())
"""Fillers, except at the start of a heading, where they may be a name."""

MONTHS = (
    "jan ene ian",
    "feb fev",
    "mar mrz mrt maa",
    "apr avr abr",
    "may mai mei maj",
    "jun juin iun",
    "jul juil iul",
    "aug aou ago",
    "sep",
    "oct okt",
    "nov noi",
    "dec dez dic",
)
"""How each one begins."""

SUITS = {
    "S": "pique piques picas espadas pik schoppen spader pica",
    "H": "coeur coeurs cœur corazones copas herz harten hjarter cupa inima",
    "D": "carreau carreaux diamantes oros karo ruiten ruter caro romb",
    "C": "trefle trefles treboles bastos kreuz klaveren klaver klover trefla",
}
NO_TRUMP = frozenset(
    """nt n none no no-trump no-trumps sa sans sans-atout sin sin-triunfo ohne ohne-trumpf keiner
    geen zonder zonder-troef sang utan ingen fara fara-atu""".split()
)

YES = frozenset("1 x * y yes true ✓ ✔ oui vrai si ja wahr waar sant da".split())
NO = frozenset("0 n no false ✗ ✘ non faux nein falsch falso nee nej onwaar falskt nu".split())
