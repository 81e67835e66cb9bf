"""What is stored, as structs. Their encoded names are the format: see `migrations`."""
