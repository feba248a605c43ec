coach-strength-easy = easy
coach-strength-medium = medium
coach-strength-strong = strong
coach-nothing = The coach has no move to advise now.
coach-play-on = The coach would not knock yet.
coach-advice = The coach would choose: { $move }. { $why } Expected final score: { $value }.
coach-decision = Round { $round }: { $played }. That cost about { $cost }. Better: { $better }. { $why }
coach-no-such-player = { $player } is not in this game. Choose { $players }.
