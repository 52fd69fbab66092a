iskra_add_folders(front back opt wraps)
