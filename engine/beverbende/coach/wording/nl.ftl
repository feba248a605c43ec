coach-cards-answer-draw = een kaart trekken
coach-cards-answer-wait = doorspelen zonder te kloppen

# Parts of sentences.
coach-cards-known-card = de { $face }
coach-cards-unknown-card = een onbekende kaart
coach-cards-change-less =
    { $count ->
        [one] je rij telt 1 punt minder
       *[other] je rij telt { $count } punten minder
    }
coach-cards-change-more =
    { $count ->
        [one] je rij telt 1 punt meer
       *[other] je rij telt { $count } punten meer
    }
coach-cards-change-none = je rij telt evenveel
coach-cards-change-open = een actiekaart in een rij wordt aan het eind vervangen
coach-cards-row-exact = Je rij telt op tot { $points }
coach-cards-row-estimate = Je rij telt naar schatting op tot { $points }

# Reasons.
coach-cards-replaces = De { $new } vervangt je { $old }: { $change }.
coach-cards-replaces-unknown = De { $new } vervangt een onbekende kaart, en zo’n kaart telt gemiddeld ongeveer { $average }.
coach-cards-draw = Van de onbekende kaarten is { $percent }% lager dan de { $top } op de aflegstapel, en wat je trekt hoef je niet te houden.
coach-cards-draw-only = Een actiekaart mag je niet van de aflegstapel nemen, dus moet je trekken.
coach-cards-draw-due = Na Trek twee keer moet je trekken.
coach-cards-discard = Je rij blijft zoals ze is, zonder de { $face }.
coach-cards-discard-no-lower = Geen kaart in je rij is hoger dan de { $face }.
coach-cards-discard-and-draw = Als je deze kaart aflegt, mag je nog één keer trekken.
coach-cards-spiek = Je ziet dan de kaart op plek { $slot }, die nog onbekend is.
coach-cards-spiek-known = Je ziet de kaart op plek { $slot } nog een keer.
coach-cards-ruil = Je geeft { $other } { $given }, en krijgt { $received }.
coach-cards-trek2x = Je mag dan nog tot twee keer trekken.
coach-cards-knock = { $row }, en na het kloppen hebben de anderen nog maar één beurt.
coach-cards-wait = { $row }, en zonder te kloppen krijg je nog een beurt.
