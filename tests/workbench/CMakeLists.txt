iskra_tests(workbench iskra::workbench)
