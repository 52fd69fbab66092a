count:  .byte 20
main:   LD R0, [count]
        HLT
