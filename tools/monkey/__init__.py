"""A seeded monkey that sends real SDL events through every scene. See docs/develop/testing.md."""
