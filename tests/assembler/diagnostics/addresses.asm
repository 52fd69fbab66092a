start:  .org 16
        .byte 1, 2, 3
        .org 18
        .byte 9
        .org 230
        .space 10
end:    JMP end
        .org 256
