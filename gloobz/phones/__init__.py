"""Phones as controllers: the page's server, who gets in, the clocks, and the devices that come of it."""
