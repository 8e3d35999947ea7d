"""Reads people's own clubs from lists and result files. Pure: bytes in, divisions out."""
