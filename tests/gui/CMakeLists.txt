iskra_tests(gui)
add_dependencies(gui_tests iskra-emu)
