; Prints a greeting twice.
TIMES = 2
BIG = 1000

.macro say text
        LDI R0, text
        CALL __print
.endm

main:   LD R3, [count]
.again: say hello
        DEC R3
        JNZ .again
        HLT

count:  .byte TIMES
        .space 3
hello:  .byte 7, "Да!!\n"

        .org SCREEN + 7
        .byte 0b10000001
