"""Roll tables as GMs keep them: in lists, notes, spreadsheets and Foundry VTT."""
