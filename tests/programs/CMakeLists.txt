# Runs everything in programs/ through iskra-test: each source on the cases file of its name, and
# each Ognivo source at every level.

set(levels O0 O1 O2 Os)

# NAME:LEVEL, for a program that needs more than 240 bytes there. The test expects that error.
set(too_big
    bubble_sort:O0 line:O0 line:O1
    games/life:O0 games/life:O1 games/pong:O0 games/pong:O1 games/scroll:O0
    games/snake:O0 games/snake:O1
    large/breakout:O0 large/breakout:O1
    large/counter16:O0 large/counter16:O1 large/flappy:O0 large/flappy:O1
    large/pong:O0 large/pong:O1
    large/roman:O0 large/snake:O0 large/snake:O1 large/tictactoe:O0 large/tictactoe:O1
    large/transpose:O0 large/transpose:O1
    more/insertion_sort:O0 more/reverse:O0
    natural/breakout:O0 natural/breakout:O1
    natural/counter16:O0 natural/flappy:O0 natural/flappy:O1
    natural/tictactoe:O0 natural/tictactoe:O1 natural/transpose:O0 natural/transpose:O1)

# These have no cases of their own, since another program's cases file links them.
set(only_linked linking/reverse_bits.asm)

set(folder ${PROJECT_SOURCE_DIR}/programs)

function(iskra_program_test name)
    add_test(NAME "programs: ${name}" COMMAND iskra-test --lang=en ${ARGN}
             WORKING_DIRECTORY ${folder})
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.py ${folder}/*.asm)
list(REMOVE_ITEM sources ${only_linked})
foreach(source IN LISTS sources)
    string(REGEX REPLACE "\\.(py|asm)$" "" name ${source})
    if(source MATCHES "\\.asm$")
        iskra_program_test(${source} ${name}.toml ${source})
        continue()
    endif()
    foreach(level IN LISTS levels)
        iskra_program_test("${source} -${level}" ${name}.toml ${source} -${level})
        if("${name}:${level}" IN_LIST too_big)
            set_tests_properties("programs: ${source} -${level}" PROPERTIES
                PASS_REGULAR_EXPRESSION "does not fit")
        endif()
    endforeach()
endforeach()

# -Os multiplies by adding, which is just what this exercise's limit on cycles is there to catch.
set_tests_properties("programs: exercises/multiply_quickly.py -Os" PROPERTIES
    PASS_REGULAR_EXPRESSION "wrong cycles" FAIL_REGULAR_EXPRESSION "wrong output")

foreach(name exercises/multiply_quickly exercises/expression)
    iskra_program_test("${name}.asm on every input" --against ${name}.py --inputs 2 ${name}.asm)
endforeach()
