"""Small widgets, dialogs, icons and worker threads, for every part of the window."""
