iskra_add_folders(front narrow back opt wraps)
