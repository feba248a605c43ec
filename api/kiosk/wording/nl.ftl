kiosk-hello = tableref staat klaar.
kiosk-help = Druk op een cijfer om te kiezen, op min om terug te gaan, en op enter om de keuzes nog eens te horen.
kiosk-no-pad = Ik vind geen cijferblok. Sluit er een aan.
kiosk-pad-forbidden = Ik mag het cijferblok niet lezen. Voeg deze gebruiker toe aan de groep ‘input’.
kiosk-pad-found = Het cijferblok is aangesloten.
kiosk-num-lock = { terminal-num-lock }

# The menu.
kiosk-ask-menu = Hoofdmenu.
kiosk-resume = verder spelen
kiosk-resume-game = verder met { $game }, met { $players }
kiosk-carry-on = verder met dit spel
kiosk-nothing-saved = Er is geen onafgemaakt spel.
kiosk-game = nieuw spel
kiosk-ask-game = Welk spel?
kiosk-dice = gewone dobbelstenen
kiosk-ask-how = Hoe?
kiosk-way-scores = alleen de score bijhouden
kiosk-way-table = aan tafel
kiosk-way-paper = aan tafel, met papieren bladen
kiosk-way-kept = aan tafel, en ik houd de bladen bij
kiosk-way-table-coach = aan tafel, tegen de coach
kiosk-way-table-lesson = een les aan tafel
kiosk-way-entry =
    zonder camera: jij voert de { $game ->
        [clever] worpen in
       *[other] kaarten in
    }
kiosk-way-screen =
    zonder de doos: { $game ->
        [clever] ik gooi
       *[other] ik deel
    }
kiosk-way-screen-coach = zonder de doos, tegen de coach
kiosk-way-screen-lesson = een les zonder de doos
kiosk-way-children = een les met drie kaarten, voor jonge kinderen
kiosk-players = spelers, nu { $players }
kiosk-ask-who = Wie speelt er?
kiosk-count =
    { $count ->
        [one] één speler
       *[other] { $count } spelers
    }
kiosk-player = Speler{ $number }
kiosk-coach = Coach
kiosk-language = taal, language, langue, Sprache
kiosk-ask-language = Welke taal?
kiosk-language-nl = Nederlands
kiosk-language-fr = français
kiosk-language-en = English
kiosk-language-de = Deutsch
kiosk-phones = telefoons
kiosk-ask-phones = Telefoons.
kiosk-invite = hoe je meedoet
kiosk-release = de plaatsen van de telefoons vrijgeven
kiosk-released = Geen enkele telefoon heeft nu een plaats.
kiosk-no-phones = Telefoons kunnen niet meedoen: dat staat uit, of de poort is bezet.
kiosk-speech = spreeksnelheid en luidspreker
kiosk-ask-speech = Spreeksnelheid en luidspreker.
kiosk-other-loudspeaker = een andere luidspreker
kiosk-loudspeaker = Ik spreek nu door deze luidspreker.
kiosk-one-loudspeaker = Er is hier geen andere luidspreker te kiezen. Op een computer met bureaublad kies je die in de geluidsinstellingen.
kiosk-loudspeaker-trial =
    Dit is { $kind ->
        [usb] de USB-luidspreker
        [hdmi] de HDMI-uitgang
       *[other] de geluidskaart
    }. Druk op 1 om die te houden.
kiosk-shut-down = uitschakelen
kiosk-ask-sure = Uitschakelen?
kiosk-off = ja
kiosk-stay-on = nee
kiosk-seats = namen en papieren bladen
kiosk-ask-seat = Welke speler?
kiosk-spell = een naam spellen
kiosk-to-paper = schrijft op papier
kiosk-to-kept = ik houd het blad bij
kiosk-ask-spelling = De letters staan zoals op een telefoon. Min wist er een.
kiosk-ask-letter = Welke letter?
kiosk-spelled = { $letters }.
kiosk-name-done = klaar, { $name }
kiosk-name-taken = Die naam is al bezet.
kiosk-next-players = Het volgende spel is voor { $players }.
kiosk-on-paper = { score-on-paper }

# What follows.
kiosk-started = Een nieuw spel, voor { $players }.
kiosk-house-rules = Met dezelfde regels als de vorige keer. { $rules }.
kiosk-way-back = Sterretje is het menu van het spel, en twee keer sterretje het hoofdmenu.
kiosk-player-count = Dat spel is voor { $fewest } tot { $most } spelers, niet { $count }. Kies eerst de spelers.
kiosk-no-camera = Ik vind geen camera die werkt. Sluit er een aan, of kies een spel zonder camera.
kiosk-cannot-start = Dat spel kan niet beginnen: { $cause }
kiosk-goodbye = Ik schakel uit. Wacht een halve minuut voor je de stekker uittrekt.
kiosk-still-on = Uitschakelen is niet gelukt. Het spel is bewaard.
