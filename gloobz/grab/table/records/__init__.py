"""Gloobz's own pages of the records: reaction times and solo scores."""
