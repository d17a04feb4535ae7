"""What the app does, with no screen. The front ends draw its steps and send back choices."""
