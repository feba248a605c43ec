command-stake = stake
meaning-stake = the points at stake
status-stake = { $points } at stake.
