        LDI R0, #5
        LDI R0, $FF
        LDI R0, 0FFh
        LDI R0, 0хFF
        LDI R0, –1
        NOP // nothing
        .byte “yes”
        .byte "yes
        .byte 'yes'
        .byte "C:\games"
        LDI R0, "A"
