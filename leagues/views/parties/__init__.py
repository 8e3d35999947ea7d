"""A party's pages. Its big screen is the one that any league has."""
