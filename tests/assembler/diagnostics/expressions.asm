        .byte 1 / (2 - 2)
        .byte (1 + 2
        .byte 1 + 2)
        .byte 1 +
        .byte 1 2
        .byte 1 << -1
        .byte 200 + 100
UNUSED = 1 % 0
        .byte UNUSED
        .space -1
        .space 1000
