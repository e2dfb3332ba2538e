"""Every screen that is no game's own, a file or a folder each."""
