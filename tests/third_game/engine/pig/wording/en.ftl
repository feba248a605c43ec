pig-ask = Throw or hold?
pig-throw = throw
pig-hold = hold
pig-die = the die
pig-throws = { $player } throws { $die }.
pig-holds = { $player } holds.
