# What keeps a cold build short.
#
# Most of a small file's compile time goes to reading the standard headers, and to instantiating and
# optimising the same templates as its neighbours. So neighbours are compiled as one unit, and code
# that users never wait for is optimised lightly.

# iskra_join_sources(TARGET [FOLDER...]): compiles the target's sources as one unit or, called with
# folders, takes the sources below those into a unit of their own. Within a unit, two files cannot
# use one name for different things, even in unnamed namespaces.
function(iskra_join_sources target)
    if(NOT ISKRA_UNITY)
        return()
    endif()
    if(ARGN)
        list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
        string(JOIN "_" unit ${ARGN})
    else()
        get_target_property(sources ${target} SOURCES)
        set(unit ${target})
        set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP
            UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
        # GCC takes a file that the unit includes for a header, where a private type would be wrong.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${unit})
endfunction()

# For code outside the loops of the compiler and the emulator. It builds in half the time of -O2.
set(ISKRA_LIGHT_OPTIMISATION $<$<CONFIG:Release>:-Og>)
