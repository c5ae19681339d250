"""2d6 Microlight: three stats, six skills, and fights in which everyone acts at once."""
