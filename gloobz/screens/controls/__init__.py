"""The screens that rebind keys and buttons, test the keyboard, and map an unknown pad."""
