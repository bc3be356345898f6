"""Best times: the standings, and the score file that players may share."""
