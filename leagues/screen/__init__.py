"""The big screen: what it shows of a league. It only reads, and only what is public."""
