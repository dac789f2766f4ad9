"""What Pressbox puts on paper or in a file for people to read."""
