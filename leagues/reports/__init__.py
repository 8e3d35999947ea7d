"""What has been settled, shaped for reading. Nothing here writes."""
