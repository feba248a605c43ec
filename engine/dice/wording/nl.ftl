# What every referee of dice says.
call-die = { $colour } { $value }
call-die-unsure = waarschijnlijk { $colour } { $value }
dice-throw =
    { $count ->
        [one] { CAPITAL($dice) }.
       *[other] { CAPITAL($dice) }. Samen { $total }.
    }
dice-amended = Verbetering: { $throw }
unsure-reading = Dit zie ik niet goed: { $dice }. Meer licht of meer ruimte tussen de stenen helpt.

# Answers to the players.
status-on-table = Op tafel: { $dice }.
refusal-only-throws = Ik roep hier alleen worpen om; er zijn geen zetten te melden.
status-die-named = Dat is { $dice }.
status-no-dice = Ik zie geen dobbelstenen.
status-no-foul = Er is geen fout om te verwerpen.
status-overruled = Verworpen. Speel verder.
status-nothing-to-undo = Er is niets om terug te nemen.
status-taken-back = Teruggenomen: { $what }
status-catching-up = Eerst de vragen die nog openstonden.
status-last-throw = de laatste worp.
status-taken-as-it-lies = Ik neem de tafel zoals die ligt.
status-corrected = Verbeterd: { $dice }.
status-no-such-die = Die steen zie ik niet.
status-several-dice = Meerdere stenen passen: { $dice }. Geef de kleur en het getal die ik las, en dan de juiste.
status-colours-not-stored = Ik gebruik deze kleur nu, maar kon ze niet bewaren.

# The camera.
status-ready = Klaar. Gooi maar.
status-camera-lost = De camera geeft geen beeld. Kijk de kabel of verbinding na; het spel blijft bewaard.
status-camera-frozen = Het beeld staat stil. Ik start de camera opnieuw.
status-camera-covered = Er zit iets voor de camera.
status-too-dark = Het is te donker. Doe een lamp aan, of maak de camera vrij.
status-camera-back = Ik zie de tafel weer.
