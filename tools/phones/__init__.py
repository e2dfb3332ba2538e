"""Stand-ins for phones and Wi-Fi, for the tests and the benchmark. All of it stays on loopback."""
