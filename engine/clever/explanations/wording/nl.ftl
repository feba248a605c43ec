why-answer-all = alles wat nu niet mag
why-answer-die = een dobbelsteen
why-answer-cell = een vakje
why-blank-row = rij
why-blank-number = getal
why-blank-cell = vakje
why-all-fit = Je mag elk van de zes dobbelstenen kiezen.
why-blue-sum = Blauw { $blue } plus wit { $white } is { $sum }.
why-joker-helps = Met een joker past hij wel, als een { $numbers }.
why-jokers = Met je jokers telt een dobbelsteen die je invult als een { $numbers }.
why-cell-filled = Dat vakje is al ingevuld.
why-cell-open = Dat vakje kan nu: { $entry }.
why-cell-not-now = Zo’n dobbelsteen kun je nu niet kiezen.
why-cell-skipped = Dat vakje heb je overgeslagen. Bruin gaat alleen verder rechts van je laatste kruisje.
why-cell-gap-pink = Roze vul je van links naar rechts, zonder gaten. Eerst komt vakje { $cell }.
why-cell-gap-blue = Blauw vul je vanuit het midden, zonder gaten. Aan die kant komt eerst vakje { $cell }.
why-needs-yellow = Dat vakje vraagt een gele of witte { $number } in je eigen worp { $row }. Het is niet grijs, dus van het dienblad past er niets op.
why-needs-grey = Dat grijze vakje vraagt een gele of witte { $number }, in je eigen worp { $row } of van het dienblad.
why-needs-die = Dat vakje vraagt een { $number }, met { $colour } of wit.
why-needs-pink = Dat vakje neemt elk getal, met roze of wit.
why-needs-blue = Dat vakje vraagt de blauwe of de witte dobbelsteen, als ze samen { $sums } zijn.

# What a move would give.
what-entry = { CAPITAL($entry) }: { $gains }.
what-link = Een bonus geeft dan bijvoorbeeld { $entry }: { $gains }.
what-in-all = Samen is dat { $points } punten.
what-ways = Dat past op { $count } manieren. Dit is er een.
what-to-tray =
    { $count ->
        [0] Er gaat niets naar het dienblad.
       *[other] Naar het dienblad: { $dice }.
    }
what-rolls-lost =
    { $count ->
        [one] Er blijft geen dobbelsteen over, dus je verliest je laatste worp.
       *[other] Er blijft geen dobbelsteen over, dus je verliest { $count } worpen.
    }
what-on-paper = De punten hangen af van je papieren blad, en dat zie ik niet.
what-reroll = Het kost één keer overgooien. Alle dobbelstenen van deze worp gaan opnieuw, en het blijft dezelfde worp.
what-pass-roll = Je vult niets in en bent deze worp kwijt, maar houdt alle dobbelstenen voor de volgende.
what-pass = Je vult deze keer niets in.

# How a score adds up.
workings-area = { CAPITAL($area) }: { $points }.
workings-row =
    { $count ->
        [one] { $points } voor 1 kruisje in rij { $row }
       *[other] { $points } voor { $count } kruisjes in rij { $row }
    }
workings-yellow = Geel { $points }: { $rows }.
workings-turquoise = Blauwgroen { $points }: { $rows }.
workings-blue =
    { $rare ->
        [0] Blauw { $points }: { $left } voor links, { $right } voor rechts.
       *[other] Blauw { $points }: { $left } voor links, { $right } voor rechts, en { $rare } voor getallen onder 5 of boven 9.
    }
workings-brown =
    { $count ->
        [one] Bruin { $points }, voor 1 kruisje.
       *[other] Bruin { $points }, voor { $count } kruisjes.
    }
workings-pink = Roze { $points }, uit { $numbers }.
workings-foxes = Vossen { $points }: { $count } keer de laagste kleur, { $area }, met { $lowest }.
workings-on-paper = De score van { $player } staat op papier. Tel de vijf kleuren op, en daarbij voor elke vos nog eens de laagste kleur.
option-blue-seven = Een 7 schrijven in blauw
option-blue-seven-always = mag altijd
option-blue-seven-after-other = mag, maar niet meteen na een 7
option-blue-seven-never = mag nooit
option-joker = Jokers
option-joker-printed = zoals gedrukt, 3, 4, 5 en 6, daarna vrij
option-joker-free = elke joker mag elk getal zijn
option-pass = Passen bij je eigen worp
option-pass-free = mag altijd
option-pass-stuck = alleen als geen dobbelsteen past
terms-turn = de beurt en de dobbelstenen
terms-areas = de kleuren op het blad
terms-symbols = bonussen en symbolen
term-active = actieve speler
term-active-also = actief, actieve, worp, kiezen
term-active-means = De actieve speler heeft hoogstens drie worpen, en kiest uit elke worp één dobbelsteen. Lagere dobbelstenen gaan op het dienblad; met gelijke en hogere gooi je verder.
term-passive = passieve speler
term-passive-also = passief, passieve, passieve beurt
term-passive-means = Na de worpen van de actieve speler kiest elke andere speler één dobbelsteen van het dienblad. Dat mag dezelfde zijn. Past er geen, dan mag je er een van de dobbelsteenvelden kiezen.
term-tray = zilveren dienblad
term-tray-also = dienblad, schaal, plateau
term-tray-means = Het dienblad is de zilveren schaal in de doos. Daar komen dobbelstenen die lager zijn dan je keuze, en alles wat na je derde worp overblijft. De anderen kiezen ervan.
term-field = dobbelsteenveld
term-field-also = veld, velden
term-field-means = De drie witte dobbelsteenvelden staan linksboven op je blad. De dobbelsteen die je uit worp 1, 2 of 3 kiest, leg je op het veld met dat nummer.
term-white = witte dobbelsteen
term-white-also = wit, witte
term-white-means = De witte dobbelsteen mag in elke kleur. In blauw tel je er de blauwe bij op, waar die ook ligt.
term-pass = passen
term-pass-also = pas
term-pass-means = Passen is geen dobbelsteen kiezen. In je eigen beurt is die worp dan op, en gooi je met dezelfde dobbelstenen verder. Met een regeloptie mag het alleen als niets past.
term-round = ronde
term-round-also = rondes, einde, winnaar
term-round-means = In een ronde is iedereen één keer actief. Met één of twee spelers zijn er zes rondes, met drie vijf, en met vier vier. De eerste vier geven overgooien, een extra dobbelsteen, een joker en een zwarte bonus. Het hoogste totaal wint.
term-solo = solospel
term-solo-also = ster, sterren, alleen
term-solo-means = Alleen speel je elke ronde een actieve en een passieve beurt: gooi alle zes, leg de drie laagste op het dienblad en kies er daar een van. 180 punten is een halve ster, en elke 30 meer nog een halve, tot vijf.
term-yellow = geel
term-yellow-also = gele
term-yellow-means = Geel heeft drie rijen van 1 tot 6. Kruis het getal aan in de rij van je worp, of op het grijze vakje als de dobbelsteen van het dienblad komt. Een rij geeft 2, 6, 12, 20, 30 of 42. Twee kruisjes vlak boven elkaar geven de bonus ertussen.
term-turquoise = blauwgroen
term-turquoise-also = blauwgroene, turkoois, groen
term-turquoise-means = Blauwgroen heeft vijf rijen van 1 tot 6. Kruis het getal aan in een rij naar keuze, en nog eens voor elke dobbelsteen met dat getal die erbij ligt: op je velden, of op het dienblad. Een rij geeft 1, 3, 6, 10, 15 of 21.
term-blue = blauw
term-blue-also = blauwe, zeven, blauw plus wit
term-blue-means = In blauw schrijf je blauw plus wit. Vanaf de 7 in het midden tel je naar links af en naar rechts op, telkens één. Met een 7 begin je opnieuw, als jullie regels dat toelaten. Elke kant geeft 3, 6, 9, 13, 17 of 22, en elk getal onder 5 of boven 9 nog 4.
term-brown = bruin
term-brown-also = bruine
term-brown-means = Bruin is een rij van twaalf getallen. Kruis het getal aan, ergens rechts van je laatste kruisje; wat je overslaat, ben je kwijt. Eén kruisje geeft 2, zes geven 27, en alle twaalf 90. Veel paren van buren geven een bonus.
term-pink = roze
term-pink-also = helft, maal
term-pink-means = Roze vul je van links naar rechts, met elk getal. Schrijf de helft, naar boven afgerond, en neem de bonus van het vakje; of vermenigvuldig met de factor van het vakje, zonder bonus. Het eerste vakje is altijd de helft. De som is je score.
term-grey = grijze vakjes
term-grey-also = grijs, grijze
term-grey-means = Een dobbelsteen van het dienblad mag in geel alleen op een grijs vakje: 5 en 6 in rij 1, 3 en 4 in rij 2, 1 en 2 in rij 3. Bij je eigen worpen zijn het gewone vakjes.
term-shaded = gekleurde vakjes
term-shaded-also = gearceerd, donkere vakjes
term-shaded-means = In blauwgroen zijn de eerste 6, 5, 3, 2 en 1 vakjes van de vijf rijen gekleurd. Voor de bonus van een rij of kolom heb je alleen die vakjes nodig.
term-reroll = overgooien
term-reroll-also = nogmaals dobbelen, nogmaals, opnieuw gooien, herworp, pijl, pijlen
term-reroll-means = Met overgooien, in de spelregels ‘nogmaals dobbelen’, gooit de actieve speler alle dobbelstenen van een worp opnieuw, vóór het kiezen. Het blijft dezelfde worp. Je mag het bewaren voor later.
term-joker = joker
term-joker-also = getallenjoker, jokers
term-joker-means = Met een joker telt de dobbelsteen die je invult als een ander getal. De eerste vier zijn een 3, 4, 5 en 6, de andere zijn vrij. Je draait de dobbelsteen niet om: het echte getal bepaalt wat op het dienblad gaat.
term-extra = extra dobbelsteen
term-extra-also = plus een
term-extra-means = Met een extra dobbelsteen vul je aan het eind van een beurt, van jezelf of van een ander, een van de zes dobbelstenen in. Je mag er meer gebruiken, maar elke dobbelsteen één keer per beurt.
term-fox = vos
term-fox-also = vossen
term-fox-means = Op het einde is elke vos evenveel waard als je laagste kleur. Is een kleur leeg, dan zijn je vossen niets waard.
term-bonus = gekleurde bonus
term-bonus-also = vraagteken, ketting, gele bonus, blauwgroene bonus, blauwe bonus, bruine bonus, roze bonus
term-bonus-means = Een gekleurd vraagteken is een bonus: vul meteen een getal naar keuze in die kleur in. Bewaren kan niet. Het kan weer een bonus opleveren, en zo een ketting vormen.
term-any = zwarte bonus
term-any-also = zwart, zwart vraagteken
term-any-means = Het zwarte vraagteken is een bonus voor elke kleur: vul meteen een getal naar keuze in, waar je wilt.
term-track = actiesporen
term-track-also = spoor, balk, cirkel
term-track-means = Overgooien, jokers en extra dobbelstenen hebben elk een spoor van zeven, waarop je bijhoudt wat je krijgt en gebruikt. Het zevende vakje geeft, in die volgorde, een vos, een roze bonus en een bruine bonus.
why-paper-field = { CAPITAL($die) } ligt op een dobbelsteenveld. Die mag je alleen kiezen als niets van het dienblad op je blad past.
