"""Test data as judges keep it: pairs of files, in a folder or a zip."""
