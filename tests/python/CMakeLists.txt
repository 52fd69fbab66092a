iskra_pytest(python ${CMAKE_CURRENT_SOURCE_DIR})
iskra_pytest(python-exercise ${PROJECT_SOURCE_DIR}/examples/python)
