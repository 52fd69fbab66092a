# iskra_embed_files(TARGET HEADER FUNCTION BASE FILE...): defines FUNCTION, which HEADER declares.
function(iskra_embed_files target header function base)
    set(script ${PROJECT_SOURCE_DIR}/cmake/FilesToSource.cmake)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    string(JOIN "|" files ${ARGN})
    add_custom_command(OUTPUT ${output} DEPENDS ${script} ${ARGN} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DHEADER=${header} -DFUNCTION=${function}
                -DBASE=${base} -DFILES=${files} -P ${script})
    target_sources(${target} PRIVATE ${output})
endfunction()

iskra_library(workbench)
iskra_join_sources(iskra_workbench json) # The window has no use for it.
iskra_join_sources(iskra_workbench help)
target_compile_options(iskra_workbench PRIVATE ${ISKRA_LIGHT_OPTIMISATION})
target_link_libraries(iskra_workbench
    PUBLIC iskra::driver iskra::grader
    PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set(programs ${PROJECT_SOURCE_DIR}/programs)
file(GLOB examples CONFIGURE_DEPENDS ${programs}/*.py ${programs}/*.asm ${programs}/games/*.py)
iskra_embed_files(iskra_workbench workbench/examples.hpp iskra::workbench::example_files
                  ${programs} ${examples})
