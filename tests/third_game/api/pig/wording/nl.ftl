command-stake = stake
