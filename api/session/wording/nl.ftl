# Typed commands: one word each, and every language's word is understood in all.
command-repeat = herhaal
command-table = tafel
command-throw = worp
command-options = keuzes
command-scores = stand
command-history = zetten
command-aim = richt
command-mirror = spiegel
command-hint = tip
command-review = nabespreking
command-terms = begrippen
command-overrule = verwerp
command-accept = aanvaard
command-undo = terug
command-question = vraag
command-other = andere
command-back = vorige
command-menu = menu
command-help = hulp
command-keys = toetsen
command-faster = sneller
command-slower = trager
command-new = nieuw
command-quit = stop
command-where = waar
command-sit = zit
command-me = ik
command-why = waarom
command-what = wat
command-score = telling
command-correct = verbeter
command-option = regel
command-detail = detail
command-aid = geheugen
command-show = toon
command-hide = verberg
command-word-on = aan
command-word-off = uit
command-word-brief = kort
command-word-normal = gewoon
command-word-full = uitgebreid
command-word-actions = acties
command-word-here = hier
command-word-bottom = onder
command-word-left = links
command-word-top = boven
command-word-right = rechts
status-help = Typ het nummer van een antwoord, of menu voor alles. Of typ herhaal, keuzes, worp, dienblad, blad, stand, aflegstapel, waar, tip, waarom, klop, terug, verwerp (een fout), aanvaard (de tafel zoals die ligt), of verbeter, zoals ‘verbeter roze 5’.
status-unknown-command = Dat begrijp ik niet. { status-help }

# Keys.
key-digits = Met cijfers beantwoord je de vraag.
key-explained = { CAPITAL($key) }: { $meaning }.
key-enter = enter
key-point = punt
key-plus = plus
key-slash = schuine streep
key-star = sterretje
key-minus = min

# What a key or an entry of the menu does.
meaning-question = de opties voluit, met de punten
meaning-repeat = herhalen
meaning-throw = de worp
meaning-table = de dobbelstenen op tafel
meaning-other = een andere vraag of keuze
meaning-menu = menu
meaning-back = een stap terug
meaning-keys = uitleg van de toetsen
meaning-options = mijn keuzes
meaning-scores = de stand
meaning-where = waar iets ligt
meaning-all-dice = alle dobbelstenen
meaning-sit = ik zit waar één dobbelsteen apart ligt
meaning-history = de laatste zetten
meaning-coach = tips en uitleg
meaning-hint = een tip
meaning-why = waarom niet
meaning-what = wat een zet oplevert
meaning-score = hoe mijn punten geteld worden
meaning-terms = wat een woord betekent
meaning-review = de nabespreking
meaning-mend = iets rechtzetten
meaning-undo = terugnemen
meaning-overrule = de fout verwerpen
meaning-accept = de tafel nemen zoals die ligt
meaning-correct = het getal van een dobbelsteen verbeteren
meaning-more = herhalen, instellingen en meer
meaning-speech = spraak
meaning-faster = sneller spreken
meaning-slower = trager spreken
meaning-own-detail = hoeveel één speler te horen krijgt
meaning-aim = hulp bij het richten van de camera
meaning-mirror = links en rechts in het beeld omwisselen
meaning-option = de regels van dit spel
meaning-aid-on = de geheugensteun aanzetten
meaning-aid-off = de geheugensteun uitzetten
meaning-me = van wie deze toetsen zijn
meaning-new = een nieuw spel
detail-brief = weinig zeggen
detail-normal = zeggen wat nodig is
detail-full = alles zeggen

# Questions, read out.
ask-heading = { CAPITAL($heading) }.
ask-answer = { $number }: { $label }.
ask-number = { $low } tot en met { $high }.
ask-blank = { CAPITAL($what) }?
ask-filled = { $what } { $word }
ask-read-number = het getal dat ik las
ask-true-number = het juiste getal
ask-switch-yes = met die regel spelen
ask-switch-no = de regels zo laten
status-typed = { $digits }. Dan enter.
status-no-such-answer = Er is geen antwoord { $number }.
status-nothing-asked = Ik vraag nu niets. Sterretje opent het menu.
status-waiting-for = Ik vraag je nu niets. { $player } is aan de beurt.
status-on-offer = { $question } Wil je daarop antwoorden, druk dan op de schuine streep.
status-no-way-back = Er is geen stap om terug te gaan. Terugnemen staat in het menu.
status-closed = Terug naar het spel.
status-not-open = Dat kan nu niet.
status-not-your-seat = Alleen { $player } kan dat invoeren.
status-not-your-move = De laatste zet was niet van jou. Aan tafel kan die teruggenomen worden.
status-so-far = Tot nu toe: { $answers }.
status-as-first-read = Het is weer { $dice }.
undone-step = { $answer }.
undone-accept = het nemen van de tafel zoals die ligt.
undone-overrule = het laten passeren van de fout.
undone-rules = de wijziging van de regels.
undone-tray = de wijziging van het dienblad.
undone-mirror = het spiegelen van het beeld.
undone-correction = de verbetering.
undone-look = de kaart die je bekeek.
undone-answer = het laatste antwoord.
status-new-game = Op naar een nieuw spel.
status-colour-and-number = Noem de kleur van de dobbelsteen, en dan het getal dat bovenligt.

# The game as it stands.
status-nothing-said = Ik heb nog niets gezegd.
status-turn = { $player } is aan de beurt.
status-throw = De worp: { $dice }.
status-no-throw = Er ligt nu geen worp om uit te kiezen.
status-no-scores = In dit spel houd ik geen punten bij.
status-no-moves = Er is nog geen zet gedaan.
status-no-such-card = Daar zie ik geen kaart.
status-no-camera = Dit spel heeft geen camera.
score-round = Ronde { $round } van { $rounds }.
score-of = { $player } { $points }
score-list = { $scores }.
score-on-paper = Op papier: { $players }.
score-winners =
    { $count ->
        [one] { $players } wint.
       *[other] { $players } winnen samen.
    }

# Where dice lie. Twelve o'clock is straight ahead.
where-zone =
    { $zone ->
        [tray] op het dienblad
        [sheet] op een blad
       *[open] op tafel
    }
where-die = { CAPITAL($die) } ligt { $zone }, op { $hour } uur, zo’n { $distance } centimeter ver.
where-rank =
    { $rank ->
        [1] De eerste
        [2] De tweede
        [3] De derde
       *[other] Nummer { $rank }
    } van { $side ->
        [left] links.
       *[right] rechts.
    }
where-all = { CAPITAL($zone) }, van links naar rechts: { $dice }.
where-seat-guessed = Ik raad waar je zit. Leg één dobbelsteen vlak voor je, en kies ‘ik zit’ in het menu, bij ‘waar iets ligt’.
status-sit-how = Leg één dobbelsteen vlak voor je, ver van de andere, en vraag het opnieuw. Of typ ‘zit’ met onder, links, boven of rechts: jouw kant van het beeld.
status-seated = Nu weet ik waar je zit. Twaalf uur is het midden van de tafel.

# Aiming the camera.
aim-sees-dice =
    { $count ->
        [0] Ik zie geen dobbelstenen.
        [one] Ik zie één dobbelsteen.
       *[other] Ik zie { $count } dobbelstenen.
    }
aim-sees-cards =
    { $count ->
        [0] Ik zie geen kaarten.
        [one] Ik zie één kaart.
       *[other] Ik zie { $count } kaarten.
    }
aim-wait = De camera start op.
aim-good = De camera staat goed.
aim-no-dice = Leg de dobbelstenen waar je gaat gooien, en richt de camera er van boven op.
aim-no-cards = Deel de kaarten, en richt de camera er van boven op.
aim-other-deck = { status-other-deck }
aim-move-left = Schuif de camera naar links.
aim-move-right = Schuif de camera naar rechts.
aim-move-away = Schuif de camera van je af.
aim-move-towards = Schuif de camera naar je toe.
aim-higher = Niet alles past in beeld. Zet de camera hoger.
aim-dice-too-small = De dobbelstenen zijn te klein om goed te lezen. Zet de camera lager.
aim-dice-too-large = Er is weinig plaats om te gooien. Zet de camera hoger.
aim-cards-too-small = De kaarten zijn te klein om goed te lezen. Zet de camera lager.
aim-tray-out-of-view = Het dienblad ligt deels buiten beeld. { $move }
aim-tray-not-found = Ik zie het dienblad niet. Zet het naast de dobbelstenen. Staat het er al, dan leer ik de plek tijdens het spel.
aim-dice-missing = Clever heeft er zes. Leg ze uit elkaar, of zet de camera hoger.

# Settings.
status-rate = Spraak op { $percent } procent.
status-detail = Vanaf nu zal ik { $detail }.
status-own-detail = Voor { $player } zal ik { $detail }.
status-me = Dit zijn de toetsen van { $player }.
status-aid-on = De geheugensteun staat aan voor { $players }.
status-aid-off = De geheugensteun staat uit voor { $players }.
status-aid-needed = Dit is een geheugenspel. Zet in het menu de geheugensteun aan om dat te horen.
status-aid-nobody = Elke speler heeft een telefoon. Daar stel je de geheugensteun in.

# Secrets at a table that several players share.
meaning-show = tonen
meaning-hide = verbergen
ask-show = Dit is alleen voor { $player }. De anderen kijken en luisteren niet mee.
ask-show-no = nu niet
ask-hide = Onthouden, { $player }?
status-hidden = Verborgen.
status-nothing-to-show = Er is nu niets om te tonen.
status-rules-kept = De regels blijven zoals ze zijn.
status-rules-fixed = In dit spel kan die regel niet veranderd worden.
status-rules-too-late = Die regel verbiedt een zet die al gedaan is, dus de regels blijven zoals ze zijn.
status-rules-changed = De regels zijn veranderd. { $rules }.
rule-is = { $title }: { $value }

# Hints and explanations.
status-no-rules = Ik roep hier alleen worpen af, en ken geen regels.
status-not-in-this-game = Dat heeft dit spel niet.
status-no-sheets-kept = Daarvoor moet ik het spel bijhouden. Begin er een met de namen van de spelers.
status-no-such-player = { $name } speelt niet mee.
review-for = De duurste keuzes van { $player }.
review-nothing = Ik heb geen betere zet om aan te wijzen.

# Saving.
status-not-saved = Dit spel wordt niet bewaard. { $why }
status-saved-again = Het spel wordt weer bewaard, met alle zetten.
status-saved-apart-no-such-game = Spel { $old } is verwijderd. Het spel aan deze tafel wordt nu bewaard als spel { $new }.
status-saved-apart-changed-elsewhere = Spel { $old } is ergens anders verder gespeeld en blijft zoals het daar is. Het spel aan deze tafel wordt nu bewaard als spel { $new }.
record-none-unfinished = Er is geen onafgemaakt spel van die soort bewaard.
