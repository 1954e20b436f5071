"""What has been played, and bringing more of it in."""
