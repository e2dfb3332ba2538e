"""What screens and tables stand on."""
