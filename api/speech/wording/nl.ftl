speech-missing =
    Het spraakprogramma is niet geïnstalleerd. { $system ->
        [win32] Start het Windows-installatieprogramma van eSpeak NG.
        [darwin] Installeer het: brew install espeak-ng
       *[other] Installeer het: sudo apt install espeak-ng
    }
speech-no-voice = Het start niet met de stem ‘{ $language }’. Installeer espeak-ng opnieuw, met de stemmen.
speech-unheard = Er komt geen geluid uit. Sluit een luidspreker aan, en stel die in als standaard.
speech-secret = Alleen voor { $player }. Druk op de punt als niemand meeluistert.

# The terminal.
terminal-keys = Druk op 0 voor uitleg van de toetsen, op de dubbele punt om een opdracht te typen, en op Q om te stoppen.
terminal-lines = Typ het nummer van een antwoord, of menu, hulp of stop. Het spel wordt steeds bewaard.
terminal-num-lock = Die toets doet hier niets. Zit ze op het cijferblok, druk dan op Num Lock.
