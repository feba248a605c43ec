page-game-pig = Pig
page-game-pig-about = Throw until you dare no more.
command-stake = stake
meaning-stake = the points at stake
status-stake = { $points } at stake.
