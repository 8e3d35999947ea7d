"""Running the site: its data folder, its worker and beat, and their health."""
