"""One reader and writer for each label format."""
