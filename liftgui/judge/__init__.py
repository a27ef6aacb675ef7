"""Builds, runs and compares a user's program, and shrinks its failures. No Qt."""
