"""What differs between the browser and the desktop."""
