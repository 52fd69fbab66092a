# ognivo_embed(TARGET SOURCE... [NAME name] [OPTIONS option...] [DEPENDS file...])
#
# Compiles a program at build time. TARGET can then include "embedded/NAME.hpp", which defines the
# constexpr image embedded::NAME, and is linked with the emulator. NAME is by default that of the
# first source. OPTIONS go to the compiler; DEPENDS names files that the sources include.
function(ognivo_embed target)
    cmake_parse_arguments(PARSE_ARGV 1 embed "" "NAME" "OPTIONS;DEPENDS")
    if(NOT embed_UNPARSED_ARGUMENTS)
        message(FATAL_ERROR "ognivo_embed needs a source file after the target")
    endif()
    set(sources "")
    foreach(source IN LISTS embed_UNPARSED_ARGUMENTS)
        cmake_path(ABSOLUTE_PATH source)
        list(APPEND sources ${source})
    endforeach()
    list(GET sources 0 main_source)
    if(NOT embed_NAME)
        cmake_path(GET main_source STEM embed_NAME)
    endif()
    if(NOT embed_NAME MATCHES "^[A-Za-z_][A-Za-z0-9_]*$")
        message(FATAL_ERROR "ognivo_embed: '${embed_NAME}' is no C++ name; choose one with NAME")
    endif()

    set(compiler iskra::ognivo-command)
    string(TOLOWER "${sources};" lower_case_sources)
    if(NOT lower_case_sources MATCHES "\\.py;")
        set(compiler iskra::iskra-asm-command)
    endif()

    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target}_programs)
    set(image ${folder}/${embed_NAME}.bin)
    set(header ${folder}/embedded/${embed_NAME}.hpp)
    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ImageToHeader.cmake)
    add_custom_command(OUTPUT ${header}
        COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
        COMMAND ${compiler} ${sources} ${embed_OPTIONS} -o ${image}
        COMMAND ${CMAKE_COMMAND} -DIMAGE=${image} -DNAME=${embed_NAME} -DHEADER=${header}
                -P ${script}
        DEPENDS ${compiler} ${sources} ${embed_DEPENDS} ${script}
        COMMENT "Embedding ${embed_NAME}"
        VERBATIM)

    # A target of its own, so that TARGET may have been declared in another folder.
    add_custom_target(${target}_embeds_${embed_NAME} DEPENDS ${header})
    add_dependencies(${target} ${target}_embeds_${embed_NAME})
    target_include_directories(${target} PRIVATE ${folder})
    # target_link_libraries would clash with calls in its other signature.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES iskra::emulator)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES
                 $<LINK_ONLY:iskra::emulator>)
endfunction()
