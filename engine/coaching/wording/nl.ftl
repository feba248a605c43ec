coach-strength-easy = makkelijk
coach-strength-medium = gemiddeld
coach-strength-strong = sterk
coach-nothing = De coach heeft nu geen zet om aan te raden.
coach-play-on = De coach zou nog niet kloppen.
coach-advice = De coach zou kiezen: { $move }. { $why } Verwachte eindscore: { $value }.
coach-decision = Ronde { $round }: { $played }. Dat kostte ongeveer { $cost }. Beter: { $better }. { $why }
coach-no-such-player = { $player } speelt niet mee. Kies { $players }.
