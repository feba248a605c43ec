# The record.
record-damaged = De bewaarde spellen zijn beschadigd ({ $detail }). Er is niets gewijzigd. Zet een kopie van het bestand terug, of verplaats het om opnieuw te beginnen.
record-game-damaged = Spel { $id } is beschadigd en kan niet worden nagespeeld. Er is niets gewijzigd.
record-foreign = Deze database is niet van tableref. Er is niets gewijzigd. Verplaats ze.
record-newer = Deze spellen zijn bewaard door een nieuwere tableref (formaat { $found }; deze leest { $known }). Er is niets gewijzigd. Werk tableref bij.
record-disk-full = De schijf is vol, dus dit is niet bewaard. Eerdere zetten zijn veilig. Maak ruimte vrij en probeer opnieuw.
record-unreachable = De bewaarde spellen kunnen niet worden gelezen of geschreven ({ $detail }). Er is niets gewijzigd. Kijk of de schijf niet vol is en of je in de map mag schrijven.
record-busy = Een ander programma houdt de bewaarde spellen vast. Er is niets gewijzigd. Sluit het en probeer opnieuw.
record-changed-elsewhere = Spel { $id } is net ergens anders gewijzigd, dus dit is niet bewaard. Bekijk het spel en probeer opnieuw.
record-no-such-game = Er is geen spel { $id }.
record-no-games = Er zijn nog geen spellen bewaard.
record-no-such-move =
    { $count ->
        [0] Dit spel heeft nog geen zetten.
        [one] Dit spel heeft maar één zet.
       *[other] Kies een getal van 1 tot en met { $count }: zoveel zetten heeft het spel.
    }
record-later-move-refused = Er is niets gewijzigd, want zet { $number } ({ $move }) zou niet meer mogen: { $why }

# Game files.
gamefile-missing = Dit bestand bestaat niet.
gamefile-folder = Dit is een map, geen spelbestand.
gamefile-unreadable = Het bestand kan niet worden gelezen ({ $detail }).
gamefile-too-large = Het bestand is te groot voor een spel: de grens is { $megabytes } MB.
gamefile-not-text = Dit is geen platte tekst, of het bestand is afgebroken. Bewaar het spel als .txt-bestand.
gamefile-at-line = regel { $line }: { $why }
gamefile-exists = Het bestand bestaat al. Kies een andere naam, of voeg --force toe om het te overschrijven.

# How a game stands.
standing-legal = elke zet is geldig
standing-unfinished = nog niet afgelopen
standing-finished = afgelopen
standing-winners =
    { $count ->
        [one] { $players } wint
       *[other] { $players } delen de winst
    }
standing-stars = { $stars } van de 5 sterren
standing-foxes = vossen
standing-options = Nu mogelijk:
standing-game =
    { $moves ->
        [one] Spel { $id }, { $name }, 1 zet
       *[other] Spel { $id }, { $name }, { $moves } zetten
    }
standing-saved = Bewaard: { $move }
standing-look-saved = Geheime blik bewaard.
standing-undone = Teruggenomen: { $move }
standing-type-moves = Typ één zet per regel, ‘undo’ om er een terug te nemen, ‘options’ voor de mogelijkheden, of ‘quit’.
standing-confirm-delete = Spel { $id } voorgoed verwijderen?
standing-deleted = Spel { $id } is verwijderd.
