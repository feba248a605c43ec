coach-strength-easy = facile
coach-strength-medium = moyen
coach-strength-strong = fort
coach-nothing = Le coach n’a aucun coup à conseiller pour l’instant.
coach-play-on = Le coach ne toquerait pas encore.
coach-advice = Le coach choisirait : { $move }. { $why } Score final attendu : { $value }.
coach-decision = Manche { $round } : { $played }. Cela a coûté environ { $cost }. Mieux : { $better }. { $why }
coach-no-such-player = { $player } ne joue pas dans cette partie. Choisis { $players }.
