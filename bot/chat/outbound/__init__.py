"""What has been committed, on its way to Discord."""
