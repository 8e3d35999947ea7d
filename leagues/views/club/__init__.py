"""A club and its players, and the pages from which a manager runs his own."""
