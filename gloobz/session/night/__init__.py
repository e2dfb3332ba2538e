"""Game night: a cup for up to 16 guests, over heats of either game and a final."""
