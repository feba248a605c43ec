coach-strength-easy = leicht
coach-strength-medium = mittel
coach-strength-strong = stark
coach-nothing = Der Coach hat gerade keinen Zug zu empfehlen.
coach-play-on = Der Coach würde noch nicht klopfen.
coach-advice = Der Coach würde wählen: { $move }. { $why } Erwarteter Endstand: { $value }.
coach-decision = Runde { $round }: { $played }. Das hat etwa { $cost } gekostet. Besser: { $better }. { $why }
coach-no-such-player = { $player } spielt nicht mit. Wähle { $players }.
