"""Predicting scores: making a prediction, what one person sees, and the table of predictors."""
