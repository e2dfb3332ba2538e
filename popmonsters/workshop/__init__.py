"""What the workshop does with sets: editing their files, packing them, and testing their balance."""
